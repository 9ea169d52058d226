import { graphemes } from '../engine/text.ts';
import { widthOf } from '../presentation/fit.ts';
import type { Clock } from '../room/clock.ts';
import { Interrupted, STATUS } from '../system/ending.ts';
import { type Console, END_OF_INPUT, ordinaryKey } from '../text/console.ts';
import { pauseKeyReader, typedText } from '../text/pauses.ts';
import { Reader, readAhead, textOf } from '../text/reader.ts';
import type { Read } from '../text/waiting.ts';
import type { RemoteClient } from './client.ts';
import type { ClientStream } from './client-stream.ts';

const LONGEST_TYPED: number = 2000;
/** How many keys of a paste are taken before other clients get their turn. */
const KEYS_AT_ONCE: number = 16;

/** What a terminal driver would do: show what is typed, and let backspace take it back. */
async function typedLine(
  nextKey: Console['readKey'],
  stream: ClientStream,
  draft: { text: string },
): Promise<string | undefined> {
  for (
    let key = await nextKey();
    key !== undefined && (key !== END_OF_INPUT || draft.text);
    key = await nextKey()
  ) {
    if (key === '\n') {
      stream.write('\n');
      const { text } = draft;
      draft.text = '';
      return text;
    }
    if (key === '\b' || key === '\x7f') {
      const last = graphemes(draft.text).at(-1) ?? '';
      draft.text = draft.text.slice(0, draft.text.length - last.length);
      stream.write('\b \b'.repeat(widthOf(last)));
    } else if (!/\p{Cc}/u.test(key) && draft.text.length < LONGEST_TYPED) {
      draft.text += key;
      stream.write(key);
    }
  }
  return undefined;
}

export interface ClientConsole extends Console {
  isGone(): boolean;
  /** Whether a pipe has sent text that nothing has asked for yet. */
  hasLinesAhead(): Promise<boolean>;
}

export function clientConsole(
  { size }: RemoteClient,
  stream: ClientStream,
  clock: Clock,
  keepsDraft: boolean = false,
): ClientConsole {
  const wait = (): Promise<void> => new Promise((resolve) => clock.whenIdle(0, resolve));
  const now = (): number => clock.now();
  const interrupt = (): void => stream.end({ status: STATUS.interrupted });
  const reader = new Reader(
    size ? typedText(textOf(readAhead(stream.input(), interrupt)), now) : textOf(stream.input()),
  );
  const write = async (text: string): Promise<void> => {
    stream.write(text);
    await wait();
    while (stream.isBehind() && !stream.closed) await stream.change();
    if (stream.closed) throw new Interrupted();
  };
  let keysTaken = 0;
  const nextKey = async (read: Read, signal?: AbortSignal): Promise<string | undefined> => {
    if (++keysTaken % KEYS_AT_ONCE === 0) await write('');
    signal?.throwIfAborted();
    return read(signal);
  };
  let atPrompt = false;
  // If another's move cut "discard roll" in two, the rest of it would play the card.
  const draft = { text: '' };
  const readLine = async (signal?: AbortSignal): Promise<string | undefined> => {
    atPrompt = true;
    if (!keepsDraft) draft.text = '';
    const read: Read = () => nextKey(() => reader.key(signal), signal);
    return typedLine(read, stream, draft).finally(() => (atPrompt = false));
  };
  const note = (text: string): void => stream.writeError(`${atPrompt ? '\n' : ''}${text}\n`);
  // A client that has stopped reading could otherwise pile these up without end.
  const pauseKey = pauseKeyReader(reader, now, (text) => stream.isBehind() || note(text));
  return {
    write,
    note,
    readLine: (signal) => (size ? readLine(signal) : reader.line(signal)),
    readKey: (signal) => ordinaryKey(() => nextKey(() => pauseKey(signal), signal)),
    isGone: () => stream.closed,
    hasLinesAhead: () => reader.hasTextBy(wait()),
    echoes: size !== undefined,
    interactive: size !== undefined,
    rows: Math.min(size?.get().rows || 24, 200),
  };
}
