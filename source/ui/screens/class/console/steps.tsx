import { type ReactNode, useEffect, useState } from 'react';
import { clamp, sum } from '../../../../engine/lists.ts';
import { count } from '../../../../engine/text.ts';
import { LIST_DELAY_MS } from '../../../../presentation/class/describe.ts';
import { summaryOfTable } from '../../../../presentation/class/table-summary.ts';
import { directionOf } from '../../../../presentation/keys.ts';
import { BETWEEN } from '../../../components/footer.tsx';
import { useBodySize } from '../../../components/screen.tsx';
import type { Invitation } from '../../../context/host.ts';
import { useShared, useSize } from '../../../context/screen.ts';
import { useDialog } from '../../use-dialog.tsx';
import {
  askedIn,
  chartsOf,
  GRID_DELAY_MS,
  PoolView,
  QuestionView,
  TablesView,
  tableGridSize,
  tablesInGrid,
} from '../views/lesson-views.tsx';
import { chartsIn } from '../views/pool.ts';
import { tableGridOf } from '../views/table-grid.ts';
import { useControls } from './controls.ts';
import { JoinStep } from './join-step.tsx';
import { RoundForm } from './round-form.tsx';
import { stepBarRows } from './step-bar.tsx';
import { lessonKeys, selectedAmong, tableKeys, toAsk, toSeat } from './step-keys.tsx';
import { type NextStep, type StepProps, StepScreen } from './step-screen.tsx';

function nextFor(props: StepProps): NextStep {
  const { controls, confirm } = props;
  const { classroom, me, goTo } = controls;
  const { lesson } = classroom;
  const { question, counts, round } = lesson.get();
  const reveal = (): void => lesson.reveal(me);
  // A reveal ends the vote, so one press too many must not spoil it.
  const revealIfReady = (): void => {
    const [answered, asked] = [lesson.answered.get(), askedIn(classroom)];
    const text = `Only ${answered} of ${asked} have answered. End the vote?`;
    if (answered < asked / 2) confirm('Reveal the answers', text, reveal);
    else reveal();
  };
  const carryOn = (): void => {
    classroom.show(me, undefined);
    goTo('play');
  };
  if (!question) return toAsk(props);
  if (!counts) return { label: 'reveal the answers', run: revealIfReady };
  const isPlaying = round?.tables.some((table) => classroom.get().tables.includes(table) && !table.isDone());
  return isPlaying ? { label: 'back to the games', run: carryOn } : toSeat(props);
}

/** The question, with the count of answers, and then their bars. */
export function AskStep(props: StepProps): ReactNode {
  const { classroom, showKey } = props.controls;
  const shown = classroom.lesson.get().question && ({ kind: 'question' } as const);
  return (
    <StepScreen {...props} next={nextFor(props)} bindings={[...lessonKeys(props), showKey(shown)]}>
      <QuestionView classroom={classroom} />
    </StepScreen>
  );
}

/** All the tables. The selected one is spelt out, since a crowded grid has room only for codes. */
export function PlayStep(props: StepProps): ReactNode {
  const { classroom, me, goTo } = props.controls;
  useShared(classroom.turns, GRID_DELAY_MS);
  const body = useBodySize();
  const barRows = stepBarRows(useSize().rows);
  const { shown } = classroom.get();
  const tables = tablesInGrid(classroom);
  const { round } = classroom.lesson.get();
  const table = selectedAmong(tables, props.controls);
  const summary = table && summaryOfTable(table, props.controls.consoleState.namesHidden);
  const sides = tables.map(({ plan }) => plan.game.sides(plan.seats));
  const { across } = tableGridOf(sides, tableGridSize({ ...body, rows: body.rows - barRows }));
  const isShown = shown?.kind === 'tables';
  return (
    <StepScreen
      {...props}
      next={round ? { label: 'pool the results', run: () => goTo('pool') } : toSeat(props)}
      note={
        summary &&
        [`Table ${summary.code}`, count(summary.turn ?? 0, 'turn'), summary.news, summary.about].join(BETWEEN)
      }
      bindings={[
        ...tableKeys(props, tables, across),
        ...lessonKeys(props),
        {
          key: 'showTables',
          quiet: true,
          run: () => classroom.show(me, isShown ? undefined : { kind: 'tables' }),
        },
      ]}
    >
      <TablesView classroom={classroom} selected={table?.code} />
    </StepScreen>
  );
}

/** The class's wins by order of play, for each set of rules. */
export function PoolStep(props: StepProps): ReactNode {
  const { classroom, me, goTo, showKey } = props.controls;
  const { lesson } = classroom;
  const { pools, oddsHidden } = lesson.get();
  const [back, setBack] = useState(0);
  const charts = chartsOf(lesson.get());
  const outOfSight = Math.max(0, charts.length - chartsIn(useSize().columns, charts));
  const leftOut = sum(pools.map((pool) => pool.leftOut));
  const next =
    oddsHidden && pools.some(({ game }) => game.analysis?.exact)
      ? { label: 'reveal the exact odds', run: () => lesson.hideOdds(me, false) }
      : { label: 'simulate', run: () => goTo('simulate') };
  return (
    <StepScreen
      {...props}
      next={next}
      note={leftOut > 0 ? `Left out: ${count(leftOut, 'game')}, forced or taken back.` : undefined}
      bindings={[
        showKey({ kind: 'pool' }),
        outOfSight > 0 && {
          key: 'change',
          label: 'other rules',
          run: (pressed) => setBack(clamp(back - directionOf('change', pressed), 0, outOfSight)),
        },
        ...lessonKeys(props),
      ]}
    >
      <PoolView classroom={classroom} back={Math.min(back, outOfSight)} />
    </StepScreen>
  );
}

const SCREENS = { join: JoinStep, ask: AskStep, play: PlayStep, pool: PoolStep } as const;

/** The teacher's console: the step of the lesson that it is at, or a dialog in its place. */
export function TeacherScreen({ invitation }: { readonly invitation: Invitation }): ReactNode {
  const controls = useControls();
  useShared(controls.classroom, LIST_DELAY_MS);
  useShared(controls.classroom.lesson, LIST_DELAY_MS);
  const [dialog, dialogs] = useDialog();
  const { setConsoleState } = controls;
  const { step, isInLab } = controls.consoleState;
  useEffect(() => void (isInLab && setConsoleState({ isInLab: false })), [isInLab, setConsoleState]);
  if (dialog) return dialog;
  if (step === 'rules') return <RoundForm step={step} close={() => setConsoleState({ step: 'pool' })} />;
  const Step = SCREENS[step];
  return <Step {...dialogs} controls={controls} invitation={invitation} />;
}
