import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { type Match, nextAfter, type Turn } from '../../../../engine/match.ts';
import { isNarrow, type Size } from '../../../../presentation/fit.ts';
import type { HandArea } from '../../../boards/board.ts';
import { Card, SMALL_CARD } from '../../../boards/cards/card.tsx';
import { boardOf } from '../../../boards/index.ts';
import { Span } from '../../../components/text.tsx';
import type { Rect } from '../../../graphics/canvas.ts';
import { pure } from '../../../graphics/drawing.tsx';
import { seatTone } from '../../../theme/theme.ts';
import { type HeldCard, PLACES, placeOfMove, sortedHand } from './held-cards.ts';
import type { HandLayout } from './layout.ts';

/** One seat's room. Its name takes the first place, and a column lies between places. */
interface SeatLayout extends Size {
  readonly nameColumns: number;
  readonly card: Size;
  /** The places in a row. */
  readonly across: number;
}

/** On a narrow screen, so many rows of chips leave room for the cards' names. */
export const NARROW_SEAT_ROWS: number = 3;

/** Cards in one row where a hand has cards, and chips in several where it is a list. */
export function seatLayout(
  { columns, card }: Pick<HandLayout, 'columns' | 'card'>,
  rows: number,
): SeatLayout {
  const across = card ? PLACES + 1 : Math.ceil((PLACES + 1) / rows);
  const start = card
    ? Math.max(8, columns - PLACES * (SMALL_CARD.columns + 5))
    : Math.floor((columns + 1) / across);
  const pitch = card ? Math.floor((columns - start + 1) / PLACES) : start;
  return {
    columns,
    rows,
    across,
    nameColumns: start - 1,
    card: { columns: pitch - 1, rows: card ? rows : 1 },
  };
}

interface OpenHandProps extends SeatLayout {
  readonly side: number;
  readonly name: string;
  readonly onTurn: boolean;
  readonly cards: readonly HeldCard[];
}

export const OpenHand = pure(
  ({ side, name, onTurn, cards, card, nameColumns, columns, rows }: OpenHandProps): ReactNode => (
    <Box width={columns} height={rows} flexWrap="wrap" columnGap={1}>
      <Box width={nameColumns} height={card.rows} alignItems="center">
        <Span tone={seatTone(side)} bold>{`${onTurn ? '▶' : ' '}${name}`}</Span>
      </Box>
      {cards.map(({ face, whyNot }, place) => (
        <Card key={place} {...card} face={face} dull={Boolean(whyNot)} />
      ))}
    </Box>
  ),
);

export function heldAt({ game }: Match, { state }: Turn, seat: Seat, names: readonly string[]): HeldCard[] {
  return sortedHand(boardOf(game).hand?.cards(game.rules.view(state, seat), names) ?? []);
}

/** Every seat's cards, for a watcher, in the room that one hand usually has. */
export function allHands(usual: HandLayout, match: Match, turn: Turn, names: readonly string[]): HandArea {
  const { game } = match;
  const { columns } = usual;
  const layout = isNarrow({ columns }) ? { columns, rows: NARROW_SEAT_ROWS * names.length } : usual;
  const each = seatLayout(layout, Math.floor(layout.rows / names.length));
  const next = nextAfter(match, turn);
  const playedFrom = (): Rect | undefined => {
    if (!turn.previous || turn.seat === null) return undefined;
    const earlier = heldAt(match, turn.previous, turn.seat, names);
    const place = placeOfMove(earlier, turn.steps[0], game.notation) + 1;
    const x = each.nameColumns + 1 + ((place % each.across) - 1) * (each.card.columns + 1);
    const y = layout.rows - (names.length - turn.seat) * each.rows + Math.floor(place / each.across);
    return place > 0 ? { ...each.card, x, y } : undefined;
  };
  return {
    rows: layout.rows,
    playedFrom: playedFrom(),
    element: (
      <Box flexDirection="column" justifyContent="flex-end" height={layout.rows} flexShrink={0}>
        {names.map((name, seat) => (
          <OpenHand
            key={seat}
            {...each}
            side={seat % game.sides(names.length)}
            name={name}
            onTurn={next.kind === 'choice' && next.seat === seat}
            cards={heldAt(match, turn, seat, names)}
          />
        ))}
      </Box>
    ),
  };
}
