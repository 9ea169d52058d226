import type { Canvas } from '../../graphics/canvas.ts';
import type { Paint } from '../../theme/paints.ts';
import type { DieStyle } from './die.ts';
import type { ShownDie } from './tumble.ts';

/** The rows to spare from which the table has a wooden rim. */
const RIM_FROM: number = 3;

const PIP_PAINTS = { min: 'blue', median: 'red', max: 'blue' } as const satisfies Record<string, Paint>;

/** What a place means among so many sorted dice. An even number of them has two in the middle. */
export function markOf(place: number, count: number): keyof typeof PIP_PAINTS | undefined {
  if (count > 1 && place === 0) return 'min';
  if (count > 1 && place === count - 1) return 'max';
  return Math.abs(place - (count - 1) / 2) < 1 ? 'median' : undefined;
}

function drawRim(canvas: Canvas): void {
  const [width, height] = [canvas.columns, 2 * canvas.rows];
  for (const x of [0, width - 1]) canvas.pixels(x, 0, 1, height, 'brown');
  for (const top of [0, height - 1]) canvas.pixels(0, top, width, 1, 'brown');
}

/** The table, with the dice on it. `marked` points out the sorted dice that count. */
export function drawFelt(canvas: Canvas, dice: readonly ShownDie[], style: DieStyle, marked: boolean): void {
  const { columns, rows, theme } = canvas;
  const spare = rows - style.rows;
  const pitch = Math.min(Math.ceil(style.columns * 1.25) + 1, Math.floor((columns - 2) / dice.length));
  const margin = (columns - (dice.length - 1) * pitch - style.columns) >> 1;
  const y = spare >> 1;
  if (theme.solid) canvas.fill('felt');
  for (const die of dice.toSorted((a, b) => a.lift - b.lift)) {
    const x = margin + Math.round(die.place * pitch);
    const mark = marked ? markOf(die.place, dice.length) : undefined;
    style.draw(canvas, { x, y, hop: die.lift * y }, die, mark ? PIP_PAINTS[mark] : 'black');
    if (!mark) continue;
    const label = canvas.part({
      x: x - 1,
      y: y + style.rows + (spare > 4 ? 1 : 0),
      columns: style.columns + 2,
    });
    label.centred(0, mark, theme.solid ? { color: 'chalk', on: 'felt' } : { color: 'muted' });
  }
  if (theme.solid && spare >= RIM_FROM) drawRim(canvas);
}
