import type { ReactNode } from 'react';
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
import { firstFitting, shorten } from '../../../presentation/fit.ts';
import { useScreenContext, useSize } from '../../context/screen.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { Drawing } from '../../graphics/drawing.tsx';
import { seatTone } from '../../theme/theme.ts';
import { between, within } from '../animation.ts';
import type { BoardProps } from '../board.ts';
import { drawArithmetic, FORMULAS } from './arithmetic.ts';
import { columnOf, drawBars, drawPoints, lanesFor, type PlayerBar, rowOf, type Segment } from './bars.ts';
import { LINE_DICE, SOLID_DICE } from './die.ts';
import { drawFelt } from './felt.ts';
import { diceLayout } from './layout.ts';
import { diceAt, SCORED, SORTED } from './tumble.ts';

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

function aimOf({ goal, ending }: HouseRules): string {
  const target = count(goal, 'point');
  return ending === 'round'
    ? `At ${target} the round is finished. The highest wins.`
    : `The first to ${target} wins.`;
}

function barsOf({ view, before, names, levels, progress, eventsBackTo }: BoardProps<DiceKinds>): PlayerBar[] {
  const rolls = eventsBackTo(({ count }) => count === MOST_SEGMENTS * names.length);
  const hasEnded = progress === 1 && isOver(view);
  return names.map((name, seat) => ({
    name,
    isComputer: levels[seat] !== undefined,
    isToRoll: !hasEnded && (progress < 1 ? before : view).seat === seat,
    score: Math.round(between(before.scores[seat], view.scores[seat], within(progress, SCORED - 0.05, 1))),
    segments: segmentsOf(view, rolls, seat),
    latestRoll: writeDice((progress < SORTED ? before : view).latest[seat]),
  }));
}

function drawDiceTable(canvas: Canvas, props: BoardProps<DiceKinds>, ascii: boolean): void {
  const { view, events, names, progress, drawLog } = props;
  const { goal, dice, points } = view.house;
  const rolled = events.at(0);
  const sorted = rolled !== undefined && progress >= SORTED;
  const styles = canvas.theme.solid ? SOLID_DICE : LINE_DICE;
  const layout = diceLayout(canvas, {
    seats: names.length,
    dice,
    styles,
    largeFigures: !ascii,
    log: !!drawLog,
  });
  const bars = barsOf(props);
  const lanes = lanesFor(bars, goal, dice, canvas.columns, layout.pitch);
  const [sentence, arithmetic] = [canvas.part(layout.sentence), canvas.part(layout.arithmetic)];
  const shown = rolled
    ? diceAt(rolled.dice, rolled.turn, progress)
    : range(dice).map((place) => ({ face: 1 + (place % FACES), place, lift: 0 }));

  drawFelt(canvas.part(layout.felt), shown, layout.style, sorted && points === 'exercise');
  drawBars(canvas.part(layout.bars), lanes, bars);
  if (layout.log.rows > 0) drawLog?.(canvas.part(layout.log));
  if (!rolled) {
    sentence.centred(0, aimOf(view.house), { bold: true });
    arithmetic.centred(arithmetic.rows >> 1, FORMULAS[points], { color: 'muted' });
    return;
  }
  const { seat, figures, score } = rolled;
  const said = sorted ? announce(rolled, names) : `${names[seat]} rolls`;
  const isLastRound = progress === 1 && isGoalReached(view) && !isOver(view);
  sentence.centred(
    0,
    isLastRound ? firstFitting(canvas.columns, `${said}. Last round!`, said) : shorten(said, canvas.columns),
    { color: seatTone(seat), bold: true },
  );
  if (!sorted) return;
  const totalX = drawArithmetic(arithmetic, rolled, points, ascii);
  if (progress >= SCORED) return;
  const flown = within(progress, SORTED, SCORED - 0.03);
  const x = between(totalX, columnOf(lanes, score - figures.points), flown);
  const y = between(layout.arithmetic.y + arithmetic.rows - 1, layout.bars.y + rowOf(lanes, seat), flown);
  drawPoints(canvas, x, y, figures.points, seat);
}

export function DiceTable(props: BoardProps<DiceKinds>): ReactNode {
  const { ascii } = useScreenContext().settings;
  return <Drawing {...useSize()} draw={(canvas) => drawDiceTable(canvas, props, ascii)} />;
}
