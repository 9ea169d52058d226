import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { type Instance, render } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../ui/size.ts';

// Chalk's depth is one setting for the whole process. Each terminal's theme chooses within it.
chalk.level = 2;

const CURSOR_SWITCH: RegExp = /^\x1b\[\?25[hl]$/;

/** As much of a terminal's input as Ink uses. */
class Input extends EventEmitter {
  readonly isTTY: boolean = true;
  #key: string | null = null;
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}

  read(): string | null {
    const key = this.#key;
    this.#key = null;
    return key;
  }

  give(key: string): void {
    this.#key = key;
    this.emit('readable');
  }
}

/** An Ink app that draws into memory. In debug mode Ink hands over each whole frame, even with CI set. */
export class Surface {
  readonly #input: Input = new Input();
  readonly #output: EventEmitter & { columns: number; write(text: string): void };
  readonly #draw: (size: Size) => ReactNode;
  readonly #ink: Instance;
  #element: ReactNode;
  #closed: boolean = false;

  constructor(draw: (size: Size) => ReactNode, size: Size, onFrame: (text: string, columns: number) => void) {
    this.#draw = draw;
    this.#element = draw(size);
    this.#output = Object.assign(new EventEmitter(), {
      columns: size.columns,
      write: (text: string): void => {
        if (text && !this.#closed && !CURSOR_SWITCH.test(text)) onFrame(text, this.#output.columns);
      },
    });
    const output = this.#output as unknown as NodeJS.WriteStream;
    this.#ink = render(this.#element, {
      stdin: this.#input as unknown as NodeJS.ReadStream,
      stdout: output,
      stderr: output,
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
  }

  /** When this returns, the key has had its whole effect: a new render flushes what React had put off. */
  press(key: string): void {
    this.#input.give(key);
    if (!this.#closed) this.#ink.rerender(this.#element);
  }

  resize(size: Size): void {
    this.#output.columns = size.columns;
    this.#element = this.#draw(size);
    this.#ink.rerender(this.#element);
  }

  close(): void {
    this.#closed = true;
    this.#ink.unmount();
  }
}
