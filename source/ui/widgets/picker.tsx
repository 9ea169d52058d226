import type { ReactNode } from 'react';
import { useDialogWidth } from './dialog.tsx';
import { type Item, List, rowsFor, useSelection } from './list.tsx';
import { Panel } from './panel.tsx';
import { Screen, useBodySize } from './screen.tsx';

interface PickerProps<Each> {
  readonly title: string;
  readonly heading: string;
  readonly items: readonly Each[];
  readonly pick: (item: Each) => void;
  readonly close: () => void;
}

/** Asks for one item of a list. */
export function Picker<Each extends Item>({
  title,
  heading,
  items,
  pick,
  close,
}: PickerProps<Each>): ReactNode {
  const { outer, inner } = useDialogWidth();
  const { selected, move } = useSelection(items);
  const rows = Math.min(useBodySize().rows - 2, rowsFor(items));
  return (
    <Screen
      title={title}
      justify="center"
      align="center"
      bindings={[
        move,
        { key: 'choose', run: () => selected && pick(selected) },
        { key: 'close', run: close },
      ]}
    >
      <Panel title={heading} columns={outer} rows={rows + 2}>
        <List items={items} selected={selected} width={inner} rows={rows} />
      </Panel>
    </Screen>
  );
}
