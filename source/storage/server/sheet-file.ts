import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { fieldsIn } from '../../engine/record-json.ts';
import { readText } from '../../system/files.ts';
import { stampOf } from '../entries.ts';
import { replaceFile } from '../replace.ts';
import { writeVersioned } from '../versioned.ts';
import { LARGEST_RECORD_MB, makeOwnFolder, writeOwn } from '../write.ts';
import {
  csvLines,
  gameKey,
  type Row,
  readSheet,
  type Sheet,
  type SheetName,
  type Totals,
  withGames,
  withPeople,
  withVotes,
  writeCsv,
} from './sheets.ts';

const VERSION: number = 2;
/** The version has a file of its own, which leaves the sheets nothing but their columns. */
const FOLDER_FILE: string = 'milepost-class.json';

/** What a class's folder says of itself. The totals are those of the last of its lessons. */
interface FolderFile extends Totals {
  /** When each began. */
  readonly lessons: readonly number[];
}

const EMPTY: FolderFile = { lessons: [], before: {}, numbers: [] };

const schema: z.ZodType<FolderFile> = z.object({
  lessons: z.array(z.number()),
  // Not z.record, which would drop a student called __proto__.
  before: z.custom<Totals['before']>(
    (value) => z.array(z.array(z.string()).nullable()).safeParse(Object.values(Object(value))).success,
  ),
  numbers: z.array(z.string()),
});

/** It throws for a folder that a newer Milepost made. Version 1 holds nothing but its version. */
export function readFolderFile(folder: string): FolderFile {
  const path = join(folder, FOLDER_FILE);
  const fields = existsSync(path) ? fieldsIn(readText(path, LARGEST_RECORD_MB)) : undefined;
  if (Number(fields?.version) > VERSION) throw new Error('a newer Milepost made that folder');
  return schema.safeParse(fields).data ?? EMPTY;
}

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
  #written?: { readonly head: Row; readonly keys: Set<string>; stamp?: string };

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
    if (
      written?.stamp &&
      written.stamp === stampOf(this.#path) &&
      !keys.some((key) => written.keys.has(key))
    ) {
      await this.#append(csvLines(padded(wanted, written.head)));
      for (const key of keys) written.keys.add(key);
      this.#written = { ...written, stamp: stampOf(this.#path) };
      return;
    }
    const { head, rows } = this.#read('games', csvLines(wanted));
    const all = withGames(rows, wanted);
    await this.#write({ head, rows: all });
    this.#written = { head, keys: new Set(all.map(gameKey)), stamp: stampOf(this.#path) };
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
      await writeOwn(join(folder, FOLDER_FILE), writeVersioned(VERSION, { ...begun, ...totals }));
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
}
