import { peopleOf, traitsOf } from '../../engine/match.ts';
import type { FileOption } from '../../engine/options.ts';
import { isFinished, type Saved, writeRecord } from '../../engine/record.ts';
import { openSession, type Session } from '../../engine/session.ts';
import type { Files, SavedGame, Saver } from '../../room/files.ts';
import type { Room } from '../../room/room.ts';
import { Autosaver, type SaveTargets } from './autosaver.ts';
import { openRecord, RecordFile } from './record-file.ts';
import { SaveFolder } from './save-folder.ts';
import { checkWritable, type Warn, writeAtomically } from './write.ts';

const GAMES_LISTED: number = 50;
const NO_TARGETS: SaveTargets = { copies: [], stale: [] };

/** The files of the person at this machine's own keyboard. */
export class LocalFiles implements Files {
  readonly #saveFolder: SaveFolder;
  readonly #warn: Warn;
  /** Whether turns wait for a key. If not, only a game with a person's choices in it is worth saving. */
  readonly #pauses: boolean;
  /** The options' files saved in this run, which may be saved over. Any other may hold somebody's work. */
  readonly #optionFiles: Map<string, string> = new Map();
  #saver?: Autosaver;
  #closing: Promise<unknown> = Promise.resolve();
  /** The files that the next game to be kept belongs to. */
  #next: SaveTargets = NO_TARGETS;

  constructor(stateFolder: string, pauses: boolean, warn: Warn) {
    this.#saveFolder = new SaveFolder(stateFolder);
    this.#pauses = pauses;
    this.#warn = warn;
  }

  /** Keeps the next game in this file too. It throws an InputError if that would destroy something. */
  saveNextTo(path: string): void {
    this.#next = { ...this.#next, copies: [RecordFile.named(path)] };
  }

  latest(): string | undefined {
    return this.#saveFolder.latest();
  }

  async unfinished(): Promise<SavedGame[]> {
    await this.flush();
    return this.#saveFolder.list(GAMES_LISTED);
  }

  /** Opens a game, to be saved from now on where it came from, unless another file was named. */
  async resume(path: string): Promise<Session> {
    const saved = await openRecord(path);
    if (this.#saveFolder.holds(path)) this.#next = { ...this.#next, resumed: new RecordFile(path) };
    else if (!isFinished(saved)) this.#resumeNamed(path, saved);
    return openSession(saved.match, saved.history);
  }

  #resumeNamed(path: string, saved: Saved): void {
    const stale = this.#saveFolder.copiesOf(writeRecord(saved)).map((copy) => new RecordFile(copy));
    this.#next = { ...this.#next, stale };
    try {
      if (this.#next.copies.length === 0) this.saveNextTo(path);
    } catch {
      // A pipe or a read-only file is left as it is, and the save folder keeps the game.
    }
  }

  remove(path: string): Promise<void> {
    return new RecordFile(path).remove();
  }

  keep(room: Room): Saver {
    const { match, replay } = room.session;
    const autosaved = this.#next.resumed || this.#next.stale.length > 0;
    const waits = this.#pauses || (traitsOf(match).choices && peopleOf(match).length > 0) || autosaved;
    this.#closing = Promise.all([this.#closing, this.#saver?.close()]).then(() => {});
    this.#saver = new Autosaver(
      room,
      { ...this.#next, saveFolder: waits && !replay ? this.#saveFolder : undefined },
      this.#warn,
    );
    this.#next = NO_TARGETS;
    return this.#saver;
  }

  async saveOption(path: string, option: FileOption, options: unknown): Promise<void> {
    const text = option.write(options);
    checkWritable(
      path,
      `a ${option.name} that you have just saved`,
      (found) => found === this.#optionFiles.get(path),
    );
    await writeAtomically(path, text);
    this.#optionFiles.set(path, text);
  }

  /** Saves the game as it stands, and no later turn, so that the process never ends in the middle of a write. */
  async close(): Promise<void> {
    await Promise.all([this.#closing, this.#saver?.close()]);
  }

  async flush(): Promise<void> {
    await Promise.all([this.#closing, this.#saver?.flush()]);
  }
}
