import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, render } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../presentation/size.ts';
import { ErrorBoundary } from './error-boundary.tsx';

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

export interface SurfaceParts {
  readonly draw: (size: Size) => ReactNode;
  readonly onFrame: (text: string, columns: number) => void;
  readonly fail: (error: unknown) => void;
}

/**
 * An Ink app that draws into memory. In debug mode Ink hands over each whole frame, even with CI set.
 * All surfaces share one reconciler, which an exception in a commit stops for good. So frames and faults
 * are only noted there, and passed on afterwards.
 */
export class Surface {
  readonly #input: Input = new Input();
  readonly #output: EventEmitter & { columns: number; write(text: string): void };
  readonly #parts: SurfaceParts;
  readonly #ink: Instance;
  #element: ReactNode;
  #frame?: [text: string, columns: number];
  #closed: boolean = false;

  constructor(size: Size, parts: SurfaceParts) {
    this.#parts = parts;
    this.#output = Object.assign(new EventEmitter(), {
      columns: size.columns,
      write: (text: string): void => {
        if (!text || CURSOR_SWITCH.test(text)) return;
        if (!this.#frame) queueMicrotask(() => this.#passFrameOn());
        this.#frame = [text, this.#output.columns];
      },
    });
    const output = this.#output as unknown as NodeJS.WriteStream;
    // An empty box comes first, as the only way to reach Ink's root.
    this.#ink = render(<Box ref={(box) => this.#guard(box?.parentNode)} />, {
      stdin: this.#input as unknown as NodeJS.ReadStream,
      stdout: output,
      stderr: output,
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    this.resize(size);
  }

  /** When this returns, the key has had its whole effect: a new render flushes what React had put off. */
  press(key: string): void {
    this.#input.give(key);
    this.#render();
  }

  resize(size: Size): void {
    this.#output.columns = size.columns;
    this.#element = (
      <ErrorBoundary onFault={(error) => this.#report(error)}>{this.#parts.draw(size)}</ErrorBoundary>
    );
    this.#render();
  }

  close(): void {
    this.#closed = true;
    // Ink draws once more as it unmounts, unguarded, so it is left nothing to draw.
    this.#ink.rerender(null);
    this.#ink.unmount();
  }

  #render(): void {
    if (!this.#closed) this.#ink.rerender(this.#element);
    this.#passFrameOn();
  }

  #passFrameOn(): void {
    const frame = this.#frame;
    this.#frame = undefined;
    if (frame && !this.#closed) this.#attempt(() => this.#parts.onFrame(...frame));
  }

  /** Ink lays out and draws inside the commit, where no error boundary reaches. */
  #guard(root: DOMElement | undefined): void {
    if (!root) return;
    for (const name of ['onComputeLayout', 'onRender'] as const) {
      const step = root[name];
      if (step) root[name] = () => this.#attempt(step);
    }
  }

  #attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.#report(error);
    }
  }

  #report(error: unknown): void {
    queueMicrotask(() => this.#parts.fail(error));
  }
}
