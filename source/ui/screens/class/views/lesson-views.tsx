import type { ReactNode } from 'react';
import type { Classroom } from '../../../../classroom/classroom.ts';
import type { LessonState } from '../../../../classroom/lesson.ts';
import { poolKeyOf } from '../../../../classroom/pool.ts';
import { oneWindowEach } from '../../../../classroom/round.ts';
import type { Table } from '../../../../classroom/table.ts';
import { grouped } from '../../../../engine/text.ts';
import { LIST_DELAY_MS } from '../../../../presentation/class/describe.ts';
import { rulesInWords } from '../../../../presentation/class/lesson-words.ts';
import {
  isLeft,
  summaryOfTable,
  TABLE_STATES,
  type TableState,
  type TableSummary,
} from '../../../../presentation/class/table-summary.ts';
import { firstFitting, type Size } from '../../../../presentation/fit.ts';
import { BETWEEN } from '../../../components/footer.tsx';
import { Area, Line } from '../../../components/text.tsx';
import { useShared, useSize } from '../../../context/screen.ts';
import { Drawing } from '../../../graphics/drawing.tsx';
import { useNamesHidden } from '../hidden-names.ts';
import { Notice } from './blackboard.tsx';
import { Poll } from './poll.tsx';
import { drawPool, type PoolChart } from './pool.ts';
import { drawTableGrid, markOf } from './table-grid.ts';

/** In milliseconds: how long the grid of tables may be out of date. */
export const GRID_DELAY_MS: number = 500;

interface ViewProps {
  readonly classroom: Classroom;
}

/** How many students could answer. One who answered and left still counts. */
export function askedIn(classroom: Classroom): number {
  return Math.max(oneWindowEach(classroom.get().members).length, classroom.lesson.answered.get());
}

export function QuestionView({ classroom }: ViewProps): ReactNode {
  const { question, counts } = useShared(classroom.lesson, LIST_DELAY_MS);
  const turnout = {
    answered: useShared(classroom.lesson.answered, LIST_DELAY_MS),
    asked: askedIn(classroom),
  };
  return question ? (
    <Poll {...question} counts={counts} turnout={turnout} />
  ) : (
    <Notice text="No question yet" />
  );
}

/** The pools that have games, and last of all the round's. */
export function chartsOf({ pools, round }: LessonState): PoolChart[] {
  const current = round && poolKeyOf(round);
  return [
    ...pools.filter(({ key, games }) => key !== current && games > 0),
    ...pools.filter(({ key }) => key === current),
  ].map(({ game, options, seats, games, rows, exact }) => ({
    title: `${game.title} for ${seats}`,
    rules: rulesInWords(game, options),
    games,
    wins: rows.map(({ wins }) => wins),
    exact,
  }));
}

/** It ends `back` charts before the last. */
export function PoolView({ classroom, back = 0 }: ViewProps & { readonly back?: number }): ReactNode {
  const charts = chartsOf(useShared(classroom.lesson, LIST_DELAY_MS));
  const size = useSize();
  if (charts.length === 0) return <Notice text="No results yet" />;
  return <Drawing {...size} draw={(canvas) => drawPool(canvas, charts.slice(0, charts.length - back))} />;
}

function summaryOf(summaries: readonly TableSummary[], columns: number): string {
  const written = (nameOf: (state: TableState) => string): string =>
    TABLE_STATES.flatMap((state) => {
      const tables = summaries.filter((summary) => summary.state === state).length;
      return tables > 0 ? `${grouped(tables)} ${nameOf(state)}` : [];
    }).join(BETWEEN);
  return firstFitting(columns, written(String), written(markOf));
}

/** During a round, other games that everybody has left would only be in the way. */
export function tablesInGrid(classroom: Classroom): Table[] {
  const { round } = classroom.lesson.get();
  return classroom.get().tables.filter((table) => !round || table.get().games || !isLeft(table));
}

/** The grid leaves a row for its summary. */
export function tableGridSize({ columns, rows }: Size): Size {
  return { columns, rows: rows - 1 };
}

export function TablesView({ classroom, selected }: ViewProps & { readonly selected?: string }): ReactNode {
  useShared(classroom.turns, GRID_DELAY_MS);
  useShared(classroom, GRID_DELAY_MS);
  const namesHidden = useNamesHidden();
  const summaries = tablesInGrid(classroom).map((table) => summaryOfTable(table, namesHidden));
  const size = tableGridSize(useSize());
  return (
    <Area {...size} align="center">
      {summaries.length === 0 ? (
        <Notice text="No tables yet" />
      ) : (
        <Drawing {...size} draw={(canvas) => drawTableGrid(canvas, summaries, selected)} />
      )}
      <Line bold>{summaryOf(summaries, size.columns)}</Line>
    </Area>
  );
}
