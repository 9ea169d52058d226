import { resolve } from 'node:path';
import type { History } from '../../engine/history.ts';
import { isFinished, writeRecord } from '../../engine/record.ts';
import { printable } from '../../engine/text.ts';
import type { Room } from '../../room/room.ts';
import type { Stop } from '../../room/store.ts';
import type { Keeper } from '../../ui/host.ts';
import { causeOf } from '../files.ts';
import { RecordFile } from './record-file.ts';
import type { Shelf } from './shelf.ts';
import { backgroundWriter, type Warn, type Writer } from './write.ts';

const SHELF: string = '';

export interface Places {
  /** Absent for a game that waits for nobody. */
  readonly shelf?: Shelf;
  /** Files that the user named. */
  readonly copies: readonly RecordFile[];
  /** The shelf's file that the game was resumed from. It becomes the game's own file. */
  readonly resumed?: RecordFile;
  /** The shelf's files from earlier sittings at a named file. The game's own file replaces them. */
  readonly stale: readonly RecordFile[];
}

function placeOf(copy: RecordFile): string {
  return ` to ${printable(copy.path)}`;
}

/** Saves one game after every turn. A write that fails costs one warning, and the next turn tries again. */
export class RecordKeeper implements Keeper {
  readonly #room: Room;
  readonly #places: Places;
  readonly #warn: Warn;
  readonly #writer: Writer = backgroundWriter(() => this.#write());
  readonly #failing: Set<string> = new Set();
  readonly #unsubscribe: Stop;
  /** What each place last took, by its name in a warning. */
  readonly #stored: Map<string, History> = new Map();
  #name?: string;

  constructor(room: Room, places: Places, warn: Warn) {
    this.#room = room;
    this.#places = places;
    this.#warn = warn;
    let { history } = room.session;
    this.#unsubscribe = room.subscribe(() => {
      if (room.session.history !== history) this.#writer.request();
      history = room.session.history;
    });
    const { resumed } = places;
    if (resumed) this.#stored.set(SHELF, history);
    // A crash can leave a game that has just ended among the unfinished.
    const misplaced = resumed && isFinished(room.session) && places.shelf?.listsAsUnfinished(resumed.path);
    if (places.copies.length > 0 || misplaced) this.#writer.request();
  }

  isSafe(): boolean {
    const { shelf, copies } = this.#places;
    return this.#failing.size < copies.length + (shelf ? 1 : 0) || this.resumeCommand() !== undefined;
  }

  resumeCommand(): string | undefined {
    const isUpToDate = (where: string): boolean => this.#stored.get(where) === this.#room.session.history;
    if (isUpToDate(SHELF)) return 'milepost resume';
    const copy = this.#places.copies.find((each) => isUpToDate(placeOf(each)));
    return copy && `milepost resume ${printable(copy.path)}`;
  }

  async saveAs(path: string): Promise<void> {
    const own = this.#places.copies.find((copy) => resolve(copy.path) === resolve(path));
    await this.flush();
    await (own ?? RecordFile.named(path)).write(writeRecord(this.#room.session));
  }

  secure(): Promise<void> {
    if (!this.#stored.has(SHELF) || this.#failing.size > 0) this.#writer.request();
    return this.flush();
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }

  close(): Promise<void> {
    this.#unsubscribe();
    if (this.#failing.size > 0) this.#writer.request();
    return this.flush();
  }

  async #write(): Promise<void> {
    const { shelf, copies, resumed, stale } = this.#places;
    const { session } = this.#room;
    if (!shelf && copies.length === 0) return;
    const text = writeRecord(session);
    const shelve = async (shelf: Shelf): Promise<void> => {
      this.#name ??= shelf.newName(session.match.game.id);
      await shelf.put(this.#name, text, isFinished(session), resumed ?? stale[0]);
      await Promise.allSettled(stale.map((file) => file.remove()));
    };
    await Promise.all([
      shelf && this.#attempt(SHELF, session.history, shelve(shelf)),
      ...copies.map((copy) => this.#attempt(placeOf(copy), session.history, copy.write(text))),
    ]);
  }

  async #attempt(where: string, history: History, write: Promise<void>): Promise<void> {
    try {
      await write;
      this.#stored.set(where, history);
      this.#failing.delete(where);
    } catch (error) {
      if (!this.#failing.has(where)) this.#warn(`The game is not being saved${where}: ${causeOf(error)}.`);
      this.#failing.add(where);
    }
  }
}
