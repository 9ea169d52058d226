import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { FACES } from '../../../games/dice/dice.ts';
import { writeDice } from '../../../games/dice/notation.ts';
import type { DiceKinds } from '../../../games/dice/rules.ts';
import { announce } from '../../../games/dice/words.ts';
import type { Canvas } from '../../canvas/canvas.ts';
import { Drawing } from '../../canvas/drawing.tsx';
import { useScreenContext, useSize } from '../../context.ts';
import { shorten } from '../../fit.ts';
import { seatTone } from '../../theme.ts';
import { type BoardProps, between, within } from '../board.ts';
import { drawArithmetic, FORMULA } from './arithmetic.ts';
import { columnOf, drawBars, drawPoints, lanesFor, type PlayerBar, rowOf } from './bars.ts';
import { LINE_DICE, SOLID_DICE } from './die.ts';
import { drawFelt } from './felt.ts';
import { layoutOf } from './layout.ts';
import { diceAt, SCORED, SORTED } from './tumble.ts';

/** With more rolls than this in a bar, each is too narrow to see. */
const MOST_SEGMENTS: number = 60;

function barsOf(
  { view, before, names, levels, progress, latestEvents }: BoardProps<DiceKinds>,
  goal: number,
): PlayerBar[] {
  const rolls = latestEvents(MOST_SEGMENTS * names.length);
  const isOver = progress === 1 && view.scores.some((score) => score >= goal);
  return names.map((name, seat) => ({
    name,
    isComputer: levels[seat] !== undefined,
    isToRoll: !isOver && (progress < 1 ? before : view).seat === seat,
    score: Math.round(between(before.scores[seat], view.scores[seat], within(progress, SCORED - 0.05, 1))),
    segments: rolls
      .filter((rolled) => rolled.seat === seat)
      .map(({ turn, score, figures }) => ({
        points: figures.points,
        score,
        round: Math.floor((turn - 1) / names.length),
      })),
    latestRoll: writeDice((progress < SORTED ? before : view).latest[seat]),
  }));
}

/** The board for any goal and any number of dice. */
export function drawDiceTable(
  canvas: Canvas,
  props: BoardProps<DiceKinds>,
  { goal, dice, ascii }: { readonly goal: number; readonly dice: number; readonly ascii: boolean },
): void {
  const { events, names, progress, drawLog } = props;
  const rolled = events.at(0);
  const sorted = rolled !== undefined && progress >= SORTED;
  const styles = canvas.theme.solid ? SOLID_DICE : LINE_DICE;
  const layout = layoutOf(canvas, {
    seats: names.length,
    dice,
    styles,
    largeFigures: !ascii,
    log: !!drawLog,
  });
  const bars = barsOf(props, goal);
  const lanes = lanesFor(bars, goal, dice, canvas.columns, layout.pitch);
  const [sentence, arithmetic] = [canvas.part(layout.sentence), canvas.part(layout.arithmetic)];
  const shown = rolled
    ? diceAt(rolled.dice, rolled.turn, progress)
    : range(dice).map((place) => ({ face: 1 + (place % FACES), place, lift: 0 }));

  drawFelt(canvas.part(layout.felt), shown, layout.style, sorted);
  drawBars(canvas.part(layout.bars), lanes, bars);
  if (layout.log.rows > 0) drawLog?.(canvas.part(layout.log));
  if (!rolled) {
    sentence.centred(0, `The first to ${goal} points wins.`, { bold: true });
    arithmetic.centred(arithmetic.rows >> 1, FORMULA, { color: 'muted' });
    return;
  }
  const { seat, figures, score } = rolled;
  const said = sorted ? announce(rolled, names) : `${names[seat]} rolls`;
  sentence.centred(0, shorten(said, canvas.columns), { color: seatTone(seat), bold: true });
  if (!sorted) return;
  const totalX = drawArithmetic(arithmetic, figures, seat, ascii);
  if (progress >= SCORED) return;
  const flown = within(progress, SORTED, SCORED - 0.03);
  const x = between(totalX, columnOf(lanes, score - figures.points), flown);
  const y = between(layout.arithmetic.y + arithmetic.rows - 1, layout.bars.y + rowOf(lanes, seat), flown);
  drawPoints(canvas, x, y, figures.points, seat);
}

export function DiceTable(props: BoardProps<DiceKinds>): ReactNode {
  const { ascii } = useScreenContext().settings;
  return (
    <Drawing {...useSize()} draw={(canvas) => drawDiceTable(canvas, props, { ...props.view.house, ascii })} />
  );
}
