import { PassThrough } from 'node:stream';
import { InputError } from '../engine/errors.ts';
import { grouped } from '../engine/text.ts';
import { KEYS, PASTED } from '../presentation/keys.ts';
import { decoder } from '../system/encodings.ts';
import { type Abortable, abortable } from './waiting.ts';

const LONGEST_LINE: number = 65_536;
const MOST_AHEAD: number = 16_384;

/** Bytes as text, in whatever encoding the first of them show. */
export async function* textOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decode = decoder();
  for await (const chunk of bytes) yield decode(chunk);
}

/** Reads text by the line or by the character. CR, LF and CRLF are each one \n. */
export class Reader {
  readonly #chunks: AsyncIterator<string>;
  /** It outlives a read that is aborted, so that no input is lost. */
  #coming?: Abortable<IteratorResult<string>>;
  #text: string = '';
  #afterReturn: boolean = false;

  constructor(chunks: AsyncIterator<string>) {
    this.#chunks = chunks;
  }

  async #more(signal?: AbortSignal): Promise<boolean> {
    this.#coming ??= abortable(this.#chunks.next());
    const { value, done } = await this.#coming(signal);
    this.#coming = undefined;
    if (done) return false;
    const chunk = this.#afterReturn ? value.replace(/^\n/, '') : value;
    this.#afterReturn = value.endsWith('\r');
    this.#text += chunk.replace(/\r\n?/g, '\n').replace(/\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)/g, '');
    return true;
  }

  /** Whether there is text to read, before `deadline` resolves. */
  async hasTextBy(deadline: Promise<void>): Promise<boolean> {
    const control = new AbortController();
    void deadline.then(() => control.abort());
    // A read that has failed fails again at the next line.
    return this.#text !== '' || this.#more(control.signal).catch(() => false);
  }

  /** Undefined at the end of the input. */
  async line(signal?: AbortSignal): Promise<string | undefined> {
    while (!this.#text.includes('\n') && this.#text.length <= LONGEST_LINE && (await this.#more(signal)));
    if (this.#text === '') return undefined;
    const [line] = this.#text.split('\n', 1);
    if (line.length > LONGEST_LINE)
      throw new InputError(
        `a line of input is longer than the limit of ${grouped(LONGEST_LINE)} characters.`,
      );
    this.#text = this.#text.slice(line.length + 1);
    return line.replaceAll(PASTED, '');
  }

  /** All that has come and is not yet read, once there is any. It is empty at the end of the input. */
  async waiting(signal?: AbortSignal): Promise<string> {
    while (this.#text === '' && (await this.#more(signal)));
    return this.#text;
  }

  discard(): void {
    this.#text = '';
  }

  async key(signal?: AbortSignal): Promise<string | undefined> {
    const [key] = await this.waiting(signal);
    this.#text = this.#text.slice(key?.length);
    return key;
  }
}

/** Reads a terminal ahead, so that Ctrl+C works while nothing is being asked for. A flood is cut short. */
export function readAhead(input: AsyncIterable<Buffer>, interrupt: () => void): AsyncIterable<Buffer> {
  const ahead = new PassThrough();
  const read = async (): Promise<void> => {
    for await (const bytes of input) {
      if (bytes.includes(KEYS.interrupt.keys[0])) interrupt();
      else if (!ahead.writableNeedDrain) ahead.write(bytes.subarray(0, MOST_AHEAD));
    }
  };
  // A terminal that fails has no more input either.
  const end = (): unknown => ahead.end();
  read().then(end, end);
  return ahead;
}
