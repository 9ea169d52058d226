import { type ReactNode, useEffect, useState } from 'react';
import type { Table } from '../../classroom/table.ts';
import { useScreenContext, useSize } from '../context.ts';
import type { ClassContext } from '../host.ts';
import { looksAt, type Opened } from '../play/game.tsx';
import { useKeys } from '../use-keys.ts';
import { Line } from '../widgets/text.tsx';
import { AtTable } from './at-table.tsx';

interface WatchingProps {
  readonly table: Table;
  readonly inClass: ClassContext;
  readonly leave?: () => void;
}

/** Draws nothing and only takes keys: the picture comes from the screen that all the watchers share. */
function Mirror({
  table,
  inClass,
  leave,
  open,
}: WatchingProps & { readonly open: (page: Opened) => void }): ReactNode {
  const { host, active } = useScreenContext();
  const { columns, rows } = useSize();
  const { mirror } = inClass;
  const held = leave === undefined;
  useEffect(
    () => (active ? mirror?.(table, { columns, rows }, held) : undefined),
    [mirror, table, columns, rows, held, active],
  );
  useKeys([
    ...looksAt(table.plan.game).map((key) => ({ key, run: () => table.get().room && open(key) })),
    { key: 'submit', run: () => table.get().room ?? inClass.classroom.join(inClass.me, table.code) },
    leave && { key: 'close', run: leave },
    leave && { key: 'menu', run: leave },
    { key: 'quit', run: host.quit },
  ]);
  return <Line />;
}

export function Watching(props: WatchingProps): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const close = (): void => setOpened(undefined);
  return opened ? (
    <AtTable {...props} opened={opened} onClosed={close} />
  ) : (
    <Mirror {...props} open={setOpened} />
  );
}
