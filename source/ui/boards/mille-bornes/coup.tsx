import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import type { Card as CardName } from '../../../games/mille-bornes/cards.ts';
import { POINTS } from '../../../games/mille-bornes/score.ts';
import { firstFitting, type Size, shorten } from '../../../presentation/fit.ts';
import { At, Centred, Span } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import { useBackground } from '../../theme/theme.ts';
import { between, within } from '../board.ts';
import { Card, cardSizeIn, SMALL_CARD } from '../cards/card.tsx';
import { faceOf } from './faces.ts';
import { Headline } from './headline.tsx';

const STARS: number = 14;
const LEAST_CARD_ROWS: number = 5;
/** The width of the large letters, and the rows of the largest. */
const TITLE = { columns: 52, rows: 6 } as const;

/** They fly out from the middle. */
function Stars({ columns, rows, share }: Size & { readonly share: number }): ReactNode {
  return range(STARS).map((star) => {
    const angle = (2 * Math.PI * (star + 0.5)) / STARS;
    const x = columns * (0.5 + between(0.2, star % 2 ? 0.49 : 0.42, share) * Math.cos(angle));
    const y = (rows - 1) * (0.5 + 0.5 * Math.sin(angle) * share);
    return (
      <At key={star} x={Math.round(x)} y={Math.round(y)}>
        <Span tone="accent" paint="yellow">
          ★
        </Span>
      </At>
    );
  });
}

interface CoupProps extends Size {
  readonly name: string;
  readonly hazard: CardName;
  readonly safety: CardName;
  /** What the coup covers up and a player still needs. */
  readonly note?: string;
  /** How far its animation has got. */
  readonly share: number;
}

/** Large letters, and where there is room the beaten hazard and the safety that turns over to stop it. */
export const Coup = pure(({ name, hazard, safety, note, share, columns, rows }: CoupProps): ReactNode => {
  const beside = ((columns - TITLE.columns) >> 1) - 2;
  const shape =
    rows >= LEAST_CARD_ROWS && cardSizeIn({ columns: beside, rows: Math.max(rows, SMALL_CARD.rows) });
  const card = shape && { ...shape, rows: Math.min(rows, shape.rows) };
  const margin = card ? card.columns + Math.max(1, (columns - TITLE.columns - 2 * card.columns) >> 3) : 0;
  const width = columns - 2 * margin;
  const story = `${name} stops ${hazard} with ${safety}`;
  const told = firstFitting(
    width - 2,
    `${story}, for ${POINTS.coup} points more!`,
    `${story}!`,
    `${name} stops ${hazard}: ${POINTS.coup} more!`,
    `${name} stops ${hazard}!`,
  );
  const lines = (note ? [told, note] : [told]).slice(rows > 1 ? 1 - rows : Infinity);
  const titleRows = Math.min(TITLE.rows, rows - lines.length);
  const flashes = share < 0.6 && Math.floor(share * 10) % 3 === 1;
  return (
    <Box width={columns} height={rows} backgroundColor={useBackground('night')}>
      {share < 1 && <Stars columns={columns} rows={rows} share={share} />}
      <Centred flexGrow={1} paddingBottom={(rows - titleRows - lines.length) % 2}>
        {card && <Card {...card} face={faceOf(hazard)} dull />}
        <Box flexDirection="column" alignItems="center">
          <Headline
            columns={width}
            rows={titleRows}
            wordings={width < TITLE.columns ? ['Coup fourre!', 'Coup!'] : ['Coup fourre!']}
            body={flashes ? 'white' : 'yellow'}
            shade="brown"
            tone="accent"
          />
          {lines.map((line, row) => (
            <Span key={row} paint="white" bold={row === 0}>{` ${shorten(line, width - 2)} `}</Span>
          ))}
        </Box>
        {card && <Card {...card} face={faceOf(safety)} turned={within(share, 0, 0.5)} />}
      </Centred>
    </Box>
  );
});
