import type { Readable } from 'node:stream';

const END_UPDATE: string = '\x1b[?2026l';
const BRAND: string = 'MILEPOST';
/** A control sequence, or a stretch of text. */
const PIECE: RegExp = /\x1b\[([?\d]*);?(\d*)[\d;]*([a-zA-Z])|[^\x1b]+/g;

/**
 * The characters on a terminal, as of its last whole update. It knows only the codes that Milepost writes, and no
 * colours, since a thousand real emulators would take the cores from the server.
 */
export class Screen {
  #rows: string[] = [];
  #unfinished: string = '';
  #lastRow: number = Infinity;
  readonly #listeners: Set<() => void> = new Set();
  #isClosed: boolean = false;

  constructor(output: Readable) {
    output.setEncoding('utf8').on('data', (text: string) => this.#take(text));
    output.on('close', () => {
      this.#isClosed = true;
      this.#tell();
    });
  }

  get text(): string {
    return this.#rows.join('\n');
  }

  /** From now on only the header is kept. Rows are painted from the top, so the rest of an update is not read. */
  followHeader(listener: (header: string) => void): void {
    this.#lastRow = this.#rows.findIndex((row) => row?.includes(BRAND));
    this.#listeners.add(() => listener(this.#rows[this.#lastRow]));
  }

  /** Resolves with the match once it shows, or with nothing if the terminal closes or patience runs out. */
  shows(wanted: RegExp, patience: number = 60_000): Promise<RegExpExecArray | undefined> {
    return new Promise((resolve) => {
      const end = (found?: RegExpExecArray): void => {
        clearTimeout(timer);
        this.#listeners.delete(check);
        resolve(found);
      };
      const check = (): void => {
        const found = wanted.exec(this.#rows[this.#lastRow] ?? this.text);
        if (found || this.#isClosed) end(found ?? undefined);
      };
      const timer = setTimeout(end, patience);
      this.#listeners.add(check);
      check();
    });
  }

  async mustShow(wanted: RegExp): Promise<RegExpExecArray> {
    const found = await this.shows(wanted);
    if (!found) throw new Error(`never saw ${wanted} in:\n${this.text}\n${this.#unfinished}`);
    return found;
  }

  #take(text: string): void {
    const updates = (this.#unfinished + text).split(END_UPDATE);
    this.#unfinished = updates.pop() ?? '';
    for (const update of updates) this.#apply(update);
    if (updates.length > 0) this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }

  #apply(update: string): void {
    let [row, column] = [0, 0];
    PIECE.lastIndex = 0;
    for (let piece = PIECE.exec(update); piece && row <= this.#lastRow; piece = PIECE.exec(update)) {
      const [text, first, second, code] = piece;
      if (code === 'H') [row, column] = [Number(first || 1) - 1, Number(second || 1) - 1];
      else if (code === 'C') column += Number(first || 1);
      else if (code === 'J') this.#rows = [];
      else if (code === 'K') this.#rows[row] = '';
      else if (!code) {
        const old = (this.#rows[row] ?? '').padEnd(column);
        this.#rows[row] = old.slice(0, column) + text + old.slice(column + text.length);
        column += text.length;
      }
    }
  }
}
