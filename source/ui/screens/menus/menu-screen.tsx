import type { ReactNode } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { isNarrow, wrap } from '../../../presentation/fit.ts';
import { Cover } from '../../boards/cover.ts';
import { type MenuEntry, menuKeys } from '../../components/dialog.tsx';
import { List, rowsFor, type Selection } from '../../components/list.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { Area, Lines } from '../../components/text.tsx';
import { type ScreenContext, useScreenContext } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';

const LIST_WIDTH: number = 78;
/** Of a list with nothing beside its labels. */
const LABELS_WIDTH: number = 22;
/** The picture's least and greatest share of the rows. A list that needs more scrolls. */
const COVER_SHARE = { least: 0.43, most: 0.76 } as const;

export interface Entry extends MenuEntry {
  /** What a narrow screen has room for beside the label. There, `about` is the message while the entry is selected. */
  readonly brief?: string;
}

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
  /** A sentence above the list. */
  readonly lead?: string;
  readonly entries: readonly Entry[];
  readonly selection: Selection<MenuEntry>;
  readonly message?: Message;
  readonly bindings: Bindings;
}

/** A list of things to do, under the logo and a stretch of road. */
export function MenuScreen({
  lead,
  entries,
  selection,
  message,
  bindings,
  ...screen
}: MenuScreenProps): ReactNode {
  const { selected } = selection;
  const { host, go } = useScreenContext();
  const { columns, rows } = useBodySize();
  const above = lead ? ['', ...wrap(lead, columns - 2), ''] : [''];
  const coverRows = Math.round(
    clamp(rows - rowsFor(entries) - above.length, rows * COVER_SHARE.least, rows * COVER_SHARE.most),
  );
  const listRows = Math.min(rowsFor(entries), rows - coverRows - above.length);
  const narrow = isNarrow({ columns });
  const width = narrow && !entries.some(({ brief }) => brief) ? LABELS_WIDTH : Math.min(columns, LIST_WIDTH);
  const items = narrow ? entries.map((entry) => ({ ...entry, about: entry.brief })) : entries;
  const about: Message | undefined =
    narrow && selected?.about ? { text: selected.about, tone: 'muted' } : undefined;
  return (
    <Screen
      {...screen}
      message={message?.text ? message : about}
      bindings={[
        ...menuKeys(entries, selection),
        ...bindings,
        { key: 'help', run: () => go({ to: 'help' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Cover columns={columns} rows={coverRows} />
      <Area columns={columns} rows={rows - coverRows} justify="center" align="center">
        <Lines lines={above} tone="accent" bold />
        <List
          items={items}
          selected={items.find(({ id }) => id === selected?.id)}
          width={width}
          rows={listRows}
        />
      </Area>
    </Screen>
  );
}
