import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Warn } from '../../engine/errors.ts';
import type { History } from '../../engine/match.ts';
import { isFinished, writeRecord } from '../../engine/record.ts';
import { printable } from '../../engine/text.ts';
import { type Saver, savedNote } from '../../room/files.ts';
import type { Room } from '../../room/room.ts';
import type { Stop } from '../../room/store.ts';
import { causeOf } from '../../system/causes.ts';
import { shellWord } from '../../system/shell-word.ts';
import { afterDrawing, WriteQueue } from '../write-queue.ts';
import type { NamedFile } from './named-file.ts';
import type { RecordFile } from './record-file.ts';
import type { SaveFolder } from './save-folder.ts';

const SAVE_FOLDER: string = '';
/** A save writes the whole record. Once that is long, a pause after each keeps the cost from growing with it. */
const LONG_RECORD: number = 2 ** 16;
const BYTES_PER_MILLISECOND: number = 1000;

export interface SaveTargets {
  /** Absent for a game that waits for nobody. */
  readonly saveFolder?: SaveFolder;
  /** Files that the user named. */
  readonly copies: readonly NamedFile[];
  /** The save folder's file that the game was resumed from. It becomes the game's own file. */
  readonly resumed?: RecordFile;
  /** The save folder's files from earlier runs at a named file. The game's own file replaces them. */
  readonly stale: readonly RecordFile[];
}

function placeOf(copy: NamedFile): string {
  return ` to ${printable(copy.path)}`;
}

/** Saves one game after every turn. A write that fails costs one warning, and the next turn tries again. */
export class Autosaver implements Saver {
  readonly #room: Room;
  readonly #targets: SaveTargets;
  readonly #named: (path: string) => NamedFile;
  readonly #warn: Warn;
  readonly #queue: WriteQueue = new WriteQueue(() => this.#write(), afterDrawing);
  readonly #failing: Set<string> = new Set();
  readonly #unsubscribe: Stop;
  /** What each place last took, by its name in a warning. */
  readonly #stored: Map<string, History> = new Map();
  #name?: string;
  #left: boolean = false;

  constructor(room: Room, targets: SaveTargets, named: (path: string) => NamedFile, warn: Warn) {
    this.#room = room;
    this.#targets = targets;
    this.#named = named;
    this.#warn = warn;
    let { history } = room.session;
    this.#unsubscribe = room.subscribe(() => {
      if (room.session.history !== history) this.#queue.request();
      history = room.session.history;
    });
    const { resumed } = targets;
    if (resumed) this.#stored.set(SAVE_FOLDER, history);
    // A crash can leave a game that has just ended among the unfinished.
    const misplaced =
      resumed && isFinished(room.session) && targets.saveFolder?.listsAsUnfinished(resumed.path);
    if (targets.copies.length > 0 || misplaced) this.#queue.request();
  }

  isSafe(): boolean {
    const { saveFolder, copies } = this.#targets;
    return this.#failing.size < copies.length + (saveFolder ? 1 : 0) || this.resumeCommand() !== undefined;
  }

  resumeCommand(): string | undefined {
    const isUpToDate = (where: string): boolean => this.#stored.get(where) === this.#room.session.history;
    const own = isUpToDate(SAVE_FOLDER) && this.#ownPath();
    // Without a file, the command takes the latest unfinished game, which may be another.
    if (own && existsSync(own))
      return own === this.#targets.saveFolder?.latest('unfinished')
        ? 'milepost resume'
        : `milepost resume ${shellWord(own)}`;
    const copy = this.#targets.copies.find((each) => isUpToDate(placeOf(each)));
    return copy && `milepost resume ${shellWord(copy.path)}`;
  }

  leave(): void {
    this.#left = true;
  }

  /** What to tell somebody who quits in the middle of this game. */
  partingNote(): string | undefined {
    return this.#left || isFinished(this.#room.session) ? undefined : savedNote(this);
  }

  async saveAs(path: string): Promise<void> {
    const own = this.#targets.copies.find((copy) => resolve(copy.path) === resolve(path));
    await this.flush();
    await (own ?? this.#named(path)).write(writeRecord(this.#room.session));
  }

  catchUp(): Promise<void> {
    this.#requestIfUnsaved();
    return this.#queue.catchUp();
  }

  secure(): Promise<void> {
    this.#requestIfUnsaved();
    return this.flush();
  }

  flush(): Promise<void> {
    return this.#queue.flush();
  }

  close(): Promise<void> {
    this.#unsubscribe();
    if (this.#failing.size > 0) this.#queue.request();
    return this.flush();
  }

  #requestIfUnsaved(): void {
    if (!this.#stored.has(SAVE_FOLDER) || this.#failing.size > 0) this.#queue.request();
  }

  #ownPath(): string | undefined {
    const { saveFolder, resumed } = this.#targets;
    return this.#name ? saveFolder?.pathOf(this.#name, isFinished(this.#room.session)) : resumed?.path;
  }

  async #write(): Promise<void> {
    const { saveFolder, copies, resumed, stale } = this.#targets;
    const { session } = this.#room;
    if (!saveFolder && copies.length === 0) return;
    const text = writeRecord(session);
    if (text.length > LONG_RECORD) this.#queue.pause(text.length / BYTES_PER_MILLISECOND);
    const autosave = async (saveFolder: SaveFolder): Promise<void> => {
      this.#name ??= saveFolder.newName(session.match.game.id);
      await saveFolder.put(this.#name, text, isFinished(session), resumed ?? stale[0]);
      await Promise.allSettled(stale.map((file) => file.remove()));
    };
    await Promise.all([
      saveFolder && this.#attempt(SAVE_FOLDER, session.history, autosave(saveFolder)),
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
