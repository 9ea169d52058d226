import type { Viewer } from '../../../engine/game.ts';
import { cardName } from '../../../games/mille-bornes/cards.ts';
import { tell } from '../../../games/mille-bornes/sentences.ts';
import { type Moved, sidesFor } from '../../../games/mille-bornes/state.ts';
import { firstFitting, shorten, widthOf } from '../../../presentation/fit.ts';
import type { Size } from '../../../presentation/size.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { badge } from '../../graphics/shapes.ts';
import { seatTone } from '../../theme/theme.ts';
import { KINDS } from '../cards/face.ts';
import { faceOf } from './faces.ts';

const GAP: number = 2;

export interface Teller {
  readonly names: readonly string[];
  readonly viewer: Viewer;
}

interface Told {
  readonly move: Moved;
  readonly text: string;
}

interface Placed extends Told {
  readonly x: number;
  readonly y: number;
}

function nameOf(seat: number, { names, viewer }: Teller): string {
  return seat === viewer ? 'You' : names[seat];
}

/** A move in the fewest words. A side goes by its first player. */
function brief({ seat, action, card, target }: Moved, teller: Teller): string {
  const { names, viewer } = teller;
  const name = nameOf(seat, teller);
  if (!card) return `${name}: ${action}.`;
  if (action === 'discard') return `${name}: discard ${card}.`;
  if (target === undefined) return `${name}: ${action === 'coup' ? 'coup with ' : ''}${card}.`;
  return `${name}: ${card} on ${viewer !== null && viewer % sidesFor(names.length) === target ? 'you' : names[target]}.`;
}

/** One after another, each whole on a line. */
function runOn(told: readonly Told[], columns: number): Placed[] {
  let [x, y] = [0, 0];
  return told.map((each) => {
    if (x > 0 && x + widthOf(each.text) > columns) [x, y] = [0, y + 1];
    const placed = { ...each, x, y };
    x += widthOf(each.text) + GAP;
    return placed;
  });
}

/** In columns if there is room; then run together; then the older ones in brief; and last, without the oldest. */
export function placeMoves(moves: readonly Moved[], teller: Teller, { columns, rows }: Size): Placed[] {
  const told = (briefs: number): Told[] =>
    moves.map((move, index) => {
      const wordings = index < briefs ? [] : [tell(move, teller.names, teller.viewer)];
      return { move, text: shorten(firstFitting(columns, ...wordings, brief(move, teller)), columns) };
    });
  const whole = told(0);
  const width = Math.floor((columns + GAP) / Math.ceil(moves.length / rows));
  if (whole.every(({ text }) => widthOf(text) + GAP <= width))
    return whole.map((each, index) => ({ ...each, x: Math.floor(index / rows) * width, y: index % rows }));
  for (let briefs = 0; briefs < moves.length; briefs++) {
    const placed = runOn(told(briefs), columns);
    if (placed[placed.length - 1].y < rows) return placed;
  }
  return placeMoves(moves.slice(1), teller, { columns, rows });
}

/** The mover's name is in their colour, and the card in its kind's. A hazard stands out, and a discard is quiet. */
export function drawMoves(canvas: Canvas, placed: readonly Placed[], teller: Teller): void {
  for (const { move, text, x, y } of placed) {
    const { seat, action, card, target } = move;
    const quiet = action === 'discard';
    const bold = !quiet && move === placed.at(-1)?.move;
    canvas.text(x, y, text, { color: quiet ? 'muted' : 'plain', bold });
    const name = nameOf(seat, teller);
    const after = (index: number): number => x + widthOf(text.slice(0, index));
    // A coup's sentence starts with a cry, whose letters a short name may share.
    const nameAt = text.startsWith(`${name}:`) ? 0 : text.indexOf(`${name} `);
    if (nameAt >= 0)
      canvas.text(after(nameAt), y, name, {
        color: seatTone(seat % sidesFor(teller.names.length)),
        bold: !quiet,
      });
    const word = card && [cardName(card), card].find((each) => text.includes(each, name.length));
    if (!card || !word || quiet) continue;
    const { band, onBand: ink, tone } = KINDS[faceOf(card).kind];
    canvas.text(
      after(text.indexOf(word, name.length)),
      y,
      word,
      target === undefined ? { color: tone, bold } : badge(canvas, band, ink),
    );
  }
}
