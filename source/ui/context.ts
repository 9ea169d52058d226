import { type Context, createContext, useCallback, useContext, useSyncExternalStore } from 'react';
import type { Stop, Watchable } from '../room/store.ts';
import type { Host, Route } from './host.ts';
import type { Settings } from './settings.ts';
import { type Size, SMALLEST } from './size.ts';
import type { Theme } from './theme.ts';

export interface LastKey {
  name: string;
  time: number;
  /** Whether it is being answered just now. */
  answering?: boolean;
}

/** What every screen of one terminal shares. */
export interface Surroundings {
  readonly host: Host;
  readonly settings: Settings;
  readonly theme: Theme;
  /** False while the terminal is too small: nothing then takes keys or moves on. */
  readonly active: boolean;
  readonly lastKey: LastKey;
  readonly go: (route: Route) => void;
}

export const SurroundingsContext: Context<Surroundings | undefined> = createContext<Surroundings | undefined>(
  undefined,
);

/** The room that a component has to draw in. */
export const SizeContext: Context<Size> = createContext(SMALLEST);

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext);
  if (!surroundings) throw new Error('a screen was drawn outside a Stage');
  return surroundings;
}

export function useHost(): Host {
  return useSurroundings().host;
}

export function useSize(): Size {
  return useContext(SizeContext);
}

export function useWatched<Value>({ subscribe, get }: Watchable<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}

/**
 * For what other people change too. Your own key shows at once; their changes wait for an idle moment,
 * and for `patience` milliseconds, so that many of them cost one frame.
 */
export function useShared<Value>(store: Watchable<Value>, patience: number = 0): Value {
  const { host, lastKey } = useSurroundings();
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
        else stop ??= clock.whenIdle(clock.isBusy() ? 10 * patience : patience, redrawNow);
      });
      return () => {
        unsubscribe();
        stop?.();
      };
    },
    [store, patience, clock, lastKey],
  );
  return useSyncExternalStore(subscribe, store.get);
}
