import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Warn } from '../engine/errors.ts';
import type { Mark } from '../engine/marks.ts';
import { printable } from '../engine/text.ts';
import { BYTE_ORDER_MARK, csvCell } from '../lab/csv-cell.ts';
import { distinctNames, safeFileName } from '../storage/file-names.ts';
import { ResultsFolder } from '../storage/local/results-folder.ts';
import type { Fields } from '../storage/versioned.ts';
import { causeOf } from '../system/causes.ts';
import { lines } from '../text/formats/format.ts';

const SHEET: string = 'marks.csv';
const FEEDBACK: string = 'feedback';
const HEADS: string = 'name,id,status,points,late,mistakes,message';

type Student = Pick<Mark, 'name' | 'id'>;

export function feedbackNames(students: readonly Student[]): string[] {
  return distinctNames(students, safeFileName).map(({ name }) => `${name}.txt`);
}

function rowOf({ name, id, status, points, isLate, mistakes, message }: Mark): string {
  const cells = [printable(name), printable(id), status, points, String(isLate), mistakes.length, message];
  return cells.map(csvCell).join(',');
}

/** The files of `--out`, which are written as the marks come. */
export class MarkFiles {
  readonly #top: string;
  readonly #folder: ResultsFolder;
  readonly #names: readonly string[];
  readonly #warn: Warn;

  private constructor(top: string, folder: ResultsFolder, students: readonly Student[], warn: Warn) {
    this.#top = top;
    this.#folder = folder;
    this.#names = feedbackNames(students);
    this.#warn = warn;
    this.#save(FEEDBACK, (path) => mkdirSync(path));
    this.#save(SHEET, (path) => writeFileSync(path, BYTE_ORDER_MARK + lines([HEADS])));
  }

  /** It throws an InputError before anybody is marked. */
  static async open(
    top: string,
    students: readonly Student[],
    about: Fields,
    warn: Warn,
  ): Promise<MarkFiles> {
    return new MarkFiles(
      top,
      await ResultsFolder.open(top, { about, files: [SHEET, FEEDBACK] }),
      students,
      warn,
    );
  }

  addFeedback(student: number, { feedback }: Mark): void {
    this.#save(join(FEEDBACK, this.#names[student]), (path) => writeFileSync(path, lines(feedback)));
  }

  addRow(mark: Mark): void {
    this.#save(SHEET, (path) => appendFileSync(path, lines([rowOf(mark)])));
  }

  /** It gives the sheet's path, and the folder that earlier results were moved to. */
  async finish(): Promise<{ sheet: string; earlier?: string }> {
    try {
      return { earlier: await this.#folder.publish(), sheet: join(this.#top, SHEET) };
    } catch (error) {
      this.#warn(`Cannot finish saving: ${causeOf(error)}.`);
      return { sheet: join(this.#folder.draft, SHEET) };
    }
  }

  /** Leaves the earlier results where they are. */
  discard(): void {
    rmSync(this.#folder.draft, { recursive: true, force: true });
  }

  /** A full disk must not stop the marking, whose results are printed too. */
  #save(name: string, write: (path: string) => void): void {
    try {
      write(join(this.#folder.draft, name));
    } catch (error) {
      this.#warn(`Cannot save to ${printable(this.#folder.draft)}: ${causeOf(error)}.`);
    }
  }
}
