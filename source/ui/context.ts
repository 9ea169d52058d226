import { type Context, createContext, useContext, useEffect, useState, useSyncExternalStore } from 'react';
import type { Watchable } from '../room/store.ts';
import type { Host, Route } from './host.ts';
import type { Settings } from './settings.ts';
import { type Size, SMALLEST } from './size.ts';
import type { Theme } from './theme.ts';

export interface LastKey {
  name: string;
  time: number;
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

/** In milliseconds. */
const UNHURRIED: number = 300;

/** For news that can wait, such as who is in the lobby: many changes then cost one frame. */
export function useUnhurried<Value>(store: Watchable<Value>): Value {
  const { clock } = useHost();
  const [, redraw] = useState<Value>(store.get);
  useEffect(() => {
    let stop: (() => void) | undefined;
    const unsubscribe = store.subscribe(() => {
      stop ??= clock.whenIdle(clock.isBusy() ? 10 * UNHURRIED : UNHURRIED, () => {
        stop = undefined;
        redraw(store.get());
      });
    });
    return () => {
      unsubscribe();
      stop?.();
    };
  }, [store, clock]);
  return store.get();
}
