import { rename, rm } from 'node:fs/promises';
import { InputError } from '../../engine/errors.ts';
import type { Saved } from '../../engine/record.ts';
import { printable } from '../../engine/text.ts';
import { GAMES } from '../../games/index.ts';
import { readInput } from '../../system/files.ts';
import { stampOf } from '../entries.ts';
import { LARGEST_RECORD_MB } from '../write.ts';

export async function openRecord(path: string): Promise<Saved> {
  const text = await readInput(path, LARGEST_RECORD_MB);
  const { readRecord } = await import('../../engine/record-reader.ts');
  try {
    return await readRecord(text, GAMES);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot open ${printable(path)}: ${error.message.replace(/(?<![.?])$/, '.')}`);
  }
}

/** One of the save folder's files. It notices when somebody else has written there, and then leaves it alone. */
export class RecordFile {
  readonly path: string;
  readonly #stamp: string | undefined;

  /** Takes the file as it stands now. */
  constructor(path: string) {
    this.path = path;
    this.#stamp = stampOf(path);
  }

  #isAsTaken(): boolean {
    return this.#stamp !== undefined && this.#stamp === stampOf(this.path);
  }

  async moveTo(path: string): Promise<void> {
    if (this.#isAsTaken()) await rename(this.path, path);
  }

  async remove(): Promise<void> {
    if (this.#isAsTaken()) await rm(this.path, { force: true });
  }
}
