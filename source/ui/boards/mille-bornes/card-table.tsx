import { Box, type DOMElement } from 'ink';
import { type ReactNode, useContext } from 'react';
import { clamp } from '../../../engine/lists.ts';
import type { MilleView, Moved } from '../../../games/mille-bornes/state.ts';
import type { Size } from '../../../presentation/fit.ts';
import { At, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { pure } from '../../graphics/drawing.tsx';
import { useBackground, useTheme } from '../../theme/theme.ts';
import { placeInHand } from '../board.ts';
import { Card, FlyingCard, LARGE_CARD, SMALL_CARD } from '../cards/card.tsx';
import { type AnimationState, LANDED, type Piles, receiverOf } from './animation-state.ts';
import { faceOf } from './faces.ts';
import type { Layout } from './layout.ts';
import { CHIP } from './moves.tsx';
import { NARROWEST_CARD, Pile, Slot, STONE_COLUMNS, Tableau, TargetContext } from './tableau.tsx';

/** Names take the first row. From the second height, the milestones have a tier of their own. */
export const TABLE_ROWS = { least: 7, tall: 12, most: 17 } as const;
/** The columns for each side from which its piles are large cards. */
const LARGE_SIDE: number = 62;

export function cardTableFits(columns: number, sides: number): boolean {
  return columns >= (sides + 1) * 2 * (NARROWEST_CARD + 1) + sides * (2 * STONE_COLUMNS + 1);
}

interface CardTableProps extends Size, Pick<MilleView, 'sides' | 'deckSize'> {
  readonly teams: readonly string[];
  readonly piles: Piles;
  readonly flying?: Moved;
}

/** The deck, the discards and each side's tableau. Two sides face each other across the deck. Three have it on their left. */
export const CardTable = pure(
  ({ columns, rows, sides, deckSize, teams, piles, flying }: CardTableProps): ReactNode => {
    const { solid } = useTheme();
    const [rail, caption] = solid ? (['wood', 'chalk'] as const) : ([undefined, 'muted'] as const);
    const tall = rows >= TABLE_ROWS.tall;
    const large = rows >= LARGE_CARD.rows + 5 && columns >= sides.length * LARGE_SIDE;
    const share = Math.floor(columns / (4 * sides.length + (tall ? 0 : 1)));
    const card = {
      columns: clamp(share, NARROWEST_CARD, SMALL_CARD.columns),
      rows: Math.min(SMALL_CARD.rows, rows - 1),
    };
    const pile = tall ? { ...card, rows: Math.min(card.rows, (rows - 2) >> 1) } : card;
    const isDiscarding = flying?.action === 'discard';
    const facing = sides.length === 2;
    const middle = (tall ? 1 : 2) * (card.columns + 1) + (facing ? 2 : 0);
    const [first, ...others] = sides.map(({ coups }, side) => (
      <Tableau
        key={side}
        columns={Math.floor((columns - middle) / sides.length) - 2}
        rows={rows}
        card={large ? LARGE_CARD : card}
        tall={tall}
        side={side}
        team={teams[side]}
        piles={piles.sides[side]}
        coups={coups}
        incoming={flying && receiverOf(flying, sides.length) === side ? flying.card : undefined}
      />
    ));
    return (
      <Box width={columns} height={rows} backgroundColor={useBackground('felt')}>
        <At>
          <Span tone="frame" on={rail}>
            {(solid ? ' ' : '─').repeat(columns)}
          </Span>
        </At>
        {facing && first}
        <Box
          flexDirection={tall ? 'column' : 'row'}
          columnGap={1}
          marginLeft={facing ? 2 : 1}
          marginRight={facing ? 1 : 0}
        >
          <Box flexDirection="column" alignItems="center">
            <Span tone={caption} on={rail}>{`deck ${deckSize}`}</Span>
            <Slot {...pile} label="empty">
              {deckSize > 0 && <Card {...pile} />}
            </Slot>
          </Box>
          <Box flexDirection="column" alignItems="center">
            <Span tone={caption} on={tall ? undefined : rail}>
              discards
            </Span>
            <Pile {...pile} top={piles.discards.at(-1)} label="none" dull isTarget={isDiscarding} />
          </Box>
        </Box>
        {!facing && first}
        {others}
      </Box>
    );
  },
);

/** Where Ink last laid out a box, within another. */
function rectOf(box: DOMElement, outer: DOMElement | null): Rect {
  const { width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = box; node && node !== outer; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, columns: width, rows: height };
}

interface PlayedCardProps {
  readonly state: AnimationState;
  readonly layout: Layout;
  readonly board: DOMElement | null;
}

/** The card of this turn's move, on its way to its pile. */
export function PlayedCard({ state, layout, board }: PlayedCardProps): ReactNode {
  const { flying, hand, view, progress } = state;
  const room = useSize();
  const slot = useContext(TargetContext).current;
  if (!flying?.card) return null;
  const { dashboard, road } = layout;
  const side = receiverOf(flying, view.sides.length);
  // Somebody else's card comes from their name, and turns over on the way.
  const held = placeInHand(room, hand);
  const nameAt = ((flying.seat % view.sides.length) + 0.5) * dashboard.columns;
  const from = held ?? { x: nameAt, y: 0, columns: 4, rows: 1 };
  // With no card table, it ends as a chip beside the moves or on a dashboard.
  const chip =
    side === undefined
      ? { x: room.columns - 1 - CHIP.columns, y: dashboard.rows + road.rows }
      : { x: side * dashboard.columns + 2, y: 1 };
  const to = slot ? rectOf(slot, board) : { ...CHIP, ...chip };
  const share = progress / LANDED;
  const turned = held ? 1 : Math.min(1, 3 * share);
  const card = { face: faceOf(flying.card), turned, dull: side === undefined };
  return <FlyingCard grows {...card} from={from} to={to} share={share} />;
}
