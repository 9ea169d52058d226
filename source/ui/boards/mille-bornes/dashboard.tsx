import type { ReactNode } from 'react';
import type { Safety } from '../../../games/mille-bornes/cards.ts';
import { isRolling, liveHazard, needs, type Side, SPEED_LIMIT } from '../../../games/mille-bornes/side.ts';
import { firstFitting, rightIn, spaces, widthOf } from '../../fit.ts';
import type { Size } from '../../size.ts';
import type { Tone } from '../../theme.ts';
import { Panel } from '../../widgets/panel.tsx';
import { Line, Span } from '../../widgets/text.tsx';

const SHORT_NAMES: Readonly<Record<Safety, string>> = {
  'Right of Way': 'Way',
  'Extra Tank': 'Tank',
  'Puncture-Proof': 'Tire',
  'Driving Ace': 'Ace',
};

function safetiesOf({ safeties, coups }: Side, width: number): string {
  const named = (name: (safety: Safety) => string): string[] =>
    safeties.map((safety) => name(safety) + (coups.includes(safety) ? '!' : ''));
  const short = named((safety) => SHORT_NAMES[safety]);
  return firstFitting(
    width,
    `◆ ${named(String).join(' ◆ ')}`,
    `◆ ${short.join(' ◆ ')}`,
    short.join(' '),
    short.join(' ').replaceAll('!', ''),
  );
}

interface DashboardProps extends Size {
  readonly side: Side;
  readonly title: string;
  readonly tone: Tone;
  /** From earlier hands, and so far in this one. */
  readonly total: number;
  readonly points: number;
  readonly hit: boolean;
  readonly jolt: number;
}

export function Dashboard({
  side,
  title,
  tone,
  total,
  points,
  hit,
  jolt,
  ...size
}: DashboardProps): ReactNode {
  const padding = size.columns < 26 ? 0 : 1;
  const width = size.columns - 2 - 2 * padding;
  const hazard = liveHazard(side);
  const state = isRolling(side) ? '● Rolling' : `${spaces(padding * jolt)}■ ${hazard ?? 'Stopped'}`;
  const limit = firstFitting(
    width - widthOf(state) - 1,
    `speed limit ${SPEED_LIMIT}`,
    `limit ${SPEED_LIMIT}`,
    `max${SPEED_LIMIT}`,
  );
  const wants = isRolling(side) ? '' : `needs ${needs(side)}`;
  return (
    <Panel
      {...size}
      title={title}
      titleTone={tone}
      foot={firstFitting(
        size.columns - 5,
        `score ${total} + ${points} this hand`,
        `score ${total} + ${points}`,
        `${total} + ${points}`,
      )}
      tone={hit ? 'bad' : 'frame'}
      edge={hit ? 'heavy' : 'round'}
      padding={padding}
      justify="space-evenly"
    >
      <Line>
        <Span tone={isRolling(side) ? 'good' : hazard ? 'bad' : 'warn'} bold>
          {state}
        </Span>
        {side.limited && <Span tone="bad">{rightIn(limit, width - widthOf(state))}</Span>}
      </Line>
      <Line>{wants && `  ${wants}`}</Line>
      <Line tone={side.safeties.length > 0 ? 'accent' : 'muted'}>
        {side.safeties.length > 0 ? safetiesOf(side, width) : '  no safeties'}
      </Line>
    </Panel>
  );
}
