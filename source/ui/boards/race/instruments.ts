import { round } from '../../../engine/text.ts';
import { type Car, GEARS, type Gear } from '../../../games/race/car.ts';
import { cellsFor } from '../../components/bar.tsx';
import { lettered } from '../../graphics/art/font.ts';
import { keptBySize, spriteOf } from '../../graphics/art/generated.ts';
import type { Sprite } from '../../graphics/art/sprite.ts';
import type { Canvas, TextStyle } from '../../graphics/canvas.ts';
import { badge } from '../../graphics/shapes.ts';
import type { Paint } from '../../theme/paints.ts';
import type { Tone } from '../../theme/theme.ts';

const LOW_GAS: number = 0.25;
const LEAST_DRUMS: number = 4;
const SMALL_DRUM: number = 3;
/** The columns of a drum with a large digit, and the gap after it. */
export const LARGE_DRUM: number = 6;
export const SHIFTER_COLUMNS: number = 3 * GEARS.length;
export const LEVER_COLUMNS: number = 13;

const GEAR_LOOKS: Readonly<Record<Gear, { readonly paint: Paint; readonly tone: Tone }>> = {
  park: { paint: 'yellow', tone: 'warn' },
  reverse: { paint: 'orange', tone: 'bad' },
  forward: { paint: 'green', tone: 'good' },
};

export function gallonsOf({ gas, tank }: Car): readonly [text: string, style: TextStyle] {
  return [`${round(gas, tank < 100 ? 2 : 0)} gal`, { color: gas === 0 ? 'bad' : 'plain', bold: true }];
}

/** A bar from E to F, across one row. */
export function drawGauge(canvas: Canvas, { gas, tank }: Car): void {
  const width = canvas.columns - 4;
  const filled = cellsFor(gas / tank, width);
  const low = gas / tank <= LOW_GAS;
  canvas.text(0, 0, 'E', { color: low ? 'bad' : 'muted', bold: low });
  canvas.text(width + 3, 0, 'F', { color: 'muted' });
  if (canvas.theme.solid) {
    canvas.pixels(2, 0, width, 2, 'track');
    canvas.pixels(2, 0, filled, 2, low ? 'orange' : 'green');
    return;
  }
  const end = canvas.text(2, 0, '█'.repeat(filled), { color: low ? 'warn' : 'good' });
  canvas.text(end, 0, '░'.repeat(width - filled), { color: 'frame' });
}

const dialFaceOf: (width: number, height: number) => Sprite = keptBySize((width, height) =>
  spriteOf(width, height, (x, y) => {
    const radius = height - 1;
    const inset = radius + 0.5 - Math.hypot(x - radius, radius - y);
    const share = 1 - Math.atan2(radius - y, x - radius) / Math.PI;
    const rim = share < LOW_GAS / 2 ? 'r' : share < 1.5 * LOW_GAS ? 'y' : 'e';
    return inset <= 0 ? ' ' : inset < 1.7 ? rim : 'K';
  }),
);

/** Half a dial with a needle, twice as wide as it is high. */
export function drawDial(canvas: Canvas, { gas, tank }: Car): void {
  const radius = 2 * canvas.rows - 1;
  canvas.sprite(0, 0, dialFaceOf(2 * radius + 1, radius + 1));
  const angle = Math.PI * (1 - gas / tank);
  for (let out = 0; out <= radius - 2; out += 0.5)
    canvas.pixels(radius + out * Math.cos(angle), radius - out * Math.sin(angle), 1, 1, 'white');
  canvas.pixels(radius - 1, radius, 3, 1, 'silver');
}

/** What an odometer's drums show: whole miles, after a sign if the car is behind the start. */
export function drumsOf(miles: number, goal: number): string {
  const drums = Math.max(LEAST_DRUMS, String(Math.ceil(goal)).length);
  const digits = String(Math.floor(Math.abs(miles)));
  return miles < 0 ? `-${digits.padStart(drums - 1, '0')}` : digits.padStart(drums, '0');
}

/** The exact miles on drums, in one row. It gives the column after them. */
export function drawOdometer(canvas: Canvas, miles: number): number {
  const figure = String(round(miles));
  const drums = figure.padStart(LEAST_DRUMS, miles < 0 ? ' ' : '0');
  if (!canvas.theme.solid || drums.length * SMALL_DRUM > canvas.columns)
    return canvas.text(0, 0, `[${figure.padStart(LEAST_DRUMS)}]`, { bold: true });
  [...drums].forEach((digit, place) => {
    const counts = place >= drums.length - figure.length;
    const style: TextStyle = counts
      ? { on: place % 2 ? 'white' : 'silver', color: 'black', bold: true }
      : { on: 'charcoal', color: 'silver' };
    canvas.text(place * SMALL_DRUM, 0, ` ${digit} `, style);
  });
  return drums.length * SMALL_DRUM;
}

export function drawDrums(canvas: Canvas, drums: string): void {
  const top = canvas.rows - 3;
  const firstThatCounts = drums.search(/[1-9]|.$/);
  [...drums].forEach((digit, place) => {
    const last = place === drums.length - 1;
    const ink = last ? 'black' : digit === '0' && place < firstThatCounts ? 'grey' : 'white';
    canvas.pixels(place * LARGE_DRUM, top - 1, LARGE_DRUM - 1, 7, last ? 'cream' : 'charcoal');
    canvas.sprite(place * LARGE_DRUM + 1, top, lettered(digit), { paints: { '#': ink } });
  });
}

/** The gears side by side in one row. */
export function drawShifter(canvas: Canvas, gear: Gear): void {
  GEARS.forEach((each, place) => {
    const letter = each[0].toUpperCase();
    if (each === gear)
      canvas.text(3 * place, 0, `[${letter}]`, badge(canvas, GEAR_LOOKS[each].paint, 'black'));
    else canvas.text(3 * place + 1, 0, letter, { color: 'muted' });
  });
}

/** An upright slot with a knob at the gear. */
export function drawLever(canvas: Canvas, gear: Gear): void {
  const step = canvas.rows >= 5 ? 2 : 1;
  const first = (canvas.rows - 2 * step - 1) >> 1;
  canvas.pixels(1, 2 * first, 2, 4 * step + 2, 'track');
  GEARS.forEach((each, place) => {
    const row = first + place * step;
    const { paint, tone } = GEAR_LOOKS[each];
    if (each === gear) canvas.pixels(0, 2 * row, 4, 2, paint);
    canvas.text(5, row, each === gear ? each.toUpperCase() : each, {
      color: each === gear ? tone : 'muted',
      bold: each === gear,
    });
  });
}
