import { hasHands, peopleOf } from '../engine/match.ts';
import { isFinished, type Saved, writeRecord } from '../engine/record.ts';
import { openSession, type Session } from '../engine/session.ts';
import type { RaceOptions } from '../games/race/course.ts';
import { writeDeckFile } from '../games/race/deck/write.ts';
import type { Room } from '../room/room.ts';
import type { Files, Keeper, SavedGame } from '../ui/host.ts';
import { type Places, RecordKeeper } from './storage/keeper.ts';
import { openRecord, RecordFile } from './storage/record-file.ts';
import { Shelf } from './storage/shelf.ts';
import { checkWritable, type Warn, writeAtomically } from './storage/write.ts';

const GAMES_LISTED: number = 50;
const NO_PLACES: Places = { copies: [], stale: [] };

/** The files of the person at this machine's own keyboard. */
export class Desk implements Files {
  readonly #shelf: Shelf;
  readonly #warn: Warn;
  /** Whether turns wait for a key. If not, only a game with a person's choices in it is worth saving. */
  readonly #pauses: boolean;
  /** The decks saved in this run, which may be saved over. Any other may hold somebody's work. */
  readonly #decks: Map<string, string> = new Map();
  #keeper?: RecordKeeper;
  #closing: Promise<unknown> = Promise.resolve();
  /** The files that the next game to be kept belongs to. */
  #next: Places = NO_PLACES;

  constructor(stateFolder: string, pauses: boolean, warn: Warn) {
    this.#shelf = new Shelf(stateFolder);
    this.#pauses = pauses;
    this.#warn = warn;
  }

  /** Keeps the next game in this file too. It throws an InputError if that would destroy something. */
  saveNextTo(path: string): void {
    this.#next = { ...this.#next, copies: [RecordFile.named(path)] };
  }

  latest(): string | undefined {
    return this.#shelf.latest();
  }

  async unfinished(): Promise<SavedGame[]> {
    await this.flush();
    return this.#shelf.list(GAMES_LISTED);
  }

  /** Opens a game, to be saved from now on where it came from, unless another file was named. */
  async resume(path: string): Promise<Session> {
    const saved = await openRecord(path);
    if (this.#shelf.holds(path)) this.#next = { ...this.#next, resumed: new RecordFile(path) };
    else if (!isFinished(saved)) this.#resumeNamed(path, saved);
    return openSession(saved.match, saved.history);
  }

  #resumeNamed(path: string, saved: Saved): void {
    const stale = this.#shelf.copiesOf(writeRecord(saved)).map((copy) => new RecordFile(copy));
    this.#next = { ...this.#next, stale };
    try {
      if (this.#next.copies.length === 0) this.saveNextTo(path);
    } catch {
      // A pipe or a read-only file is left as it is, and the shelf keeps the game.
    }
  }

  remove(path: string): Promise<void> {
    return new RecordFile(path).remove();
  }

  keep(room: Room): Keeper {
    const { match, replay } = room.session;
    const shelved = this.#next.resumed || this.#next.stale.length > 0;
    const waits = this.#pauses || (hasHands(match) && peopleOf(match).length > 0) || shelved;
    this.#closing = Promise.all([this.#closing, this.#keeper?.close()]).then(() => {});
    this.#keeper = new RecordKeeper(
      room,
      { ...this.#next, shelf: waits && !replay ? this.#shelf : undefined },
      this.#warn,
    );
    this.#next = NO_PLACES;
    return this.#keeper;
  }

  async saveDeck(path: string, options: RaceOptions): Promise<void> {
    const text = writeDeckFile(options);
    checkWritable(path, 'a deck that you have just saved', (found) => found === this.#decks.get(path));
    await writeAtomically(path, text);
    this.#decks.set(path, text);
  }

  /** Saves the game as it stands, and no later turn, so that the process never ends in the middle of a write. */
  async close(): Promise<void> {
    await Promise.all([this.#closing, this.#keeper?.close()]);
  }

  async flush(): Promise<void> {
    await Promise.all([this.#closing, this.#keeper?.flush()]);
  }
}
