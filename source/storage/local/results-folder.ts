import { lstatSync, mkdirSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { printable } from '../../engine/text.ts';
import { causeOf } from '../../system/causes.ts';
import { readText } from '../../system/files.ts';
import { datedName, isoTime } from '../dates.ts';
import { entriesIn, removeIfEmpty } from '../entries.ts';
import { exclusively } from '../locks.ts';
import { type Fields, readVersioned, writeVersioned } from '../versioned.ts';
import { LARGEST_RECORD_MB, writeAtomically } from '../write.ts';

const VERSION: number = 1;
const MANIFEST: string = 'milepost-results.json';

/** What one run wrote. It travels with its files, and has whatever else its command says of the run. */
interface Manifest {
  /** The dated subfolder that the files are in whenever they are not the latest. */
  readonly folder: string;
  readonly files: readonly string[];
}

export interface Run {
  /** For whoever opens the folder: the command, and what it was given. */
  readonly about: Fields;
  /** The names of the files that it writes. */
  readonly files: readonly string[];
  /** Tells the command's own files, by name and content, in a folder that has no manifest. */
  readonly wrote?: (name: string, read: () => string) => boolean;
}

function isName(value: unknown): boolean {
  return typeof value === 'string' && value === basename(value) && !/^\.{0,2}$/.test(value);
}

function isManifest(fields: object): fields is Manifest {
  const { folder, files } = fields as Fields;
  return isName(folder) && Array.isArray(files) && files.every(isName);
}

function has(folder: string, name: string): boolean {
  return lstatSync(join(folder, name), { throwIfNoEntry: false }) !== undefined;
}

function move(names: readonly string[], from: string, to: string): void {
  for (const name of names) if (has(from, name)) renameSync(join(from, name), join(to, name));
}

/**
 * The folder of `--out`. A run writes in a dated subfolder of its own, and changes places with the earlier results
 * only at its end. Files are moved and never replaced, so the top holds those of one run, whenever it is killed.
 */
export class ResultsFolder {
  readonly #top: string;
  readonly #run: Run;
  #own: string = '';

  private constructor(top: string, run: Run) {
    this.#top = top;
    this.#run = run;
  }

  /** It throws an InputError if the results could not be published. */
  static async open(top: string, run: Run): Promise<ResultsFolder> {
    const results = new ResultsFolder(top, run);
    try {
      mkdirSync(top, { recursive: true });
      await exclusively(join(top, MANIFEST), () => results.#begin());
      return results;
    } catch (error) {
      throw new InputError(`cannot save to the folder ${printable(top)}: ${causeOf(error)}.`);
    }
  }

  /** Where the run's files are until they are published. */
  get draft(): string {
    return join(this.#top, this.#own);
  }

  /** Brings the run's files to the top. It gives the subfolder that the earlier results went to, if there were any. */
  publish(): Promise<string | undefined> {
    return exclusively(join(this.#top, MANIFEST), async () => {
      const earlier = this.#earlier();
      const archived = earlier && (await this.#archive(earlier));
      this.#checkRoom();
      // The manifest comes first and goes last, so the next run finds all that a killed one left at the top.
      move([MANIFEST, ...this.#run.files], this.draft, this.#top);
      removeIfEmpty(this.draft);
      return archived;
    });
  }

  async #begin(): Promise<void> {
    const { about, files } = this.#run;
    const now = Date.now();
    this.#own = this.#newFolder(now, this.#earlier()?.folder);
    mkdirSync(this.draft);
    const manifest = { ...about, started: isoTime(now), folder: this.#own, files };
    await writeAtomically(join(this.draft, MANIFEST), writeVersioned(VERSION, manifest));
  }

  /** The results at the top. It throws if any other file is in this run's way. */
  #earlier(): Manifest | undefined {
    const earlier = has(this.#top, MANIFEST) ? this.#manifest() : this.#unlisted();
    this.#checkRoom(earlier?.files);
    return earlier;
  }

  #checkRoom(leaving: readonly string[] = []): void {
    // On some disks, "Ann" and "ann" are one file.
    const gone = new Set(leaving.map((name) => name.toLowerCase()));
    const other = this.#run.files.find((name) => has(this.#top, name) && !gone.has(name.toLowerCase()));
    if (other)
      throw new Error(`${other} is there, and Milepost did not write it. Move it, or choose another folder`);
  }

  #manifest(): Manifest {
    const found = readVersioned(join(this.#top, MANIFEST), VERSION, isManifest);
    if (found === 'newer')
      throw new Error('a newer Milepost wrote it. Update Milepost, or choose another folder');
    if (found === 'damaged')
      throw new Error(`its ${MANIFEST} is damaged. Remove that, or choose another folder`);
    return found;
  }

  #unlisted(): Manifest | undefined {
    const own = entriesIn(this.#top, /./).filter(({ path }) =>
      this.#run.wrote?.(basename(path), () => readText(path, LARGEST_RECORD_MB)),
    );
    if (own.length === 0) return undefined;
    // The oldest, since any may have been edited.
    const folder = this.#newFolder(own[own.length - 1].changed);
    return { folder, files: own.map(({ path }) => basename(path)) };
  }

  async #archive(earlier: Manifest): Promise<string> {
    const names = [...earlier.files, MANIFEST];
    // As when somebody has copied results back to the top.
    const isTaken = names.some((name) => has(this.#top, name) && has(join(this.#top, earlier.folder), name));
    const folder = isTaken ? this.#newFolder(Date.now()) : earlier.folder;
    if (isTaken || !has(this.#top, MANIFEST))
      await writeAtomically(join(this.#top, MANIFEST), writeVersioned(VERSION, { ...earlier, folder }));
    const archived = join(this.#top, folder);
    mkdirSync(archived, { recursive: true });
    move(names, this.#top, archived);
    return archived;
  }

  #newFolder(time: number, reserved?: string): string {
    return datedName(time, (name) => name !== reserved && !has(this.#top, name));
  }
}
