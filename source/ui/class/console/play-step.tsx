import type { ReactNode } from 'react';
import { count } from '../../../engine/text.ts';
import { useShared, useSize } from '../../context.ts';
import { BETWEEN } from '../../widgets/footer.tsx';
import { useBodySize } from '../../widgets/screen.tsx';
import { glanceAt } from '../views/glance.ts';
import { TablesView, tablesOnWall, WALL_DELAY_MS, wallSize } from '../views/lesson-views.tsx';
import { wallOf } from '../views/wall.ts';
import { lessonKeys, toSeat } from './openings.tsx';
import { type StepProps, StepScreen } from './step-screen.tsx';
import { stripRows } from './strip.tsx';
import { selectedAmong, tableKeys } from './table-keys.tsx';

/** Every table at a glance. The selected one is spelt out, since a crowded wall has room only for codes. */
export function PlayStep(props: StepProps): ReactNode {
  const { classroom, me, goTo } = props.controls;
  useShared(classroom.turns, WALL_DELAY_MS);
  const body = useBodySize();
  const strip = stripRows(useSize().rows);
  const { shown } = classroom.get();
  const tables = tablesOnWall(classroom);
  const { round } = classroom.lesson.get();
  const table = selectedAmong(tables, props.controls);
  const glance = table && glanceAt(table);
  const sides = tables.map(({ plan }) => plan.game.sides(plan.seats));
  const { across } = wallOf(sides, wallSize({ ...body, rows: body.rows - strip }));
  const isShown = shown?.kind === 'tables';
  return (
    <StepScreen
      {...props}
      next={round ? { label: 'pool the results', run: () => goTo('pool') } : toSeat(props)}
      note={
        glance &&
        [`Table ${glance.code}`, count(glance.turn ?? 0, 'turn'), glance.news, glance.about].join(BETWEEN)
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
