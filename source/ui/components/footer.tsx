import { type ReactNode, useMemo } from 'react';
import { sum } from '../../engine/lists.ts';
import { shorten, widthOf } from '../../presentation/fit.ts';
import { KEYS, type KeyName, shown } from '../../presentation/keys.ts';
import { useSize } from '../context/screen.ts';
import type { Canvas } from '../graphics/canvas.ts';
import { Drawing } from '../graphics/drawing.tsx';
import type { Binding, Bindings } from '../input/use-keys.ts';

export const BETWEEN: string = ' · ';

interface Item {
  readonly key: string;
  readonly label: string;
  readonly kept: boolean;
}

/** Help and a way out are always kept. */
function itemsOf(bindings: Bindings): Item[] {
  const offered = bindings.filter((binding): binding is Binding => Boolean(binding && !binding.quiet));
  const wayOut: KeyName = offered.some(({ key }) => key === 'quit') ? 'quit' : 'close';
  return offered.map((binding) => ({
    key: binding.shown ?? shown(binding.key),
    label: binding.label ?? KEYS[binding.key].label,
    kept: binding.kept ?? (binding.key === 'help' || binding.key === wayOut),
  }));
}

/** Drops keys from the end only, so that a short one never jumps in ahead of one that had to go. */
function fitted(items: readonly Item[], columns: number): readonly Item[] {
  const width = sum(items.map(({ key, label }) => widthOf(`${key} ${label}${BETWEEN}`))) - BETWEEN.length;
  const last = items.findLastIndex(({ kept }) => !kept);
  return width <= columns || last < 0 ? items : fitted(items.toSpliced(last, 1), columns);
}

/** The keys that work now, in the order of their bindings. */
export function Footer({ bindings }: { readonly bindings: Bindings }): ReactNode {
  const { columns } = useSize();
  const items = itemsOf(bindings);
  const draw = (canvas: Canvas): void => {
    let x = 1;
    for (const [index, { key, label }] of fitted(items, columns - 1).entries()) {
      if (index > 0) x = canvas.text(x, 0, BETWEEN, { color: 'frame' });
      x = canvas.text(x, 0, key, { color: 'key', bold: true });
      x = canvas.text(x, 0, shorten(` ${label}`, columns - x));
    }
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same items are drawn the same
  return useMemo(() => <Drawing columns={columns} rows={1} draw={draw} />, [columns, JSON.stringify(items)]);
}
