import { sum } from '../../../engine/lists.ts';
import { shorten, widthOf } from '../../../presentation/fit.ts';
import { type CarModel, SIGN_SKETCHES, type Sign } from '../../graphics/art/cars.ts';
import type { Canvas, TextStyle } from '../../graphics/canvas.ts';
import { badge } from '../../graphics/shapes.ts';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';
import { isUnderWay, type RoadCar } from './car.ts';

const WORDS: Readonly<Record<Sign, readonly [word: string, on: Paint, color: Paint]>> = {
  parked: ['PARKED', 'yellow', 'black'],
  reversing: ['REVERSE', 'orange', 'black'],
  outOfGas: ['OUT OF GAS', 'red', 'white'],
  flat: ['FLAT TIRE', 'red', 'white'],
  wrecked: ['WRECKED', 'red', 'white'],
  limited: ['MAX 50', 'white', 'red'],
};

/** Room for the exhaust between a car and what follows it. */
const EXHAUST: number = 0.6;

/** Either part may be empty. */
export interface Caption {
  readonly name: string;
  readonly miles: string;
}

interface Piece {
  readonly width: number;
  readonly draw: (x: number) => void;
}

interface TagPlace {
  /** The column of the car's left end, and the one where the room ahead of it ends. */
  readonly left: number;
  readonly end: number;
  readonly row: number;
}

/** A seat's writing on the road. */
export function inkOf({ theme }: Canvas, seat: number): TextStyle {
  return { color: theme.solid ? seatPaints(seat).body : seatTone(seat), bold: true };
}

function widthOfAll(pieces: readonly Piece[]): number {
  return sum(pieces.map(({ width }) => width + 1));
}

/** The name gives way, since miles that are cut short would read as other miles. */
function captionIn({ name, miles }: Caption, width: number): string {
  return [shorten(name, miles ? width - miles.length - 1 : width), miles].filter(Boolean).join(' ');
}

/** Draws a car's signs, their words and its caption: ahead of it while they fit before `end`, and then behind. */
export function drawTag(
  canvas: Canvas,
  model: CarModel,
  car: RoadCar,
  caption: Caption,
  { left, end, row: wordRow }: TagPlace,
): void {
  const length = model.sprite[0].length;
  const signs: Sign[] = [
    ...(car.state === 'rolling' ? [] : [car.state]),
    ...(car.limited ? (['limited'] as const) : []),
  ];
  const written = (text: string, style: TextStyle, row: number = wordRow): Piece => ({
    width: widthOf(text),
    draw: (x) => canvas.text(x, row, text, style),
  });
  const pictured = (sign: Sign): Piece => {
    if (!canvas.theme.solid) return written(SIGN_SKETCHES[sign], { color: 'warn' }, canvas.rows - 1);
    const sprite = model.signs[sign];
    return {
      width: sprite[0].length,
      draw: (x) => canvas.sprite(x, 2 * canvas.rows - sprite.length, sprite),
    };
  };
  const worded = (sign: Sign): Piece => {
    const [word, on, color] = WORDS[sign];
    const own = sign === car.state ? car : undefined;
    return written(` ${own?.word ?? word} `, badge(canvas, own?.wordPaint ?? on, color));
  };
  const gap = isUnderWay(car.driving) ? Math.round(length * EXHAUST) : 0;
  const ahead = { x: left + length + (car.state === 'reversing' ? gap : 0), forwards: true };
  const behind = { x: left - (car.state === 'reversing' ? 0 : gap), forwards: false };
  const put = (group: readonly Piece[]): void => {
    const room = end - ahead.x;
    const side = widthOfAll(group) <= room || room >= behind.x ? ahead : behind;
    for (const { width, draw } of group) {
      draw(side.forwards ? side.x + 1 : side.x - width - 1);
      side.x += (side.forwards ? 1 : -1) * (width + 1);
    }
  };
  const inFull = signs.map((sign) => [pictured(sign), worded(sign)]);
  const crowded =
    signs.length > 1 &&
    widthOfAll(inFull.flat()) + widthOf(captionIn(caption, Infinity)) >= Math.max(end - ahead.x, behind.x);
  for (const [picture, word] of inFull) put(canvas.rows > 1 && !crowded ? [picture, word] : [word]);
  put([written(captionIn(caption, Math.max(end - ahead.x, behind.x) - 1), inkOf(canvas, car.seat))]);
}
