import type { Table } from './table.ts';

export const SHOWN_KINDS = ['question', 'pool', 'tables', 'lab', 'pause'] as const;
export type ShownKind = (typeof SHOWN_KINDS)[number];

/** What the teacher has put on everybody's screen. Every other game waits meanwhile, private ones too. */
export type Shown = { readonly kind: 'table'; readonly table: Table } | { readonly kind: ShownKind };

export function tableIn(shown: Shown | undefined): Table | undefined {
  return shown?.kind === 'table' ? shown.table : undefined;
}

/** "table BCDF", "the question" */
export function nameOfShown(shown: Shown): string {
  return shown.kind === 'table' ? `table ${shown.table.code}` : `the ${shown.kind}`;
}

export function newsOfShowing(shown: Shown | undefined): string {
  if (!shown) return 'everyone has their own screen again';
  return shown.kind === 'pause' ? 'everyone is paused' : `${nameOfShown(shown)}: shown to everyone`;
}
