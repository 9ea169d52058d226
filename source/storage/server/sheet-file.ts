import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readText } from '../../system/files.ts';
import { statusOf } from '../entries.ts';
import { replaceFile } from '../replace.ts';
import { makeOwnFolder } from '../write.ts';
import { csvLines, writeCsv } from './csv.ts';
import { readFolderFile, writeFolderFile } from './folder-file.ts';
import {
  gameKey,
  type Row,
  readSheet,
  type Sheet,
  type SheetName,
  withGames,
  withPeople,
  withVotes,
} from './sheets.ts';

const LARGEST_SHEET_MB: number = 200;

/** Rows as they should be. Carrying an order out twice changes nothing. */
export type SheetOrder =
  | { readonly sheet: 'games'; readonly rows: readonly Row[] }
  | { readonly sheet: 'votes'; readonly rows: readonly Row[]; readonly asked: readonly string[] }
  | {
      readonly sheet: 'people';
      readonly lessons: readonly { readonly began: number; readonly rows: readonly Row[] }[];
    };

function padded(rows: readonly Row[], { length }: Row): Row[] {
  return rows.map((row) => [...row, ...Array<string>(Math.max(0, length - row.length)).fill('')]);
}

/** One of a class's sheets. The rows that no order names may be an earlier lesson's, or as a spreadsheet has left them. */
export class SheetFile {
  readonly #path: string;
  /** What games.csv held when it was last written. While nobody else has touched it, new games go on its end. */
  #written?: { readonly head: Row; readonly keys: Set<string>; stamp: string };

  constructor(path: string) {
    this.#path = path;
  }

  async carryOut(order: SheetOrder): Promise<void> {
    if (order.sheet === 'games') return this.#writeGames(order.rows);
    if (order.sheet === 'people') {
      for (const { began, rows } of order.lessons) await this.#writePeople(began, rows);
      return;
    }
    const { head, rows } = this.#read('votes');
    await this.#write({ head, rows: withVotes(rows, order.rows, order.asked) });
  }

  async #writeGames(wanted: readonly Row[]): Promise<void> {
    const written = this.#written;
    this.#written = undefined;
    const keys = wanted.map(gameKey);
    if (written?.stamp === this.#stamp() && !keys.some((key) => written.keys.has(key))) {
      await this.#append(csvLines(padded(wanted, written.head)));
      for (const key of keys) written.keys.add(key);
      this.#written = { ...written, stamp: this.#stamp() };
      return;
    }
    const { head, rows } = this.#read('games', csvLines(wanted));
    const all = withGames(rows, wanted);
    await this.#write({ head, rows: all });
    this.#written = { head, keys: new Set(all.map(gameKey)), stamp: this.#stamp() };
  }

  /** What the rows were is on the disk before they change, so that no crash can add a lesson twice. */
  async #writePeople(lesson: number, wanted: readonly Row[]): Promise<void> {
    const folder = dirname(this.#path);
    const found = readFolderFile(folder);
    const isLatest = found.lessons.at(-1) === lesson;
    // A later lesson has built on this one's totals.
    if (!isLatest && found.lessons.includes(lesson)) return;
    const begun = isLatest ? found : { ...found, lessons: [...found.lessons, lesson], before: {} };
    const { head, rows: old } = this.#read('people');
    const { rows, totals } = withPeople(old, wanted, begun);
    if (!isDeepStrictEqual({ ...begun, ...totals }, found))
      await writeFolderFile(folder, { ...begun, ...totals });
    await this.#write({ head, rows });
  }

  /** A last line that is only the start of one `coming` was cut short by a crash. */
  #read(name: SheetName, coming: string = ''): Sheet {
    const text = existsSync(this.#path) ? readText(this.#path, LARGEST_SHEET_MB) : '';
    const end = text.lastIndexOf('\n') + 1;
    const isCut = end > 0 && `\n${coming}`.includes(`\n${text.slice(end)}`);
    return readSheet(name, isCut ? text.slice(0, end) : text);
  }

  async #write({ head, rows }: Sheet): Promise<void> {
    await makeOwnFolder(dirname(this.#path));
    await replaceFile(this.#path, writeCsv([head, ...padded(rows, head)]), 0o600);
  }

  async #append(text: string): Promise<void> {
    const file = await open(this.#path, 'a');
    try {
      await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
  }

  #stamp(): string {
    const status = statusOf(this.#path);
    return [status?.ino, status?.size, status?.mtimeMs].join();
  }
}
