import { Display } from '../source/terminal/display.tsx';
import { UNLIMITED } from '../source/terminal/keyboard.ts';
import type { Mount } from './scenes.ts';

export const mountOurs: Mount = (host, route, size, write) => {
  const display = new Display(
    { rateLimit: UNLIMITED, write, isBehind: () => false, interrupt: host.quit, suspend: () => {} },
    size,
    host,
  );
  display.open(route);
  return { press: (key) => display.type(key), close: () => display.close() };
};
