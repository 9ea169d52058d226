import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../../engine/lists.ts';
import { describeTable } from '../../../../presentation/class/describe.ts';
import { List } from '../../../components/list.tsx';
import { Panel } from '../../../components/panel.tsx';
import { useSize } from '../../../context/screen.ts';
import { Drawing } from '../../../graphics/drawing.tsx';
import { InvitationView } from '../invitation.tsx';
import { drawArrivals } from '../views/arrivals.ts';
import { lessonKeys, toAsk } from './openings.tsx';
import { type StepProps, StepScreen } from './step-screen.tsx';
import { selectedAmong, tableKeys } from './table-keys.tsx';

function Room({ controls, invitation }: StepProps): ReactNode {
  const { columns, rows } = useSize();
  const { members, tables } = controls.classroom.get();
  const height = clamp(Math.floor(rows / 4), 5, 12);
  const left = tables.length > 0 ? Math.floor(columns * 0.62) : 0;
  const items = tables.map((table) => describeTable(table, left - 24));
  const code = selectedAmong(tables, controls)?.code;
  const names = members.flatMap(({ role, name }) => (role === 'guest' ? [name] : []));
  return (
    <>
      <InvitationView invitation={invitation} columns={columns} rows={rows - height} />
      <Box>
        {left > 0 && (
          <Panel title="Tables" tag={String(tables.length)} columns={left} rows={height} padding={0}>
            <List
              items={items}
              selected={items.find(({ id }) => id === code)}
              width={left - 2}
              rows={height - 2}
            />
          </Panel>
        )}
        <Drawing columns={columns - left} rows={height} draw={(canvas) => drawArrivals(canvas, names)} />
      </Box>
    </>
  );
}

/** How to join, and who has. */
export function JoinStep(props: StepProps): ReactNode {
  const { classroom, goTo } = props.controls;
  const next = classroom.lesson.get().round
    ? { label: 'watch the tables', run: () => goTo('play') }
    : toAsk(props);
  return (
    <StepScreen
      {...props}
      next={next}
      bindings={[...tableKeys(props, classroom.get().tables, 1), ...lessonKeys(props)]}
    >
      <Room {...props} />
    </StepScreen>
  );
}
