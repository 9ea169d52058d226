import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../engine/lists.ts';
import type { MilleView, Moved } from '../../../games/mille-bornes/state.ts';
import type { Size } from '../../../presentation/fit.ts';
import { At, Span } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import { useBackground, useTheme } from '../../theme/theme.ts';
import { Card, LARGE_CARD, SMALL_CARD } from '../cards/card.tsx';
import { type Piles, receiverOf } from './piles.ts';
import { NARROWEST_CARD, Pile, Slot, STONE_COLUMNS, Tableau } from './tableau.tsx';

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
            <Pile
              {...pile}
              top={piles.discards.at(-1)}
              label="none"
              dull
              isTarget={flying?.action === 'discard'}
            />
          </Box>
        </Box>
        {!facing && first}
        {others}
      </Box>
    );
  },
);
