import { type ReactNode, useState } from 'react';
import type { Table } from '../../../classroom/table.ts';
import type { ClassContext } from '../../context/host.ts';
import { useHost } from '../../context/screen.ts';
import { type Opened, viewsOf } from '../play/game.tsx';
import { AtTable } from './at-table.tsx';
import { Mirror } from './mirror.tsx';

interface WatchingProps {
  readonly table: Table;
  readonly inClass: ClassContext;
  readonly leave?: () => void;
}

function nothing(): void {}

/** A watcher has a screen of their own only while a page or a panel is open. */
export function Watching(props: WatchingProps): ReactNode {
  const { table, inClass, leave } = props;
  const { quit } = useHost();
  const [opened, setOpened] = useState<Opened>();
  if (opened) return <AtTable {...props} opened={opened} onClosed={() => setOpened(undefined)} />;
  return (
    <Mirror
      shared={{
        name: `${table.code} ${leave ? 'watched' : 'shown'}`,
        screen: <AtTable table={table} leave={leave && nothing} />,
      }}
      bindings={[
        ...viewsOf(table.plan.game).map((key) => ({ key, run: () => table.get().room && setOpened(key) })),
        { key: 'submit', run: () => table.get().room ?? inClass.classroom.join(inClass.me, table.code) },
        leave && { key: 'close', run: leave },
        leave && { key: 'menu', run: leave },
        { key: 'quit', run: quit },
      ]}
    />
  );
}
