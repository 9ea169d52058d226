import { type ReactNode, useEffect, useState } from 'react';
import type { Table } from '../../room/table.ts';
import { useSize, useSurroundings } from '../context.ts';
import type { School } from '../host.ts';
import { LOOKS_AT, type Opened } from '../play/game.tsx';
import { useKeys } from '../use-keys.ts';
import { Line } from '../widgets/text.tsx';
import { AtTable } from './at-table.tsx';

interface WatchingProps {
  readonly table: Table;
  readonly school: School;
  readonly leave?: () => void;
}

/** Draws nothing and only takes keys: the picture comes from the screen that all the watchers share. */
function Mirror({
  table,
  school,
  leave,
  open,
}: WatchingProps & { readonly open: (page: Opened) => void }): ReactNode {
  const { host, active } = useSurroundings();
  const { columns, rows } = useSize();
  const { mirror } = school;
  const held = leave === undefined;
  useEffect(
    () => (active ? mirror?.(table, { columns, rows }, held) : undefined),
    [mirror, table, columns, rows, held, active],
  );
  useKeys([
    ...LOOKS_AT.map((key) => ({ key, run: () => table.get().room && open(key) })),
    { key: 'submit', run: () => table.get().room ?? school.classroom.join(school.me, table.code) },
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
