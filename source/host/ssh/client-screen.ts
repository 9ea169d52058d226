import { StringDecoder } from 'node:string_decoder';
import type { Stop } from '../../room/store.ts';
import type { Host, Route, School } from '../../ui/host.ts';
import type { Size } from '../../ui/size.ts';
import { Display } from '../terminal/display.tsx';
import type { Ration } from '../terminal/keyboard.ts';
import { until } from '../until.ts';
import type { Broadcasts } from './broadcast.tsx';
import type { Line } from './line.ts';
import type { Caller } from './server.ts';

/** Enough for a pasted name or a held key, and too little for a flood to slow anybody else. */
const RATION: Ration = { burst: 80, interval: 30, backlog: 512 };
/** In milliseconds: a window that is being dragged is drawn this often. */
const RESIZING: number = 100;

export interface ScreenParts {
  readonly host: Host & { readonly school: School };
  readonly broadcasts: Broadcasts;
  readonly interrupt: () => void;
}

/** Puts the full screen on a client's terminal. It returns the way to give the terminal back. */
export function openRemotely(
  { size }: Caller & Required<Pick<Caller, 'size'>>,
  line: Line,
  route: Route,
  { host, broadcasts, interrupt }: ScreenParts,
): Stop {
  const mirror: School['mirror'] = (table, room: Size, spotlit) => {
    const { frames, stop } = broadcasts.tuneIn(table, room, spotlit, host);
    const stopShowing = display.mirror(frames);
    return () => {
      stopShowing();
      stop();
    };
  };
  const terminal = {
    ration: RATION,
    write: (text: string) => line.write(text),
    isBehind: () => line.isBehind(),
    interrupt,
    suspend: () => {},
  };
  const display: Display = new Display(terminal, size.get(), {
    ...host,
    ...until(line.signal, host),
    school: { ...host.school, mirror },
  });
  const read = async (): Promise<void> => {
    const decoder = new StringDecoder();
    for await (const bytes of line.input()) display.type(decoder.write(bytes));
  };

  let stopResizing: Stop | undefined;
  const unsubscribe = size.subscribe(() => {
    stopResizing ??= host.clock.whenIdle(RESIZING, () => {
      stopResizing = undefined;
      display.resize(size.get());
    });
  });
  // The first frame waits its turn, since a whole class may arrive at once.
  const stopOpening = host.clock.whenIdle(0, () => {
    display.open(route);
    read().catch(host.fail);
  });
  line.on('ready', () => display.paint());
  return () => {
    unsubscribe();
    stopOpening();
    stopResizing?.();
    display.close();
  };
}
