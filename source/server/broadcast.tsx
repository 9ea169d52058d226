import { holds, NARROW, type Size, SMALLEST } from '../presentation/fit.ts';
import { createStore, type Stop, type Store, type Watchable } from '../room/store.ts';
import { ANY_CODE } from '../terminal/display.tsx';
import { Surface } from '../terminal/surface.tsx';
import type { Host, SharedScreen } from '../ui/context/host.ts';
import type { Grid } from '../ui/graphics/grid.ts';
import { ScreenRoot } from '../ui/screen-root.tsx';
import { themeOf } from '../ui/theme/theme.ts';

/** A watcher gets the largest of these that fits, in the middle of the terminal. */
const LAYOUTS: readonly Size[] = [
  { columns: 160, rows: 48 },
  { columns: 110, rows: 32 },
  { columns: 80, rows: 24 },
  SMALLEST,
  NARROW,
];

interface Broadcast {
  readonly frames: Store<Grid | undefined>;
  readonly stop: Stop;
  watchers: number;
}

function nothing(): void {}

/** Draws a shared screen once for each layout and look, however many watch it. */
export class Broadcasts {
  readonly #broadcasts: Map<string, Broadcast> = new Map();
  readonly #fail: Host['fail'];

  constructor(fail: Host['fail']) {
    this.#fail = fail;
  }

  /** The frames for a watcher with this host. */
  subscribe(
    shared: SharedScreen,
    size: Size,
    host: Host,
  ): { frames: Watchable<Grid | undefined>; stop: Stop } {
    const layout = LAYOUTS.find((each) => holds(size, each)) ?? SMALLEST;
    const { theme, color, ascii, animation } = host.settings.get();
    const name = [shared.name, layout.columns, theme, color && host.palette, ascii, animation].join();
    const broadcast = this.#broadcasts.get(name) ?? this.#start(shared, layout, host);
    this.#broadcasts.set(name, broadcast);
    broadcast.watchers++;
    const stop = (): void => {
      if (--broadcast.watchers > 0) return;
      this.#broadcasts.delete(name);
      // A watcher leaves in an effect, where nothing may be unmounted.
      queueMicrotask(broadcast.stop);
    };
    return { frames: broadcast.frames, stop };
  }

  #start(
    shared: SharedScreen,
    layout: Size,
    { clock, workers, palette, newSeed, settings }: Host,
  ): Broadcast {
    const frames = createStore<Grid | undefined>(undefined);
    const looks = settings.get();
    // It takes only the looks from its first watcher, and so can show nothing that is theirs.
    const host: Host = {
      clock,
      workers,
      palette,
      newSeed,
      settings: createStore(looks),
      warning: createStore<string | undefined>(undefined),
      rejoinCode: () => ANY_CODE,
      quit: nothing,
      fail: this.#fail,
    };
    let surface: Surface | undefined;
    const stopStarting = clock.whenIdle(0, () => {
      surface = new Surface(layout, {
        draw: (size) => (
          <ScreenRoot host={host} size={size} go={nothing}>
            {shared.screen}
          </ScreenRoot>
        ),
        backdrop: () => themeOf(looks, palette).backdrop,
        onFrame: frames.set,
        fail: this.#fail,
      });
    });
    const stop = (): void => {
      stopStarting();
      surface?.close();
    };
    return { frames, stop, watchers: 0 };
  }
}
