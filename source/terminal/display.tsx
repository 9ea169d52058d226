import { clamp } from '../engine/lists.ts';
import { isTap } from '../presentation/buttons.ts';
import { drawnSize, isBigEnough, type Size } from '../presentation/fit.ts';
import { KEYS } from '../presentation/keys.ts';
import type { Route } from '../room/plan.ts';
import type { Stop, Watchable } from '../room/store.ts';
import { App } from '../ui/app.tsx';
import type { Host } from '../ui/context/host.ts';
import type { Grid } from '../ui/graphics/grid.ts';
import { type Theme, themeOf } from '../ui/theme/theme.ts';
import { Keyboard, type RateLimit } from './keyboard.ts';
import { ENTER, LEAVE, Painter } from './painter.ts';
import { Surface } from './surface.tsx';

const USUAL_SIZE: Size = { columns: 80, rows: 24 };
const LARGEST_SIZE: Size = { columns: 500, rows: 200 };

/** Keeps a place in a shared frame for each watcher's own rejoin code. */
export const ANY_CODE: string = '¶'.repeat(11);

/** A local terminal or an SSH channel. */
export interface Terminal {
  readonly rateLimit: RateLimit;
  write(text: string): void;
  /** Whether the reader has fallen behind. */
  isBehind(): boolean;
  interrupt(): void;
  suspend(): void;
}

/** A terminal that does not know its size says 0. */
function sensible({ columns, rows }: Size): Size {
  return {
    columns: clamp(columns || USUAL_SIZE.columns, 1, LARGEST_SIZE.columns),
    rows: clamp(rows || USUAL_SIZE.rows, 1, LARGEST_SIZE.rows),
  };
}

/** Whether a terminal of this size shows only that it must be larger. */
export function isTooSmall(size: Size): boolean {
  return !isBigEnough(sensible(size));
}

/** Milepost on one terminal: keys go in one by one, and only what changed comes out. */
export class Display {
  readonly #terminal: Terminal;
  readonly #host: Host;
  readonly #painter: Painter = new Painter();
  readonly #keyboard: Keyboard;
  #surface?: Surface;
  #size: Size;
  #own?: Grid;
  #mirrored?: Watchable<Grid | undefined>;
  #paintedCode?: string;
  #visible: boolean = false;

  constructor(terminal: Terminal, size: Size, host: Host) {
    this.#terminal = terminal;
    // Both end in unmounting, which must wait until React has finished what it is doing.
    this.#host = {
      ...host,
      quit: () => queueMicrotask(host.quit),
      fail: (error) => queueMicrotask(() => host.fail(error)),
    };
    this.#size = sensible(size);
    this.#keyboard = new Keyboard(host.clock, terminal.rateLimit, (key) =>
      this.#attempt(() => this.#press(key)),
    );
  }

  open(route: Route): void {
    const host = this.#host;
    this.show();
    this.#surface = new Surface(drawnSize(this.#size), {
      draw: (size) => <App host={host} size={size} start={route} />,
      backdrop: () => this.#theme().backdrop,
      onFrame: (frame) => {
        this.#own = frame;
        this.paint();
      },
      fail: host.fail,
    });
  }

  type(input: string): void {
    if (this.#visible) this.#keyboard.type(input);
  }

  resize(size: Size): void {
    this.#size = sensible(size);
    this.#painter.forget();
    this.#surface?.resize(drawnSize(this.#size));
    this.paint();
  }

  /**
   * Shows frames that are drawn elsewhere, with its own student's code in them. Effects call it, so it writes only later.
   * A frame for many is written at idle moments, and one for few as soon as it is drawn.
   */
  mirror(frames: Watchable<Grid | undefined>, isForFew: boolean = false): Stop {
    let stopPainting: Stop | undefined;
    const paintSoon = (): void => {
      stopPainting ??= this.#host.clock.whenIdle(0, () => {
        stopPainting = undefined;
        this.paint();
      });
    };
    const unsubscribe = frames.subscribe(isForFew ? () => this.paint() : paintSoon);
    this.#mirrored = frames;
    this.#own = undefined;
    if (this.#paintedCode !== this.#host.rejoinCode?.()) this.#painter.forget();
    paintSoon();
    return () => {
      unsubscribe();
      stopPainting?.();
      this.#mirrored = undefined;
      queueMicrotask(() => this.paint());
    };
  }

  /** A reader that is behind misses frames; call this again when it has caught up. */
  paint(): void {
    const isShared = this.#mirrored !== undefined;
    const frame = isShared ? this.#mirrored?.get() : this.#own;
    // A frame from before a resize may be too wide.
    if (!this.#visible || !frame || frame.columns > this.#size.columns || this.#terminal.isBehind()) return;
    this.#attempt(() => {
      const text = this.#painter.paint(frame, this.#size, this.#theme(), isShared);
      this.#paintedCode = this.#host.rejoinCode?.();
      const own = isShared && this.#paintedCode ? text.replace(ANY_CODE, this.#paintedCode) : text;
      if (own) this.#terminal.write(own);
    });
  }

  show(): void {
    if (!this.#visible) this.#attempt(() => this.#terminal.write(ENTER));
    this.#visible = true;
    this.#painter.forget();
    this.paint();
  }

  hide(): void {
    if (this.#visible) this.#attempt(() => this.#terminal.write(LEAVE));
    this.#visible = false;
  }

  close(): void {
    this.hide();
    this.#keyboard.close();
    this.#surface?.close();
    this.#surface = undefined;
  }

  #theme(): Theme {
    return themeOf(this.#host.settings.get(), this.#host.palette);
  }

  #press(key: string): void {
    if (KEYS.interrupt.keys.includes(key)) this.#terminal.interrupt();
    else if (KEYS.suspend.keys.includes(key)) this.#terminal.suspend();
    else if (KEYS.redraw.keys.includes(key)) this.show();
    else if (isTap(key)) this.#surface?.answer(() => this.#host.pad?.press(key));
    else this.#surface?.press(key);
  }

  #attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.#host.fail(error);
    }
  }
}
