import { Box, Spacer } from 'ink';
import type { ReactNode } from 'react';
import type { Safety } from '../../../games/mille-bornes/cards.ts';
import {
  isRolling,
  liveHazard,
  MOST_200S,
  needs,
  type Side,
  SPEED_LIMIT,
} from '../../../games/mille-bornes/side.ts';
import { firstFitting, widthOf } from '../../../presentation/fit.ts';
import { Panel } from '../../components/panel.tsx';
import { Badge, Span } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import type { Tone } from '../../theme/theme.ts';
import { dashboardFrame } from '../board.ts';

export const SHORT_NAMES: Readonly<Record<Safety, string>> = {
  'Right of Way': 'Way',
  'Extra Tank': 'Tank',
  'Puncture-Proof': 'Tire',
  'Driving Ace': 'Ace',
};

/** Below the first width, what a side needs has a row of its own. From the second, the limit fits beside it. */
const NARROW: number = 26;
const WIDE: number = 32;
/** Below this width, the state has a row to itself, and the limit stands beside what is needed. */
const TINY: number = 18;

export function dashboardRowsFor(columns: number): number {
  return columns < NARROW ? 5 : 4;
}

/** A Stop and a wait for a Roll are one state to a player. */
export function stateWord(side: Side): string {
  if (isRolling(side)) return 'ROLLING';
  return needs(side) === 'Roll' ? 'STOPPED' : `${liveHazard(side)}`.toUpperCase();
}

export function statePaint(side: Side): Paint {
  return isRolling(side) ? 'green' : needs(side) === 'Roll' ? 'orange' : 'red';
}

/** A round road sign. */
function LimitSign({ words }: { readonly words: string }): ReactNode {
  return (
    <Badge on="white" tone="red">
      (<Badge on="white">{words}</Badge>)
    </Badge>
  );
}

/** Those that have been played, in the fullest form that fits. A star marks a coup. */
function SafetyBadges({ side, columns }: Pick<DashboardProps, 'side' | 'columns'>): ReactNode {
  if (side.safeties.length === 0)
    return <Span tone="frame">{firstFitting(columns, ' no safeties', 'no safeties')}</Span>;
  const labelled = (nameOf: (safety: Safety) => string): string[] =>
    side.safeties.map((safety) => `${nameOf(safety)}${side.coups.includes(safety) ? '★' : ' '}`);
  const short = labelled((safety) => SHORT_NAMES[safety]);
  const full = labelled((safety) => ` ${safety}`);
  const forms = [
    full.map((label) => label.replace('★', ' ★ coup ')),
    full,
    short.map((label) => ` ${label}`),
    short,
  ];
  const spaced = forms.find((labels) => widthOf(labels.join(' ')) <= columns);
  // At the last, two letters tell them apart.
  const initials = labelled((safety) => SHORT_NAMES[safety].slice(0, 2));
  const tight = [short, initials].find((labels) => widthOf(labels.join('').trimEnd()) <= columns);
  const packed = (tight ?? initials.map((label) => label.replace('★', ' '))).join('').trimEnd();
  return (
    <Box gap={1}>
      {(spaced ?? [packed]).map((label) => (
        <Badge key={label} on="yellow">
          {label}
        </Badge>
      ))}
    </Box>
  );
}

interface ScoreProps {
  readonly columns: number;
  readonly side: Side;
  /** From earlier hands, and so far in this one. */
  readonly total: number;
  readonly points: number;
}

/** The score, and how many 200s are left once a side has played one. */
function Score({ side, total, points, columns }: ScoreProps): ReactNode {
  const left = MOST_200S - side.twoHundreds;
  const [short, long] = left > 0 ? [`${left}×200`, ` ${left} more 200 `] : ['no 200', ' no more 200s '];
  const isCrowded = `${total}+${points} ${short}`.length > columns;
  const used = side.twoHundreds === 0 || isCrowded ? '' : columns < NARROW ? short : long;
  const sum = `${total} + ${points}`;
  const wordings = [` score ${sum} this hand `, ` score ${sum} `, ` ${sum} `, `${total}+${points}`];
  return (
    <Box width={columns} justifyContent="space-between">
      <Span>{firstFitting(columns - used.length - 1, ...wordings)}</Span>
      <Span tone="muted">{used}</Span>
    </Box>
  );
}

interface DashboardProps extends ScoreProps {
  /** Wordings, the fullest first. */
  readonly titles: readonly string[];
  readonly tone: Tone;
  readonly onTurn: boolean;
  readonly hit: boolean;
}

/** One side's state, what it needs, its safeties and its score. */
export const Dashboard = pure(
  ({ columns, titles, tone, onTurn, hit, ...score }: DashboardProps): ReactNode => {
    const { side } = score;
    const [narrow, wide] = [columns < NARROW, columns >= WIDE];
    const padding = wide ? 1 : 0;
    const inside = columns - 2 - 2 * padding;
    const tiny = columns < TINY;
    const [state, paint] = [firstFitting(inside, ` ${stateWord(side)} `, stateWord(side)), statePaint(side)];
    const limit = side.limited ? `${wide ? 'MAX ' : ''}${SPEED_LIMIT}` : '';
    const sign = side.limited && <LimitSign words={limit} />;
    const signColumns = limit ? limit.length + 3 : 0;
    const signBelow = !narrow && !wide;
    const card = needs(side);
    const room = narrow
      ? inside - (tiny && limit ? signColumns - 1 : 0)
      : inside - state.length - (signBelow ? 0 : signColumns);
    const shortest = tiny ? [card, card.replace(/oline$| Tire$/, '')] : [];
    const wordings = [` needs ${card}`, ` → ${card}`, ` ${card}`, ...shortest];
    const need = isRolling(side) ? ' ' : firstFitting(room, ...wordings);
    return (
      <Panel
        columns={columns}
        rows={dashboardRowsFor(columns)}
        padding={padding}
        {...dashboardFrame(tone, onTurn, hit)}
        title={firstFitting(columns - 5, ...titles)}
        foot={
          <Box marginLeft={padding} gap={1}>
            <Score {...score} columns={inside - (signBelow ? signColumns : 0)} />
            {signBelow && sign}
          </Box>
        }
      >
        <Box>
          <Badge on={paint} tone={paint === 'red' ? 'white' : 'black'}>
            {state}
          </Badge>
          {!narrow && <Span>{need}</Span>}
          <Spacer />
          {!signBelow && !tiny && sign}
        </Box>
        {narrow && (
          <Box justifyContent="space-between">
            <Span>{need}</Span>
            {tiny && sign}
          </Box>
        )}
        <SafetyBadges side={side} columns={inside} />
      </Panel>
    );
  },
);
