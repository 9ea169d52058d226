import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Moved } from '../../../games/mille-bornes/state.ts';
import { firstFitting, shorten } from '../../fit.ts';
import type { Size } from '../../size.ts';
import { Banner } from '../../widgets/banner.tsx';
import { Card } from '../../widgets/card.tsx';
import { Area, Line } from '../../widgets/text.tsx';
import { cardSize, joltAt } from '../drawn-card.tsx';
import { faceOf } from './faces.ts';

const WORD_ROWS: number = 9;

interface CoupProps extends Size {
  readonly moves: readonly Moved[];
  readonly names: readonly string[];
  readonly progress: number;
}

/** The moment: large letters, and where there is room the hazard beside the safety that stopped it. */
export function Coup({ moves, names, progress, columns, rows }: CoupProps): ReactNode {
  const [attack, coup] = moves;
  const size = cardSize({ columns, rows: rows - WORD_ROWS });
  const story = `${names[coup.seat]} stops ${attack.card} with ${coup.card}`;
  return (
    <Area columns={columns} rows={rows} justify="center" align="center">
      {rows > 1 && (
        <Banner
          text="COUP FOURRE!"
          tone={joltAt(progress) ? 'plain' : 'accent'}
          columns={columns}
          rows={rows - 1}
        />
      )}
      {size && (
        <Box columnGap={4} marginY={1}>
          {moves.map(
            ({ card }) =>
              card && (
                <Card
                  key={card}
                  face={faceOf(card)}
                  size={size}
                  edge={card === coup.card ? 'heavy' : 'dashed'}
                />
              ),
          )}
        </Box>
      )}
      <Line tone="accent" bold>
        {shorten(firstFitting(columns, `${story}, and takes the turn!`, `${story}!`), columns)}
      </Line>
    </Area>
  );
}
