import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/xterm';
import type { Buttons } from '../../presentation/buttons.ts';
import type { Size } from '../../presentation/sizes.ts';
import { SCHEMES } from '../../ui/theme/schemes.ts';
import { paintOnCanvas } from './canvas.ts';
import { cssOf, matchTheme } from './colors.ts';
import { byId, showOnly } from './elements.ts';
import { Pad } from './pad.ts';
import { type Box, typeFor } from './type-size.ts';
import type { Outlet, View } from './view.ts';

/** In pixels of type. */
const MEASURED_AT: number = 40;
const SMALLEST_TYPE: number = 5;
const STEP: number = 0.25;

/** Reloading, zooming, copying and pasting stay the browser's. */
function isForScreen({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return !metaKey && !/^F\d/.test(key) && (!ctrlKey || altKey || key === 'u' || key === 'c');
}

/** The Ink screens in xterm.js, with their buttons. */
export class ScreenView implements View {
  readonly #holder: HTMLElement = byId('screen');
  readonly #terminal: Terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--mono'),
    fontSize: MEASURED_AT,
    scrollback: 0,
    drawBoldTextInBrightColors: false,
    theme: { background: cssOf(SCHEMES.dark.background[0]), foreground: cssOf(SCHEMES.dark.foreground[0]) },
  });
  readonly #pad: Pad;
  readonly #cells: HTMLElement;
  /** The cell of type one pixel high. */
  readonly #shape: Box;
  #isFrozen: boolean = false;

  constructor(outlet: Outlet) {
    const terminal = this.#terminal;
    showOnly('game');
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = '11';
    terminal.open(this.#holder);
    // It takes a real keyboard's keys, and never raises a phone's.
    terminal.textarea?.setAttribute('inputmode', 'none');
    terminal.attachCustomKeyEventHandler(
      (event) => isForScreen(event) && !(event.ctrlKey && terminal.hasSelection()),
    );
    terminal.onData((text) => outlet.type(text));
    terminal.onResize(() => outlet.resize(this.size));
    terminal.onWriteParsed(() => {
      const corner = terminal.buffer.active.getLine(terminal.rows - 1)?.getCell(0);
      if (corner?.isBgPalette()) matchTheme(corner.getBgColor());
    });
    this.#cells = this.#holder.querySelector('.xterm-screen') ?? this.#holder;
    paintOnCanvas(terminal, this.#cells);
    const { width, height } = this.#cell();
    this.#shape = { width: width / MEASURED_AT, height: height / MEASURED_AT };
    this.#pad = new Pad(outlet.type, () => terminal.focus());
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(this.#holder);
    // A click beside the screen must not leave the keyboard with nothing to work.
    byId('game').addEventListener(
      'click',
      () => document.activeElement === document.body && terminal.focus(),
    );
  }

  get size(): Size {
    return { columns: this.#terminal.cols, rows: this.#terminal.rows };
  }

  show(): void {
    showOnly('game');
    this.#terminal.focus();
  }

  restart(): void {
    this.#terminal.reset();
  }

  write(bytes: Uint8Array): void {
    this.#terminal.write(bytes);
  }

  offer(buttons: Buttons): void {
    this.#pad.offer(buttons);
  }

  freeze(isFrozen: boolean): void {
    if (isFrozen === this.#isFrozen) return;
    this.#isFrozen = isFrozen;
    if (!isFrozen) this.#fit();
  }

  #cell(): Box {
    const { width, height } = this.#cells.getBoundingClientRect();
    return { width: width / this.#terminal.cols, height: height / this.#terminal.rows };
  }

  /** Cells are whole pixels, so the type goes down by steps until it really fits. A frozen picture keeps its cells. */
  #fit(): void {
    const room = this.#holder.getBoundingClientRect();
    if (room.width === 0 || room.height === 0) return;
    const aim = typeFor(room, this.#shape);
    const [least, fontSize] = [this.#isFrozen ? this.size : aim.least, aim.fontSize];
    for (let type = Math.ceil(fontSize / STEP) * STEP; ; type -= STEP) {
      this.#terminal.options.fontSize = type;
      const { width, height } = this.#cell();
      const [columns, rows] = [Math.floor(room.width / width), Math.floor(room.height / height)];
      if ((columns < least.columns || rows < least.rows) && type > SMALLEST_TYPE) continue;
      if (!this.#isFrozen) this.#terminal.resize(columns, rows);
      return;
    }
  }
}
