import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { Cover } from '../../boards/cover.ts';
import { type MenuEntry, menuKeys } from '../../components/dialog.tsx';
import { List, rowsFor, type Selection } from '../../components/list.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { Area } from '../../components/text.tsx';
import { type ScreenContext, useScreenContext } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';

const LIST_WIDTH: number = 78;
/** The picture's least and greatest share of the rows. A list that needs more scrolls. */
const COVER_SHARE = { least: 0.43, most: 0.76 } as const;

/** The entries that the menu and the lobby have in common. */
export function commonEntries(go: ScreenContext['go']): MenuEntry[] {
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
  readonly entries: readonly MenuEntry[];
  readonly selection: Selection<MenuEntry>;
  readonly message?: Message;
  readonly bindings: Bindings;
}

/** A list of things to do, under the logo and a stretch of road. */
export function MenuScreen({ entries, selection, bindings, ...screen }: MenuScreenProps): ReactNode {
  const { selected } = selection;
  const { host, go } = useScreenContext();
  const { columns, rows } = useBodySize();
  const coverRows = Math.round(
    clamp(rows - rowsFor(entries) - 1, rows * COVER_SHARE.least, rows * COVER_SHARE.most),
  );
  const listRows = Math.min(rowsFor(entries), rows - coverRows - 1);
  const width = Math.min(columns, LIST_WIDTH);
  return (
    <Screen
      {...screen}
      bindings={[
        ...menuKeys(entries, selection),
        ...bindings,
        { key: 'help', run: () => go({ to: 'help' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Cover columns={columns} rows={coverRows} />
      <Area columns={columns} rows={rows - coverRows} justify="center" align="center">
        <Box paddingTop={1}>
          <List items={entries} selected={selected} width={width} rows={listRows} />
        </Box>
      </Area>
    </Screen>
  );
}
