import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Surroundings } from '../context.ts';
import { useSurroundings } from '../context.ts';
import { seatTone } from '../theme.ts';
import type { Bindings } from '../use-keys.ts';
import { Banner } from '../widgets/banner.tsx';
import { type Item, List, rowsFor, type Selection } from '../widgets/list.tsx';
import { Road, roadScale } from '../widgets/road.tsx';
import { type Message, Screen, useBodySize } from '../widgets/screen.tsx';

export interface Entry extends Item {
  readonly run: () => void;
}

const LIST_WIDTH: number = 78;
const LOGO_ROWS: number = 5;

/** The entries that the menu and the lobby have in common. */
export function commonEntries(go: Surroundings['go']): Entry[] {
  return [
    {
      id: 'lab',
      heading: '',
      label: 'Odds lab',
      about: 'is it fair? play thousands of games and see',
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
  const { host, go } = useSurroundings();
  const { columns, rows } = useBodySize();
  const listRows = Math.min(rowsFor(entries), rows - 4);
  const logoRows = rows - listRows >= LOGO_ROWS + 2 ? LOGO_ROWS : 3;
  const scale = roadScale(2, rows - listRows - logoRows - 1, columns);
  const width = Math.min(columns - 2, LIST_WIDTH);
  const cars = [640, 410].map((miles, seat) => ({ name: '', miles, tone: seatTone(seat) }));
  return (
    <Screen
      title={title}
      facts={facts}
      message={message}
      justify="space-evenly"
      align="center"
      bindings={[
        move,
        { key: 'choose', run: () => selected?.run() },
        ...bindings,
        { key: 'help', run: () => go({ to: 'help' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Banner text="MILEPOST" tone="accent" columns={columns} rows={logoRows} />
      {scale && <Road cars={cars} goal={1000} width={columns} scale={scale} />}
      <Box>
        <List items={entries} selected={selected} width={width} rows={listRows} />
      </Box>
    </Screen>
  );
}
