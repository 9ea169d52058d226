import type { Played } from '../../../games/race/rules.ts';
import { firstFitting, shorten } from '../../../presentation/fit.ts';
import type { Canvas, Rect } from '../../graphics/canvas.ts';
import { seatTone } from '../../theme/theme.ts';
import { between } from '../animation.ts';
import { cardSizeIn, drawCard } from '../cards/card.ts';
import { faceOf } from './faces.ts';

export function drawPlayed(canvas: Canvas, { card, type }: Played, turned: number = 1): void {
  drawCard(canvas, faceOf(card), { turned, dull: type === 'discard' });
}

export function drawDeck(canvas: Canvas): void {
  drawCard(canvas, undefined);
  // So small a back has no pattern to know it by.
  if (canvas.rows <= 3) canvas.centred(1, 'deck', { color: canvas.theme.solid ? 'white' : 'muted' });
}

/** Where a card is, so far along its way. */
export function onTheWay(from: Rect, to: Rect, share: number): Rect {
  const at = (key: keyof Rect): number => Math.round(between(from[key], to[key], share));
  return { x: at('x'), y: at('y'), columns: at('columns'), rows: at('rows') };
}

/** As many of the cards as fit in a row, the latest first, each under its player's name. */
export function drawEarlierCards(canvas: Canvas, earlier: readonly Played[], names: readonly string[]): void {
  const size = cardSizeIn({ columns: canvas.columns / 3 - 1, rows: canvas.rows - 1 });
  if (!size) return;
  const y = canvas.rows - size.rows;
  const shown = earlier.toReversed().slice(0, Math.floor((canvas.columns + 1) / (size.columns + 1)));
  shown.forEach((played, place) => {
    const x = place * (size.columns + 1);
    const name = names[played.seat];
    const label = firstFitting(size.columns, `${played.turn} ${name}`, shorten(name, size.columns));
    canvas.text(x, y - 1, label, { color: seatTone(played.seat) });
    drawPlayed(canvas.part({ ...size, x, y }), played);
  });
}
