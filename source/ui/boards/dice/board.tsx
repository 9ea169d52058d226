import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { range } from '../../../engine/lists.ts';
import { count } from '../../../engine/text.ts';
import { FACES } from '../../../games/dice/dice.ts';
import { writeDice } from '../../../games/dice/notation.ts';
import type { HouseRules } from '../../../games/dice/options.ts';
import {
  type DiceKinds,
  type DiceState,
  isGoalReached,
  isOver,
  placeOf,
  type Rolled,
} from '../../../games/dice/rules.ts';
import { announce } from '../../../games/dice/words.ts';
import { firstFitting, isNarrow } from '../../../presentation/fit.ts';
import { Area, At, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';
import { type BoardProps, between, within } from '../board.ts';
import { DiceRow } from './dice-row.tsx';
import { diceLayout } from './layout.ts';
import { barWidths, lengthOf, ScoreBar, type Segment } from './score-bar.tsx';
import { FORMULAS, fitSum, Points, Sum, type SumProps } from './sum.tsx';
import { atRest, diceAt, SCORED, SORTED } from './tumble.ts';

/** With more rolls than this in a bar, each is too narrow to see. */
const MOST_SEGMENTS: number = 60;

function segmentsOf(view: DiceState, rolls: readonly Rolled[], seat: number): Segment[] {
  const headStart = view.house.headStart[placeOf(view, seat)] ?? 0;
  return [
    { points: headStart, score: headStart, round: -1 },
    ...rolls
      .filter((rolled) => rolled.seat === seat)
      .map(({ turn, score, figures }) => ({
        points: figures.points,
        score,
        round: Math.floor((turn - 1) / view.scores.length),
      })),
  ];
}

function aimOf({ goal, ending }: HouseRules, columns: number): string {
  const target = count(goal, 'point');
  return ending === 'round'
    ? firstFitting(
        columns,
        `At ${target} the round is finished. The highest wins.`,
        `The round that reaches ${goal} is the last.`,
      )
    : `The first to ${target} wins.`;
}

function headlineOf({ view, events, names, progress }: BoardProps<DiceKinds>, columns: number): string {
  const rolled = events.at(0);
  if (!rolled) return aimOf(view.house, columns);
  if (progress < SORTED) return `${names[rolled.seat]} rolls`;
  const [name, points] = [names[rolled.seat], count(rolled.figures.points, 'point')];
  const shorter = [`${name} rolled ${writeDice(rolled.figures.sorted)}: ${points}`, `${name}: ${points}`];
  const said = [announce(rolled, names), ...(isNarrow({ columns }) ? shorter : [])];
  const isLastRound = progress === 1 && isGoalReached(view) && !isOver(view);
  return firstFitting(columns, ...(isLastRound ? said.map((each) => `${each}. Last round!`) : []), ...said);
}

export function DiceBoard(props: BoardProps<DiceKinds>): ReactNode {
  const { view, before, events, names, levels, progress, log, eventsBackTo } = props;
  const { goal, dice, points: scoring } = view.house;
  const { columns, rows } = useSize();
  const theme = useTheme();
  const layout = diceLayout({ columns, rows }, { seats: names.length, dice, hasLog: Boolean(log) }, theme);
  const segments = useMemo(() => {
    const rolls = eventsBackTo(({ count }) => count === MOST_SEGMENTS * view.scores.length);
    return view.scores.map((_, seat) => segmentsOf(view, rolls, seat));
  }, [view, eventsBackTo]);
  const players = names.map((name, seat) => ({
    name,
    isComputer: levels[seat] !== undefined && !isNarrow({ columns }),
  }));
  const widths = barWidths(players, view.house, columns);

  const rolled = events.at(0);
  const unrolled = range(dice).map((die) => 1 + (die % FACES));
  const isSorted = rolled !== undefined && progress >= SORTED;
  const large = layout.sum > 1;
  const sum = isSorted && { figures: rolled.figures, seat: rolled.seat, scoring, large, columns };
  const toRoll = progress < 1 ? before.seat : isOver(view) ? undefined : view.seat;
  const grown = within(progress, SCORED - 0.05, 1);
  // The points fly from the end of the sum to the end of their bar.
  const flightOf = (from: SumProps): { readonly x: number; readonly y: number } => {
    const flown = within(progress, SORTED, SCORED - 0.03);
    const x = widths.name + lengthOf(before.scores[from.seat], goal, widths.track);
    const y = from.seat * layout.barPitch + (layout.thickness >> 1);
    return {
      x: Math.round(between(fitSum(from, theme.isAscii).totalAt, x, flown)),
      y: Math.round(between(-1 - layout.aboveBars, y, flown)),
    };
  };
  return (
    <Box flexDirection="column" paddingTop={layout.top}>
      <DiceRow
        dice={rolled ? diceAt(rolled.dice, rolled.turn, progress) : atRest(unrolled)}
        style={layout.die}
        marked={isSorted && scoring === 'exercise'}
        columns={columns}
        rows={layout.table}
      />
      <Box marginTop={layout.belowTable} justifyContent="center">
        <Span tone={rolled && seatTone(rolled.seat)} bold>
          {headlineOf(props, columns)}
        </Span>
      </Box>
      {layout.sum > 0 && (
        <Box height={layout.sum} justifyContent="center" alignItems={rolled ? 'flex-end' : 'center'}>
          {!rolled && <Span tone="muted">{firstFitting(columns, ...FORMULAS[scoring])}</Span>}
          {sum && <Sum {...sum} />}
        </Box>
      )}
      <Box marginTop={layout.aboveBars} flexDirection="column" gap={layout.barGap}>
        {players.map((player, seat) => (
          <ScoreBar
            key={seat}
            {...player}
            seat={seat}
            isToRoll={seat === toRoll}
            score={Math.round(between(before.scores[seat], view.scores[seat], grown))}
            goal={goal}
            segments={segments[seat]}
            latestRoll={writeDice((progress < SORTED ? before : view).latest[seat])}
            thickness={layout.thickness}
            widths={widths}
          />
        ))}
        {sum && progress < SCORED && (
          <At {...flightOf(sum)}>
            <Points points={sum.figures.points} seat={sum.seat} />
          </At>
        )}
      </Box>
      {layout.log > 0 && (
        <Box marginTop={1}>
          <Area columns={columns} rows={layout.log}>
            {log}
          </Area>
        </Box>
      )}
    </Box>
  );
}
