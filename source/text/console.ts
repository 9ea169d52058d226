import { fstatSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Flags } from '../commands/request.ts';
import { BYTE_ORDER_MARK } from '../lab/csv-cell.ts';
import { KEYS } from '../presentation/keys.ts';
import { pauseKeyReader, typedText } from './pauses.ts';
import { Reader, readAhead, textOf } from './reader.ts';

/** Ctrl+D. */
export const END_OF_INPUT: string = '\x04';

/** In milliseconds: how long output may go on before signals and saving get their turn. */
const LONGEST_RUN: number = 5;

/** Line-by-line input and output: this process's own, or an SSH client's. */
export interface Console {
  /** Resolves when the reader is ready for more. */
  write(text: string): Promise<void>;
  /** A line on standard error. */
  note(text: string): void;
  /** Undefined at the end of the input. A client's read can be aborted, and then rejects. */
  readLine(signal?: AbortSignal): Promise<string | undefined>;
  readKey(signal?: AbortSignal): Promise<string | undefined>;
  /** Whether the input is a terminal, which shows what is typed. */
  readonly echoes: boolean;
  /** Whether input and output are both terminals. */
  readonly interactive: boolean;
  readonly rows: number;
}

/** In raw mode Ctrl+D and Ctrl+Z arrive as keys, and must still do what they do at a prompt. */
export async function ordinaryKey(
  read: Console['readKey'],
  suspend?: () => unknown,
): Promise<string | undefined> {
  const key = await read();
  if (key === undefined || key === END_OF_INPUT) return undefined;
  if (!KEYS.suspend.keys.includes(key)) return key;
  suspend?.();
  return ordinaryKey(read, suspend);
}

function isOutputNewFile(): boolean {
  const output = fstatSync(1);
  return output.isFile() && output.size === 0;
}

export function ownConsole({ csv }: Flags): Console {
  const { stdout, stderr } = process;
  // Node takes milliseconds to open standard input, which a game with nothing to ask need not pay.
  const input = (): AsyncIterable<Buffer> =>
    isatty(0) ? readAhead(process.stdin, () => process.emit('SIGINT')) : process.stdin;
  const text = textOf({ [Symbol.asyncIterator]: () => input()[Symbol.asyncIterator]() });
  const now = (): number => performance.now();
  const note = (line: string): unknown => stderr.write(`${line}\n`);
  const reader = new Reader(isatty(0) ? typedText(text, now) : text);
  const pauseKey = pauseKeyReader(reader, now, note);

  const rawKey = async (): Promise<string | undefined> => {
    process.stdin.setRawMode(true);
    const key = await pauseKey();
    process.stdin.setRawMode(false);
    return key;
  };
  let runningSince = Date.now();
  const write = async (text: string): Promise<void> => {
    const marked = csv && text && isOutputNewFile() ? BYTE_ORDER_MARK + text : text;
    await new Promise<void>((resolve) => stdout.write(marked, (error) => error || resolve()));
    // A write that is taken at once, as by a terminal or a file, calls back without a turn of the event loop.
    if (Math.abs(Date.now() - runningSince) < LONGEST_RUN) return;
    await setImmediate();
    runningSince = Date.now();
  };
  const suspend = (): unknown => process.platform === 'win32' || process.kill(0, 'SIGTSTP');
  return {
    write,
    note,
    readLine: () => reader.line(),
    readKey: () => ordinaryKey(rawKey, suspend),
    echoes: isatty(0),
    interactive: isatty(0) && isatty(1),
    rows: stdout.rows || 24,
  };
}
