import type { ReactNode } from 'react';
import { sum } from '../../engine/lists.ts';
import { linesAt, widthOf } from '../../presentation/fit.ts';
import { KEYS, type KeyName, shown } from '../../presentation/keys.ts';
import { pure } from '../graphics/drawing.tsx';
import type { Binding, Bindings } from '../input/use-keys.ts';
import { Span } from './text.tsx';

export const BETWEEN: string = ' · ';
const CLOSED_UP: string = '  ';

export interface FooterItem {
  readonly key: string;
  readonly label: string;
  /** It stays when others must go. */
  readonly kept: boolean;
  readonly spare?: boolean;
}

/** Help and a way out are always kept. */
export function footerItemsOf(bindings: Bindings): FooterItem[] {
  const offered = bindings.filter((binding): binding is Binding => Boolean(binding && !binding.quiet));
  const wayOut: KeyName = offered.some(({ key }) => key === 'quit') ? 'quit' : 'close';
  return offered.map((binding) => ({
    key: binding.shown ?? shown(binding.key),
    label: binding.label ?? KEYS[binding.key].label,
    kept: binding.kept ?? (binding.key === 'help' || binding.key === wayOut),
    spare: binding.spare,
  }));
}

function widthWith(gap: string, items: readonly FooterItem[]): number {
  return sum(items.map(({ key, label }) => widthOf(`${key} ${label}${gap}`))) - gap.length;
}

type FooterRow = readonly FooterItem[];

function inRows(items: FooterRow, columns: number): FooterRow[] {
  const rows: FooterItem[][] = [[]];
  for (const item of items) {
    const row = rows[rows.length - 1];
    if (row.length === 0 || widthWith(CLOSED_UP, [...row, item]) < columns) row.push(item);
    else rows.push([item]);
  }
  return rows;
}

/** Drops spare keys first, and from the end only, so that a short one never jumps in ahead of one that had to go. */
export function footerRows(items: FooterRow, columns: number): FooterRow[] {
  const most = linesAt({ columns }, 1);
  const rows = inRows(items, columns);
  if (rows.length <= most) return rows;
  const droppable = items.filter(({ kept }) => !kept);
  const last = droppable.findLast(({ spare }) => spare) ?? droppable.at(-1);
  if (!last) return [...rows.slice(0, most - 1), rows.slice(most - 1).flat()];
  return footerRows(items.toSpliced(items.indexOf(last), 1), columns);
}

/** The keys that work now. The dots between them go before any key does. */
export const Footer = pure(
  ({ items, columns }: { readonly items: FooterRow; readonly columns: number }): ReactNode => {
    const rows = footerRows(items, columns);
    const hasDots =
      rows.flat().length === items.length && rows.every((row) => widthWith(BETWEEN, row) < columns);
    const gap = hasDots ? BETWEEN : CLOSED_UP;
    return rows.map((row, at) => (
      <Span key={at}>
        {row.flatMap(({ key, label }, index) => [
          <Span key={`${index} gap`} tone="frame">
            {index > 0 ? gap : ' '}
          </Span>,
          <Span key={index} tone="key" bold>
            {key}
          </Span>,
          ` ${label}`,
        ])}
        {row.length === 0 && ' '}
      </Span>
    ));
  },
);
