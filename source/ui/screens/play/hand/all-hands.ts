import type { Seat } from '../../../../engine/game.ts';
import { type Match, nextAfter, type Turn } from '../../../../engine/match.ts';
import { shorten } from '../../../../presentation/fit.ts';
import type { Size } from '../../../../presentation/size.ts';
import type { HandArea } from '../../../boards/board.ts';
import { drawCard, SMALL_CARD } from '../../../boards/cards/card.ts';
import { boardOf } from '../../../boards/index.ts';
import type { Canvas, Rect } from '../../../graphics/canvas.ts';
import { seatTone } from '../../../theme/theme.ts';
import type { HandLayout } from './layout.ts';
import { type HeldCard, PLACES, placeOfMove, sortedHand } from './sorted.ts';

function cardsOf({ game }: Match, { state }: Turn, seat: Seat, names: readonly string[]): HeldCard[] {
  return sortedHand(boardOf(game).hand?.cards(game.rules.view(state, seat), names) ?? []);
}

/** Where a card lies in one seat's room, after the name. */
function asCard({ columns, rows }: Size, place: number): Rect {
  const start = Math.max(8, columns - PLACES * (SMALL_CARD.columns + 5));
  const pitch = Math.floor((columns - start + 1) / PLACES);
  return { x: start + place * pitch, y: 0, columns: pitch - 1, rows };
}

/** The same for chips of one row, of which the name takes the first place. */
function asChip({ columns, rows }: Size, place: number): Rect {
  const perRow = Math.ceil((PLACES + 1) / rows);
  const pitch = Math.floor((columns + 1) / perRow);
  const slot = place + 1;
  return { x: (slot % perRow) * pitch, y: Math.floor(slot / perRow), columns: pitch - 1, rows: 1 };
}

/** Every seat's cards in a row of their own, in the room that one hand usually has. */
export function allHands(layout: HandLayout, match: Match, turn: Turn, names: readonly string[]): HandArea {
  const rows = Math.floor(layout.rows / names.length);
  const inRoom = layout.card ? asCard : asChip;
  const room = { columns: layout.columns, rows };
  const nameColumns = inRoom(room, 0).x;
  const placeOf = (seat: Seat, place: number): Rect => {
    const rect = inRoom(room, place);
    return { ...rect, y: rect.y + layout.rows - (names.length - seat) * rows };
  };
  const next = nextAfter(match, turn);
  const drawRow = (canvas: Canvas, seat: Seat): void => {
    const onTurn = next.kind === 'choice' && next.seat === seat;
    const label = `${onTurn ? '▶' : ' '}${shorten(names[seat], nameColumns - 2)}`;
    canvas.text(0, placeOf(seat, 0).y + ((rows - 1) >> 1), label, { color: seatTone(seat), bold: true });
    cardsOf(match, turn, seat, names).forEach(({ face, whyNot }, place) => {
      drawCard(canvas.part(placeOf(seat, place)), face, { dull: Boolean(whyNot) });
    });
  };
  const playedFrom = (): Rect | undefined => {
    if (!turn.previous || turn.seat === null) return undefined;
    const held = cardsOf(match, turn.previous, turn.seat, names);
    const place = placeOfMove(held, turn.steps[0], match.game.notation);
    return place < 0 ? undefined : placeOf(turn.seat, place);
  };
  return {
    rows: layout.rows,
    playedFrom: playedFrom(),
    draw: (canvas) => {
      for (const seat of names.keys()) drawRow(canvas, seat);
    },
  };
}
