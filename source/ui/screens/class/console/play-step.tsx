import type { ReactNode } from 'react';
import { count } from '../../../../engine/text.ts';
import { summaryOfTable } from '../../../../presentation/class/table-summary.ts';
import { BETWEEN } from '../../../components/footer.tsx';
import { useBodySize } from '../../../components/screen.tsx';
import { useShared, useSize } from '../../../context/screen.ts';
import { GRID_DELAY_MS, TablesView, tableGridSize, tablesInGrid } from '../views/lesson-views.tsx';
import { tableGridOf } from '../views/table-grid.ts';
import { lessonKeys, toSeat } from './openings.tsx';
import { stepBarRows } from './step-bar.tsx';
import { type StepProps, StepScreen } from './step-screen.tsx';
import { selectedAmong, tableKeys } from './table-keys.tsx';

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
  const summary = table && summaryOfTable(table);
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
