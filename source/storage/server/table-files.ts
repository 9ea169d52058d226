import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Classroom } from '../../classroom/classroom.ts';
import type { SavedTable } from '../../classroom/saved.ts';
import type { Table } from '../../classroom/table.ts';
import { count } from '../../engine/text.ts';
import type { Stop } from '../../room/store.ts';
import { discard, entriesIn, temporaryFilesIn } from '../entries.ts';
import { Locks, RENEW_EVERY } from '../locks.ts';
import type { StorageParts } from './file-writer.ts';
import { readTable, TableFile } from './table-file.ts';

/**
 * Keeps a file for each unfinished table, so that a restart loses nothing.
 * It writes and removes only the files that it has claimed, and either opened or made.
 */
export class TableFiles {
  readonly #folder: string;
  readonly #owners: Locks;
  readonly #parts: StorageParts;
  /** A table whose code belongs to somebody else has no file. */
  readonly #files: Map<Table, TableFile | undefined> = new Map();
  readonly #writes: Set<Promise<void>> = new Set();
  /** The tables whose latest write failed. */
  readonly #failing: Set<Table> = new Set();
  /** The codes of the files that were read, until their tables are followed. */
  readonly #read: Set<string> = new Set();
  #stopFollowing?: Stop;
  #stopRenewing?: Stop;

  constructor(stateFolder: string, parts: StorageParts) {
    this.#folder = join(stateFolder, 'tables');
    this.#owners = new Locks(join(stateFolder, 'table-owners'));
    this.#parts = parts;
  }

  /** Whether a new table must do without this code, because a file or a server has it. */
  isCodeTaken(code: string): boolean {
    return existsSync(this.#pathOf(code)) || this.#owners.isClaimed(code);
  }

  /** The tables that no running server owns, but for those `kept` for another. The files of those that are over are removed. */
  async read(isOver: (table: SavedTable) => boolean, kept: readonly string[] = []): Promise<SavedTable[]> {
    const saved = entriesIn(this.#folder, /^[A-Z]{4}\.json$/)
      .map(({ path }) => basename(path, '.json'))
      .filter((code) => !kept.includes(code));
    const ours = this.#owners.take(saved.reverse());
    if (ours.size < saved.length)
      this.#parts.warn(`Another server is running, and keeps ${count(saved.length - ours.size, 'table')}.`);
    const tables: SavedTable[] = [];
    for (const code of ours) {
      const path = this.#pathOf(code);
      const table = await readTable(path).then(
        (content) => ({ code, ...content }),
        () => undefined,
      );
      if (table && !isOver(table)) {
        tables.push(table);
        this.#read.add(code);
        continue;
      }
      if (table) await this.#parts.write(path, undefined);
      else this.#parts.warn(`A saved table cannot be opened, and is left as it is: ${path}`);
      this.#owners.release(code);
    }
    await discard(temporaryFilesIn(this.#folder));
    return tables;
  }

  /** Keeps all tables from now on. */
  follow(classroom: Classroom): void {
    this.#stopFollowing = classroom.subscribe(() => this.#follow(classroom.get().tables));
    this.#follow(classroom.get().tables);
    this.#renewLater();
  }

  /** Leaves the files as they are now, whatever happens to the tables. It says whether all are saved. */
  async close(): Promise<boolean> {
    this.#stopFollowing?.();
    this.#stopRenewing?.();
    this.#retry();
    for (const file of this.#files.values()) file?.close();
    await this.flush();
    for (const { code } of this.#files.keys()) this.#owners.release(code);
    return [...this.#files].every(([table, file]) => file && !this.#failing.has(table));
  }

  /** Resolves when every write that was asked for has ended. */
  async flush(): Promise<void> {
    await Promise.all(this.#writes);
  }

  #pathOf(code: string): string {
    return join(this.#folder, `${code}.json`);
  }

  #follow(tables: readonly Table[]): void {
    const open = new Set(tables);
    for (const table of this.#files.keys()) if (!open.has(table)) this.#remove(table);
    for (const table of tables) {
      if (this.#files.has(table)) continue;
      const { code } = table;
      if (this.#read.delete(code)) this.#keep(table, true);
      else if (!existsSync(this.#pathOf(code)) && this.#owners.take([code]).has(code))
        this.#keep(table, false);
      else this.#giveUp(table);
    }
  }

  #keep(table: Table, isStored: boolean): void {
    const store = (text: string | undefined): void => void this.#store(table, text);
    this.#files.set(table, new TableFile(table, isStored, this.#parts.clock, store));
  }

  #giveUp(table: Table): void {
    this.#files.get(table)?.stop();
    this.#files.set(table, undefined);
    this.#parts.warn(`Table ${table.code} is not being saved: another table has its code.`);
  }

  #remove(table: Table): void {
    const file = this.#files.get(table);
    this.#files.delete(table);
    if (!file) return;
    file.stop();
    const removed = table.get().room ? this.#store(table, undefined) : Promise.resolve();
    void removed.then(() => {
      this.#failing.delete(table);
      this.#owners.release(table.code);
    });
  }

  #store(table: Table, text: string | undefined): Promise<void> {
    const write = this.#parts.write(this.#pathOf(table.code), text).then((failure) => {
      this.#writes.delete(write);
      if (failure === undefined) return void this.#failing.delete(table);
      if (this.#failing.size === 0) this.#parts.warn(`The tables are not being saved: ${failure}.`);
      this.#failing.add(table);
    });
    this.#writes.add(write);
    return write;
  }

  #retry(): void {
    for (const table of this.#failing) this.#files.get(table)?.repeat();
  }

  #renewLater(): void {
    this.#stopRenewing = this.#parts.clock.after(RENEW_EVERY, () => {
      const kept = [...this.#files].flatMap(([table, file]) => (file ? [table] : []));
      const ours = this.#owners.take(kept.map(({ code }) => code));
      for (const table of kept) if (!ours.has(table.code)) this.#giveUp(table);
      this.#retry();
      this.#renewLater();
    });
  }
}
