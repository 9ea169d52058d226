import { statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { InputError } from '../../../engine/errors.ts';
import { looksLikeRecord, type Saved } from '../../../engine/record.ts';
import { printable } from '../../../engine/text.ts';
import { GAMES } from '../../../games/index.ts';
import { readInput } from '../../files.ts';
import { checkWritable, LARGEST_RECORD_MB, writeAtomically } from '../write.ts';

export async function openRecord(path: string): Promise<Saved> {
  const text = await readInput(path, LARGEST_RECORD_MB);
  const { readRecord } = await import('../../../engine/record-reader.ts');
  try {
    return await readRecord(text, GAMES);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot open ${printable(path)}: ${error.message.replace(/(?<![.?])$/, '.')}`);
  }
}

function stampOf(path: string): string | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  return found && `${found.ino} ${found.size} ${found.mtimeMs}`;
}

/** A file that holds one game. It notices when somebody else has written there, and then leaves it alone. */
export class RecordFile {
  readonly path: string;
  #stamp: string | undefined;

  /** Takes the file as it stands now. */
  constructor(path: string) {
    this.path = path;
    this.#stamp = stampOf(path);
  }

  /** A file that the user named. It throws an InputError rather than replace anything but a record. */
  static named(path: string): RecordFile {
    checkWritable(path, 'a Milepost record', looksLikeRecord);
    return new RecordFile(path);
  }

  #isOurs(): boolean {
    return [undefined, this.#stamp].includes(stampOf(this.path));
  }

  async write(text: string): Promise<void> {
    if (!this.#isOurs()) throw new Error('another program has written to it');
    await writeAtomically(this.path, text);
    this.#stamp = stampOf(this.path);
  }

  /** It leaves a file that is gone, or that somebody else has written. */
  async moveTo(path: string): Promise<void> {
    if (this.#stamp !== undefined && this.#stamp === stampOf(this.path)) await rename(this.path, path);
  }

  async remove(): Promise<void> {
    if (this.#isOurs()) await rm(this.path, { force: true });
  }
}
