import type { Plan } from '../room/plan.ts';
import type { Table } from './table.ts';

export const STEPS = ['join', 'ask', 'play', 'pool', 'simulate', 'rules'] as const;
export type Step = (typeof STEPS)[number];

/** Where the teacher is in the console. It outlasts a dialog, the help, a visit to a table and a restart. */
export interface ConsoleState {
  /** The lab is a screen of its own, which leaves this as it was. */
  readonly step: Exclude<Step, 'simulate'>;
  readonly isInLab?: boolean;
  readonly namesHidden?: boolean;
  /** The code of the selected table. */
  readonly table?: string;
  /** The rules last tried in the lab, until the class is seated. */
  readonly proposal?: Plan;
}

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
