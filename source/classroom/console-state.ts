import type { Plan } from '../room/plan.ts';

export const STEPS = ['join', 'ask', 'play', 'pool', 'simulate', 'rules'] as const;
export type Step = (typeof STEPS)[number];

/** Where the teacher is in the console. It outlasts a dialog, the help, a visit to a table and a restart. */
export interface ConsoleState {
  /** The lab is a screen of its own, which leaves this as it was. */
  readonly step: Exclude<Step, 'simulate'>;
  readonly isInLab?: boolean;
  /** The code of the selected table. */
  readonly table?: string;
  /** The rules last tried in the lab, until the class is seated. */
  readonly proposal?: Plan;
}
