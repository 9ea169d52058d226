import { type Context, createContext, useCallback, useContext, useMemo, useSyncExternalStore } from 'react';
import type { GivenRules } from '../../presentation/class/lesson-words.ts';
import { type Size, SMALLEST } from '../../presentation/fit.ts';
import type { Settings } from '../../presentation/settings.ts';
import type { Route } from '../../room/plan.ts';
import { createStore, type Stop, type Watchable } from '../../room/store.ts';
import type { ClassContext, Host } from './host.ts';

export interface LastKey {
  name: string;
  time: number;
  /** Whether it is being answered just now. */
  answering?: boolean;
  /** Whether a text field is taking the keys. */
  typing?: boolean;
  /** Whether it was met with advice about the keyboard's layout. */
  advised?: boolean;
}

/** What every screen of one terminal shares. */
export interface ScreenContext {
  readonly host: Host;
  readonly settings: Settings;
  /** False while the terminal is too small: nothing then takes keys or moves on. */
  readonly active: boolean;
  readonly lastKey: LastKey;
  readonly go: (route: Route) => void;
}

export const ScreenContextProvider: Context<ScreenContext | undefined> = createContext<
  ScreenContext | undefined
>(undefined);

/** The room that a component has to draw in. */
export const SizeContext: Context<Size> = createContext(SMALLEST);

export function useScreenContext(): ScreenContext {
  const context = useContext(ScreenContextProvider);
  if (!context) throw new Error('a screen was drawn outside a ScreenRoot');
  return context;
}

export function useHost(): Host {
  return useScreenContext().host;
}

/** For a screen that exists only in a class. */
export function useClass(): ClassContext {
  const { inClass } = useHost();
  if (!inClass) throw new Error("a class's screen was drawn outside a class");
  return inClass;
}

export function useSize(): Size {
  return useContext(SizeContext);
}

export function useWatched<Value>({ subscribe, get }: Watchable<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}

/** By terminal: what is to be drawn again at its next idle moment. */
const dueRedraws: WeakMap<LastKey, Set<() => void>> = new WeakMap();

/** All of one terminal's go together, or a screen that is about to be replaced would be drawn once more. */
function redrawWhenIdle({ clock }: Host, terminal: LastKey, redraw: () => void): Stop {
  const due = dueRedraws.get(terminal) ?? new Set();
  if (!dueRedraws.has(terminal))
    clock.whenIdle(0, () => {
      dueRedraws.delete(terminal);
      for (const each of due) each();
    });
  dueRedraws.set(terminal, due.add(redraw));
  return () => due.delete(redraw);
}

/**
 * For what other people change too. Your own key shows at once; their changes wait for an idle moment,
 * and for `delay` milliseconds, so that many of them cost one frame.
 */
export function useShared<Value>(store: Watchable<Value>, delay: number = 0): Value {
  const { host, lastKey } = useScreenContext();
  const { clock } = host;
  const subscribe = useCallback(
    (redraw: () => void) => {
      let stop: Stop | undefined;
      const redrawNow = (): void => {
        stop = undefined;
        redraw();
      };
      const unsubscribe = store.subscribe(() => {
        if (lastKey.answering) redraw();
        else if (delay === 0) stop ??= redrawWhenIdle(host, lastKey, redrawNow);
        else stop ??= clock.whenIdle(clock.isBusy() ? 10 * delay : delay, redrawNow);
      });
      return () => {
        unsubscribe();
        stop?.();
      };
    },
    [store, delay, host, clock, lastKey],
  );
  return useSyncExternalStore(subscribe, store.get);
}

/** The same for a part of a store, so that a change to the rest draws nothing. `pick` must always mean the same part. */
export function useSharedPart<Value, Part>(
  store: Watchable<Value>,
  pick: (value: Value) => Part,
  delay: number,
): Part {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new `pick` does the same
  const part = useMemo(() => ({ subscribe: store.subscribe, get: () => pick(store.get()) }), [store]);
  return useShared(part, delay);
}

const NONE: Watchable<GivenRules> = createStore<GivenRules>(new Map());

export function useGivenRules(): GivenRules {
  return useShared(useHost().inClass?.classroom.lesson.givenRules ?? NONE);
}
