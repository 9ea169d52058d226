import { PassThrough, Writable } from 'node:stream';
import { render } from 'ink';
import { App } from '../../source/ui/app.tsx';
import type { Mount } from '../scenes.ts';

/** Milepost's own screens, drawn by Ink as it comes. */
export const mountStock: Mount = (host, route, size, write, animating) => {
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
    stdout: Object.assign(stdout, size, { isTTY: true }) as unknown as NodeJS.WriteStream,
    stdin: stdin as unknown as NodeJS.ReadStream,
    patchConsole: false,
    maxFps: animating ? 1000 : undefined,
  });
  return { press: (key) => stdin.write(key), close: () => unmount() };
};
