import { useCallback } from 'react';
import type { Member } from '../../../classroom/member.ts';
import type { Plan } from '../../../room/plan.ts';
import { createStore, type Store } from '../../../room/store.ts';
import { useWatched } from '../../context.ts';

export const STEPS = ['join', 'ask', 'play', 'pool', 'simulate', 'rules'] as const;
export type Step = (typeof STEPS)[number];

/** Where the teacher is in the console. It outlasts a dialog, the help and a visit to a table. */
export interface Desk {
  /** The lab is a screen of its own, which leaves this as it was. */
  readonly step: Exclude<Step, 'simulate'>;
  /** The code of the selected table. */
  readonly table?: string;
  /** The rules last tried in the lab, until the class is seated. */
  readonly proposal?: Plan;
}

const DESKS: WeakMap<Member, Store<Desk>> = new WeakMap();

export function useDesk(teacher: Member): [Desk, (change: Partial<Desk>) => void] {
  const store = DESKS.get(teacher) ?? createStore<Desk>({ step: 'join' });
  DESKS.set(teacher, store);
  const change = useCallback((to: Partial<Desk>) => store.set({ ...store.get(), ...to }), [store]);
  return [useWatched(store), change];
}
