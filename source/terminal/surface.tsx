import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, render } from 'ink';
import type { ReactNode } from 'react';
import reconciler from '../../node_modules/ink/build/reconciler.js';
import type { Size } from '../presentation/fit.ts';
import type { Grid } from '../ui/graphics/grid.ts';
import type { Backdrop } from '../ui/theme/theme.ts';
import { compose } from './compose.ts';
import { ErrorBoundary } from './error-boundary.tsx';

// Chalk's depth is one setting for the whole process. Each terminal's theme chooses within it.
chalk.level = 2;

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
  readonly backdrop: () => Backdrop | undefined;
  readonly onFrame: (frame: Grid) => void;
  readonly fail: (error: unknown) => void;
}

/**
 * An Ink app whose frames are grids. All surfaces share one reconciler, which an exception in a commit stops
 * for good. So a commit is only noted, and the frame is laid out and composed afterwards, once for all that came together.
 */
export class Surface {
  readonly #input: Input = new Input();
  readonly #output: EventEmitter & { columns: number };
  readonly #parts: SurfaceParts;
  readonly #ink: Instance;
  #frameOf?: () => Grid;
  #hasChanged: boolean = false;
  #closed: boolean = false;

  constructor(size: Size, parts: SurfaceParts) {
    this.#parts = parts;
    this.#output = Object.assign(new EventEmitter(), { columns: size.columns, write: () => {} });
    const output = this.#output as unknown as NodeJS.WriteStream;
    // An empty box comes first, as the only way to reach Ink's root.
    this.#ink = render(<Box ref={(box) => this.#takeOver(box?.parentNode)} />, {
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

  /** When this returns, the key has had its whole effect. Ink's `rerender` would see to that too, but renders every box and text again. */
  press(key: string): void {
    this.answer(() => this.#input.give(key));
  }

  /** Draws at once whatever `act` changes. */
  answer(act: () => void): void {
    reconciler.flushSyncFromReconciler(act);
    this.#passFrameOn();
  }

  resize(size: Size): void {
    if (this.#closed) return;
    this.#output.columns = size.columns;
    this.#ink.rerender(
      <ErrorBoundary onFault={(error) => this.#report(error)}>{this.#parts.draw(size)}</ErrorBoundary>,
    );
    this.#passFrameOn();
  }

  close(): void {
    this.#closed = true;
    // Ink draws once more as it unmounts, unguarded, so it is left nothing to draw.
    this.#ink.rerender(null);
    this.#ink.unmount();
  }

  #passFrameOn(): void {
    const frameOf = this.#hasChanged && !this.#closed && this.#frameOf;
    this.#hasChanged = false;
    if (frameOf) this.#attempt(() => this.#parts.onFrame(frameOf()));
  }

  #takeOver(root: DOMElement | undefined): void {
    if (!root) return;
    const layOut = root.onComputeLayout;
    this.#frameOf = () => {
      if (root.yogaNode?.isDirty() || root.yogaNode?.getComputedWidth() !== this.#output.columns) layOut?.();
      return compose(root, this.#output.columns, this.#parts.backdrop());
    };
    root.onComputeLayout = undefined;
    root.onRender = () => {
      if (!this.#hasChanged) queueMicrotask(() => this.#passFrameOn());
      this.#hasChanged = true;
    };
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
