import isEqual from 'fast-deep-equal';
import { holds, NARROW, type Size, SMALLEST } from '../presentation/fit.ts';
import type { Settings } from '../presentation/settings.ts';
import { createStore, type Stop, type Store, type Watchable } from '../room/store.ts';
import { ANY_CODE } from '../terminal/display.tsx';
import { Surface, type SurfaceParts } from '../terminal/surface.tsx';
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
  { ...NARROW, rows: 30 },
  NARROW,
];

const LARGEST_IN_CROWD: Size = { columns: 80, rows: 24 };

interface Broadcast {
  readonly frames: Store<Grid | undefined>;
  /** The most that each of its watchers can take. */
  readonly limits: Set<Size>;
  /** Draws it at the size that fits them all. */
  readonly resize: () => void;
  readonly stop: Stop;
}

function smallestOf(sizes: readonly Size[]): Size {
  return {
    columns: Math.min(...sizes.map(({ columns }) => columns)),
    rows: Math.min(...sizes.map(({ rows }) => rows)),
  };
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
    const room = smallestOf(shared.isInCrowd ? [size, LARGEST_IN_CROWD] : [size]);
    const layout = LAYOUTS.find((each) => holds(room, each)) ?? SMALLEST;
    const limit = shared.isForFew ? room : { ...layout };
    // What fits both a low terminal and a narrow one would be too small to draw.
    const shape = shared.isForFew ? size.rows >= NARROW.rows : LAYOUTS.indexOf(layout);
    const looks = { ...host.settings.get(), ...(shared.isInCrowd && { animation: false }) };
    const { theme, color, ascii, animation } = looks;
    const name = [shared.name, shape, theme, color && host.palette, ascii, animation].join();
    const broadcast = this.#broadcasts.get(name) ?? this.#start(shared, looks, host);
    const { frames, limits, resize } = broadcast;
    this.#broadcasts.set(name, broadcast);
    limits.add(limit);
    resize();
    const stop = (): void => {
      limits.delete(limit);
      resize();
      if (limits.size > 0) return;
      this.#broadcasts.delete(name);
      // A watcher leaves in an effect, where nothing may be unmounted.
      queueMicrotask(broadcast.stop);
    };
    return { frames, stop };
  }

  #start(shared: SharedScreen, looks: Settings, { clock, workers, palette, newSeed }: Host): Broadcast {
    const frames = createStore<Grid | undefined>(undefined);
    // It takes only the looks from its first watcher, and so can show nothing that is theirs.
    const host: Host = {
      // A player's own key must not wait behind the watchers.
      clock: shared.isForFew ? { ...clock, whenIdle: clock.after } : clock,
      workers,
      palette,
      newSeed,
      settings: createStore(looks),
      warning: createStore<string | undefined>(undefined),
      rejoinCode: () => ANY_CODE,
      quit: nothing,
      fail: this.#fail,
    };
    const parts: SurfaceParts = {
      draw: (size) => (
        <ScreenRoot host={host} size={size} go={nothing}>
          {shared.screen}
        </ScreenRoot>
      ),
      backdrop: () => themeOf(looks, palette).backdrop,
      onFrame: frames.set,
      fail: this.#fail,
    };
    const limits = new Set<Size>();
    let surface: Surface | undefined;
    let drawnAt: Size | undefined;
    let stopResizing: Stop | undefined;
    const resize = (): void => {
      stopResizing ??= clock.whenIdle(0, () => {
        stopResizing = undefined;
        if (limits.size === 0) return;
        const size = smallestOf([...limits]);
        if (!surface) surface = new Surface(size, parts);
        else if (!isEqual(size, drawnAt)) surface.resize(size);
        drawnAt = size;
      });
    };
    const stop = (): void => {
      stopResizing?.();
      surface?.close();
    };
    return { frames, limits, resize, stop };
  }
}
