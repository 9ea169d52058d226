import { StringDecoder } from 'node:string_decoder';
import { ButtonPad } from '../presentation/button-pad.ts';
import type { Size } from '../presentation/fit.ts';
import type { Route } from '../room/plan.ts';
import type { Stop } from '../room/store.ts';
import { withAbort } from '../system/with-abort.ts';
import { Display, isTooSmall } from '../terminal/display.tsx';
import type { RateLimit } from '../terminal/keyboard.ts';
import type { ClassContext, Host } from '../ui/context/host.ts';
import type { Broadcasts } from './broadcast.tsx';
import type { RemoteClient } from './client.ts';
import type { ClientStream } from './client-stream.ts';

/** Enough for a pasted name or a held key, and too little for a flood to slow anybody else. */
const KEY_RATE: RateLimit = { burst: 80, interval: 30, backlog: 512 };
/** In milliseconds: a window that is being dragged is drawn this often. */
const RESIZING: number = 100;

interface ScreenParts {
  readonly host: Host & { readonly inClass: ClassContext };
  readonly broadcasts: Broadcasts;
  readonly interrupt: () => void;
}

/** Puts the full screen on a client's terminal. It returns the way to give the terminal back. */
export function openRemotely(
  { size, page }: RemoteClient & Required<Pick<RemoteClient, 'size'>>,
  stream: ClientStream,
  route: Route,
  { host, broadcasts, interrupt }: ScreenParts,
): Stop {
  const mirror: ClassContext['mirror'] = (shared, room: Size) => {
    const { frames, stop } = broadcasts.subscribe(shared, room, host);
    const stopShowing = display.mirror(frames, shared.isForFew);
    return () => {
      stopShowing();
      stop();
    };
  };
  const terminal = {
    rateLimit: KEY_RATE,
    write: (text: string) => stream.write(text),
    isBehind: () => stream.isBehind(),
    interrupt,
    suspend: () => {},
  };
  const display: Display = new Display(terminal, size.get(), {
    ...host,
    ...withAbort(stream.signal, host),
    inClass: { ...host.inClass, mirror },
    pad: page && new ButtonPad((buttons) => page.tell({ type: 'buttons', ...buttons })),
  });
  const read = async (): Promise<void> => {
    const decoder = new StringDecoder();
    for await (const bytes of stream.input()) display.type(decoder.write(bytes));
  };

  const { classroom, me } = host.inClass;
  const noteScreen = (): void => classroom.noteScreen(me, isTooSmall(size.get()));
  let stopResizing: Stop | undefined;
  const unsubscribe = size.subscribe(() => {
    stopResizing ??= host.clock.whenIdle(RESIZING, () => {
      stopResizing = undefined;
      noteScreen();
      display.resize(size.get());
    });
  });
  // The first frame waits its turn, since a whole class may arrive at once.
  const stopOpening = host.clock.whenIdle(0, () => {
    noteScreen();
    display.open(route);
    read().catch(host.fail);
  });
  stream.on('ready', () => display.paint());
  page?.allowReturn({
    // The classroom keeps a vote, and a seat in a game that is being played.
    isWorthKeeping: () => {
      const { table } = me.place.get();
      if (!table) return me.activity !== undefined;
      const phase = table.get().room?.session.phase;
      return !phase || phase === 'over' || table.seatOf(me) === undefined;
    },
    sleep: () => {
      stopResizing?.();
      stopResizing = undefined;
      me.isAsleep = true;
      classroom.noteScreen(me, true);
    },
    wake: () => {
      me.isAsleep = false;
      display.hide();
      display.resize(size.get());
      display.show();
    },
  });
  return () => {
    unsubscribe();
    stopOpening();
    stopResizing?.();
    display.close();
  };
}
