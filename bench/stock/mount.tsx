import { PassThrough, Writable } from 'node:stream';
import { render } from 'ink';
import { App } from '../../source/ui/app.tsx';
import type { Mount } from '../scenes.ts';

/** Ink clears the screen for any frame as tall as the terminal, so drawing only what changed takes a spare row. */
const mountInk =
  (incrementalRendering: boolean): Mount =>
  (host, route, size, write, animating) => {
    const rows = incrementalRendering ? size.rows + 1 : size.rows;
    const stdout = new Writable({
      decodeStrings: false,
      write: (text: string, _, done) => {
        write(text);
        done();
      },
    });
    const nothing = (): void => {};
    const stdin = Object.assign(new PassThrough(), {
      isTTY: true,
      setRawMode: nothing,
      ref: nothing,
      unref: nothing,
    });
    const { unmount } = render(<App host={host} size={size} start={route} />, {
      stdout: Object.assign(stdout, size, { isTTY: true, rows }) as unknown as NodeJS.WriteStream,
      stdin: stdin as unknown as NodeJS.ReadStream,
      patchConsole: false,
      incrementalRendering,
      maxFps: animating ? 1000 : undefined,
    });
    return { press: (key) => stdin.write(key), close: () => unmount() };
  };

/** Milepost's own screens, drawn by Ink as it comes, and by Ink at its most frugal. */
export const mountStock: Mount = mountInk(false);
export const mountIncremental: Mount = mountInk(true);
