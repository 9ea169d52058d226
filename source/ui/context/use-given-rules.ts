import type { GivenRules } from '../../presentation/class/lesson-words.ts';
import { createStore, type Watchable } from '../../room/store.ts';
import { useHost, useShared } from './screen.ts';

const NONE: Watchable<GivenRules> = createStore<GivenRules>(new Map());

export function useGivenRules(): GivenRules {
  return useShared(useHost().inClass?.classroom.lesson.givenRules ?? NONE);
}
