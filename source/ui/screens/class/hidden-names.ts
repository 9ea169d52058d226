import type { ConsoleState } from '../../../classroom/console-state.ts';
import { createStore, type Watchable } from '../../../room/store.ts';
import { useClass, useHost, useWatched } from '../../context/screen.ts';
import type { Binding } from '../../input/use-keys.ts';

const NO_CONSOLE: Watchable<Pick<ConsoleState, 'namesHidden'>> = createStore({});

/** Whether this screen is the teacher's, who has hidden the names. */
export function useNamesHidden(): boolean {
  const { inClass } = useHost();
  return (
    useWatched(inClass?.me.role === 'teacher' ? inClass.classroom.console : NO_CONSOLE).namesHidden === true
  );
}

export function useNamesKey(): Binding {
  const { console } = useClass().classroom;
  const isHidden = useNamesHidden();
  return {
    key: 'hideNames',
    label: isHidden ? 'show names' : undefined,
    quiet: true,
    run: () => console.set({ ...console.get(), namesHidden: !isHidden }),
  };
}
