import { resolve } from 'node:path';
import { isFinished, writeRecord } from '../../engine/record.ts';
import { printable } from '../../engine/text.ts';
import type { Room } from '../../room/room.ts';
import type { Stop } from '../../room/store.ts';
import type { Keeper } from '../../ui/host.ts';
import { causeOf } from '../files.ts';
import { RecordFile } from './record-file.ts';
import type { Shelf } from './shelf.ts';
import { backgroundWriter, type Warn, type Writer } from './write.ts';

interface Places {
  /** Absent for a game that waits for nobody. */
  readonly shelf?: Shelf;
  /** Files that the user named. */
  readonly copies: readonly RecordFile[];
  /** The shelf's file that the game was resumed from. It goes once the game has a file of its own. */
  readonly resumed?: RecordFile;
}

/** Saves one game after every turn. A write that fails costs one warning, and the next turn tries again. */
export class RecordKeeper implements Keeper {
  readonly #room: Room;
  readonly #places: Places;
  readonly #warn: Warn;
  readonly #writer: Writer = backgroundWriter(() => this.#write());
  readonly #failing: Set<string> = new Set();
  readonly #unsubscribe: Stop;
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
    if (places.copies.length > 0) this.#writer.request();
  }

  isSafe(): boolean {
    return this.#failing.size < this.#places.copies.length + (this.#places.shelf ? 1 : 0);
  }

  async saveAs(path: string): Promise<void> {
    const own = this.#places.copies.find((copy) => resolve(copy.path) === resolve(path));
    await this.flush();
    await (own ?? RecordFile.named(path)).write(writeRecord(this.#room.session));
  }

  secure(): Promise<void> {
    if (this.#name === undefined && !this.#places.resumed) this.#writer.request();
    return this.flush();
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }

  close(): Promise<void> {
    this.#unsubscribe();
    return this.flush();
  }

  async #write(): Promise<void> {
    const { shelf, copies, resumed } = this.#places;
    const { session } = this.#room;
    if (!shelf && copies.length === 0) return;
    const text = writeRecord(session);
    const shelve = async (): Promise<void> => {
      this.#name ??= shelf?.newName(session.match.game.id);
      if (this.#name) await shelf?.put(this.#name, text, isFinished(session));
      await resumed?.remove();
    };
    await Promise.all([
      this.#attempt('', shelve),
      ...copies.map((copy) => this.#attempt(` to ${printable(copy.path)}`, () => copy.write(text))),
    ]);
  }

  async #attempt(where: string, write: () => Promise<void>): Promise<void> {
    try {
      await write();
      this.#failing.delete(where);
    } catch (error) {
      if (!this.#failing.has(where)) this.#warn(`The game is not being saved${where}: ${causeOf(error)}.`);
      this.#failing.add(where);
    }
  }
}
