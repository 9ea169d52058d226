import type { ReactNode } from 'react';
import type { ScreenContext } from '../context.ts';
import { useScreenContext } from '../context.ts';
import { seatTone } from '../theme.ts';
import type { Bindings } from '../use-keys.ts';
import { useBanner } from '../widgets/banner.tsx';
import { type Item, List, rowsFor, type Selection } from '../widgets/list.tsx';
import { Road, roadRows, roadScale } from '../widgets/road.tsx';
import { type Message, Screen, useBodySize } from '../widgets/screen.tsx';
import { Stack } from '../widgets/stack.tsx';

export interface Entry extends Item {
  readonly run: () => void;
}

const LIST_WIDTH: number = 78;
const SMALL_LOGO: number = 3;
const GAPS: number = 3;

/** The entries that the menu and the lobby have in common. */
export function commonEntries(go: ScreenContext['go']): Entry[] {
  return [
    {
      id: 'lab',
      heading: '',
      label: 'Odds lab',
      about: 'is it fair? simulate it and see',
      run: () => go({ to: 'labSetup' }),
    },
    { id: 'help', label: 'How to play', about: 'the rules and the keys', run: () => go({ to: 'help' }) },
    {
      id: 'settings',
      label: 'Settings',
      about: 'theme, colour, animation and speed',
      run: () => go({ to: 'settings' }),
    },
  ];
}

interface MenuScreenProps {
  readonly title: string;
  readonly facts?: readonly string[];
  readonly entries: readonly Entry[];
  readonly selection: Selection<Entry>;
  readonly message?: Message;
  readonly bindings: Bindings;
}

/** A list of things to do, with the logo and a stretch of road where there is room. */
export function MenuScreen({
  title,
  facts,
  entries,
  selection: { selected, move },
  message,
  bindings,
}: MenuScreenProps): ReactNode {
  const { host, go } = useScreenContext();
  const { columns, rows } = useBodySize();
  const listRows = Math.min(rowsFor(entries), rows - 4);
  const scale = roadScale(2, rows - listRows - SMALL_LOGO - GAPS, columns);
  const road = scale ? roadRows(2, scale) : 0;
  const logo = useBanner('MILEPOST', 'accent', {
    columns,
    rows: Math.max(SMALL_LOGO, rows - listRows - road - GAPS),
  });
  const width = Math.min(columns, LIST_WIDTH);
  const cars = [640, 410].map((miles, seat) => ({ name: '', miles, tone: seatTone(seat) }));
  return (
    <Screen
      title={title}
      facts={facts}
      message={message}
      bindings={[
        move,
        { key: 'choose', run: () => selected?.run() },
        ...bindings,
        { key: 'help', run: () => go({ to: 'help' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Stack
        centred
        widestGap={4}
        parts={[
          logo,
          [road, scale && <Road key="road" cars={cars} goal={1000} width={columns} scale={scale} />],
          [listRows, <List key="list" items={entries} selected={selected} width={width} rows={listRows} />],
        ]}
      />
    </Screen>
  );
}
