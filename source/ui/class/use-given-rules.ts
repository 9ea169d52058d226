import { createStore, type Watchable } from '../../room/store.ts';
import { useHost, useShared } from '../context.ts';
import type { GivenRules } from './rule-words.ts';

const NONE: Watchable<GivenRules> = createStore<GivenRules>(new Map());

export function useGivenRules(): GivenRules {
  return useShared(useHost().inClass?.classroom.lesson.givenRules ?? NONE);
}
