import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Scored } from '../../../games/mille-bornes/state.ts';
import { totalOf } from '../../../games/sheet.ts';
import { firstFitting } from '../../../presentation/fit.ts';
import { Span } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';
import { Headline } from './headline.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { useBackground } from './slot.tsx';
import { shortTeamsOf, teamsOf } from './teams.ts';

const TIED = { body: 'silver', shade: 'grey', tone: 'plain' } as const;

interface HandResultProps {
  readonly scored: Scored;
  readonly names: readonly string[];
  readonly trip: number;
  readonly columns: number;
  readonly headlineRows: number;
}

/** The side with the most points takes the hand, whoever completed the trip. */
export const HandResult = pure(
  ({ scored, names, trip, columns, headlineRows }: HandResultProps): ReactNode => {
    const teams = teamsOf(names);
    const points = totalOf(scored.sheet);
    const best = Math.max(...points);
    const side = points.indexOf(best);
    const tied = side !== points.lastIndexOf(best);
    const takes = `${teams[side]} ${teams.length < names.length ? 'take' : 'takes'}`;
    const verdict = tied ? `Hand ${scored.hand} is tied` : `${takes} hand ${scored.hand}`;
    const finisher = scored.miles.indexOf(trip);
    const ending =
      finisher < 0
        ? `The cards ran out before anybody got to ${trip}.`
        : `${teams[finisher]} completed the ${trip}-mile trip.`;
    const told =
      scored.miles[side] === trip && !tied
        ? `${verdict} with ${best} points, at the end of the ${trip}-mile trip.`
        : `${ending} ${verdict}.`;
    const story = headlineRows > 1 ? firstFitting(columns, told, `${verdict}.`) : ending;
    const wordings = tied ? [verdict] : [verdict, `${takes} it`];
    const look = tied ? TIED : { ...seatPaints(side), tone: seatTone(side) };
    return (
      <Box flexGrow={1} flexShrink={0} alignItems="center" backgroundColor={useBackground('night')}>
        {/* Centred as one, since Ink rounds half a row one way for text and the other way for a box. */}
        <Box flexDirection="column" alignItems="center">
          <Headline columns={columns} rows={headlineRows} wordings={wordings} {...look} />
          <Span tone={useTheme().solid ? 'white' : 'plain'}>{story}</Span>
          <ScoreSheet scored={scored} teams={shortTeamsOf(names)} columns={columns} />
        </Box>
      </Box>
    );
  },
);
