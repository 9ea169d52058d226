import { BURSTS, type CarModel, SPARKLE } from '../../graphics/art/cars.ts';
import type { Sprite } from '../../graphics/art/sprite.ts';
import type { Canvas, SpriteStyle } from '../../graphics/canvas.ts';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone, type Tone } from '../../theme/theme.ts';

export type CarState = 'rolling' | 'parked' | 'reversing' | 'outOfGas' | 'flat' | 'wrecked';

/** All that a car's picture depends on. */
export interface Pose {
  /** Gives its colours, and its lane. */
  readonly seat: number;
  readonly state: CarState;
  /** How far a drive has got, from 0 to 1. There is exhaust in between. */
  readonly driving?: number;
  /** How far a hit has got, from 0 to 1. Give it its new state as soon as this is above 0. */
  readonly hit?: number;
  /** The same for a cure. */
  readonly cure?: number;
}

export interface RoadCar extends Pose {
  readonly name: string;
  readonly miles: number;
  readonly limited?: boolean;
  /** In place of the usual word for its state. */
  readonly word?: string;
  /** In place of the usual paint behind that word. */
  readonly wordPaint?: Paint;
}

export function isUnderWay(share: number | undefined): share is number {
  return share !== undefined && share > 0 && share < 1;
}

/** Columns by which a hit throws a car, from frame to frame. */
const JOLTS: readonly number[] = [-1, -2, 1, -1, 1, 0];
const MIRRORED: Readonly<Record<string, string>> = Object.fromEntries(
  ['/\\', '[]', '()', '<>'].flatMap(([left, right]) => [
    [left, right],
    [right, left],
  ]),
);

function frameOf<Frame>(frames: readonly Frame[], share: number): Frame {
  return frames[Math.floor(share * frames.length)];
}

/** The car sits on its back axle, with the tire spread out under it. */
function sagging(sprite: Sprite): Sprite {
  const back = sprite[0].length >> 1;
  const ground = sprite.length - 1;
  return sprite.map((row, index) => {
    const sunk = sprite[index - 1]?.slice(0, back) ?? '.'.repeat(back);
    return (index === ground ? 't'.repeat(back - 1).padEnd(back, '.') : sunk) + row.slice(back);
  });
}

function paintsOf({ seat, state, driving, hit, cure }: Pose): SpriteStyle['paints'] {
  const { body, shade } = seatPaints(seat);
  const spun = isUnderWay(driving) && Math.floor(driving * 12) % 2 === 1;
  const flashes = [hit, cure].some((share) => isUnderWay(share) && share < 0.2);
  const runs = state === 'rolling' || state === 'reversing';
  const dead = state === 'wrecked' || state === 'outOfGas';
  return {
    X: flashes ? 'white' : dead ? shade : body,
    x: shade,
    G: dead ? 'grey' : 'glass',
    t: 'tire',
    h: spun ? 'grey' : 'silver',
    i: spun ? 'silver' : 'grey',
    y: runs ? 'yellow' : 'silver',
  };
}

function paintCar(canvas: Canvas, { sprite }: CarModel, car: Pose, x: number): void {
  const { state, driving, hit, cure } = car;
  const [length, height] = [sprite[0].length, sprite.length];
  const mirrored = state === 'reversing';
  const posed = state === 'wrecked' ? sprite.toReversed() : state === 'flat' ? sagging(sprite) : sprite;
  canvas.sprite(x, 0, posed, { paints: paintsOf(car), mirrored });
  if (isUnderWay(driving)) {
    for (let puff = 0; puff < 3; puff++) {
      const age = puff + ((driving * 5) % 1);
      const size = height > 4 && puff > 0 ? 2 : 1;
      const away = 1 + (age * length) / 6;
      const left = mirrored ? x + length + away : x - away - size - 1;
      const top = height - 1 - size - (age * height) / 9;
      canvas.pixels(left, top, size + 1, size, puff < 2 ? 'silver' : 'grey');
    }
  }
  if (isUnderWay(hit)) {
    const burst = frameOf(BURSTS, hit);
    const scale = height >= 8 ? 2 : 1;
    const left = x + length * 0.7 - (burst[0].length * scale) / 2;
    canvas.sprite(left, (height - burst.length * scale) >> 1, burst, { scale });
  }
  if (isUnderWay(cure)) {
    for (const [place, lag] of [0, 0.3, 0.1, 0.4].entries())
      canvas.sprite(x - 2 + (place * (length + 1)) / 3, height - (cure * 1.4 - lag) * (height + 3), SPARKLE);
  }
}

function sketchCar(canvas: Canvas, model: CarModel, car: Pose, x: number): void {
  const { state, driving, hit, cure } = car;
  const lines = state === 'wrecked' ? model.wreck : model.sketch;
  const [length, last] = [lines[0].length, lines.length - 1];
  const posed = (line: string): string => {
    if (state === 'flat') return line.replace(/\(O\)|O/, (wheel) => '_'.repeat(wheel.length));
    return state === 'reversing'
      ? [...line].reduce((turned, each) => (MIRRORED[each] ?? each) + turned, '')
      : line;
  };
  const write = (left: number, row: number, text: string, color: Tone): number =>
    canvas.text(left, row, text, { color, bold: true });
  for (const [row, line] of lines.entries()) write(x, row, posed(line), seatTone(car.seat));
  const behind = state === 'reversing' ? x + length : x - 4;
  if (isUnderWay(driving)) canvas.text(behind, last, frameOf(['o . ', ' o .', '. o '], (driving * 3) % 1));
  if (isUnderWay(hit)) write(x + (length >> 1) - 2, 0, frameOf([' * ', '>*<', '\\*/', '. .'], hit), 'bad');
  if (isUnderWay(cure)) for (const end of [x - 1, x + length]) write(end, last * (1 - cure), '+', 'good');
}

/** Draws a car on a canvas as high as itself, with its left end in column `x`. */
export function drawCar(canvas: Canvas, model: CarModel, car: Pose, x: number): void {
  const jolt = isUnderWay(car.hit) ? frameOf(JOLTS, car.hit) : 0;
  (canvas.theme.solid ? paintCar : sketchCar)(canvas, model, car, x + jolt);
}
