import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Warn } from '../../engine/errors.ts';
import { carriesOn, looksLikeRecord } from '../../engine/record.ts';
import { printable } from '../../engine/text.ts';
import { readText } from '../../system/files.ts';
import { stampOf } from '../entries.ts';
import { exclusively } from '../locks.ts';
import { targetOf } from '../replace.ts';
import { checkWritable, LARGEST_RECORD_MB, unsaved, writeAtomically } from '../write.ts';
import type { SaveFolder } from './save-folder.ts';

/** A file that the user named for a game. Any other game that it holds is kept before it is replaced. */
export class NamedFile {
  readonly path: string;
  readonly #saveFolder: SaveFolder;
  readonly #warn: Warn;
  /** The file's stamp when it was last known to hold this game. */
  #stamp: string | undefined;
  readonly #told: Set<string> = new Set();

  /** It throws an InputError rather than replace anything but a record. */
  constructor(path: string, saveFolder: SaveFolder, warn: Warn, stamp?: string) {
    this.path = path;
    this.#saveFolder = saveFolder;
    this.#warn = warn;
    this.#stamp = stamp;
    this.#check();
  }

  async write(record: string): Promise<void> {
    try {
      await exclusively(targetOf(this.path), () => this.#replace(record));
    } catch (error) {
      throw unsaved(this.path, error);
    }
  }

  #check(): void {
    checkWritable(this.path, 'a Milepost record', looksLikeRecord);
  }

  async #replace(record: string): Promise<void> {
    const isAnothers = ![undefined, this.#stamp].includes(stampOf(this.path));
    if (isAnothers) await this.#keepOther(record);
    await writeAtomically(this.path, record);
    // Whoever took the file from this game has kept the game as it was then.
    if (isAnothers && this.#stamp) await this.#saveFolder.dropReplacedCopiesOf(record);
    this.#stamp = stampOf(this.path);
  }

  async #keepOther(record: string): Promise<void> {
    this.#check();
    const other = readText(this.path, LARGEST_RECORD_MB);
    if (other === '' || carriesOn(record, other)) return;
    const source = { path: targetOf(this.path), changed: statSync(this.path).mtimeMs };
    const kept = await this.#saveFolder.adopt(other, source).catch(() => this.#keepBeside(other));
    if (this.#told.has(kept)) return;
    this.#told.add(kept);
    this.#warn(`The game that was in ${printable(this.path)} is kept as ${printable(kept)}`);
  }

  /** For a user whose save folder cannot be written. */
  async #keepBeside(other: string): Promise<string> {
    const path = resolve(dirname(this.path), this.#saveFolder.replacedName());
    await writeAtomically(path, other, statSync(this.path).mode);
    return path;
  }
}
