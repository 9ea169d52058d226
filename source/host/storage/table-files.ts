import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { writeRecord } from '../../engine/record.ts';
import { readRecord } from '../../engine/record-reader.ts';
import { openSession } from '../../engine/session.ts';
import { GAMES } from '../../games/index.ts';
import type { Classroom } from '../../room/classroom.ts';
import type { Room } from '../../room/room.ts';
import type { Stop } from '../../room/store.ts';
import type { Table } from '../../room/table.ts';
import { causeOf, readText } from '../files.ts';
import { entriesIn } from './shelf.ts';
import { backgroundWriter, LARGEST_RECORD_MB, type Warn, type Writer, writeOwn } from './write.ts';

const VERSION: number = 1;

const schema: z.ZodType<{ rejoins: (string | null)[]; record: unknown }> = z.object({
  version: z.literal(VERSION),
  rejoins: z.array(
    z
      .string()
      .regex(/^[A-Z-]+$/)
      .nullable(),
  ),
  record: z.unknown(),
});

/** Keeps a file for each unfinished table, with its record and its rejoin codes, so that a restart loses nothing. */
export class TableFiles {
  readonly #folder: string;
  readonly #classroom: Classroom;
  readonly #warn: Warn;
  readonly #kept: Map<Table, { writer: Writer; room: Room; stop: Stop }> = new Map();
  #removals: Promise<unknown> = Promise.resolve();
  #stop: Stop = () => {};
  #failing: boolean = false;

  constructor(stateFolder: string, classroom: Classroom, warn: Warn) {
    this.#folder = join(stateFolder, 'tables');
    this.#classroom = classroom;
    this.#warn = warn;
  }

  /** Brings back the tables of the last run, and keeps all tables from now on. */
  async open(): Promise<void> {
    for (const { path } of entriesIn(this.#folder, /^[A-Z]{4}\.json$/).reverse()) {
      try {
        const { rejoins, record } = schema.parse(JSON.parse(readText(path, LARGEST_RECORD_MB)));
        const { match, history } = await readRecord(JSON.stringify(record), GAMES);
        this.#classroom.restore(
          basename(path, '.json'),
          openSession(match, history),
          rejoins.map((code) => code ?? undefined),
        );
      } catch {
        this.#warn(`A saved table cannot be opened, and is left as it is: ${path}`);
      }
    }
    this.#stop = this.#classroom.subscribe(() => this.#follow());
    this.#follow();
  }

  /** Leaves the files as they are now, whatever happens to the tables. */
  async close(): Promise<void> {
    this.#stop();
    for (const { stop } of this.#kept.values()) stop();
    await Promise.all([this.#removals, ...[...this.#kept.values()].map(({ writer }) => writer.flush())]);
  }

  #follow(): void {
    const { tables } = this.#classroom.get();
    for (const [table, { writer, stop }] of this.#kept) {
      if (tables.includes(table)) continue;
      stop();
      this.#kept.delete(table);
      writer.request();
      this.#removals = Promise.all([this.#removals, writer.flush()]).then(() => {});
    }
    for (const table of tables) {
      const { room } = table.get();
      const kept = this.#kept.get(table);
      if (!room || kept?.room === room) continue;
      kept?.stop();
      const writer = kept?.writer ?? backgroundWriter(() => this.#write(table));
      this.#kept.set(table, { writer, room, stop: room.subscribe(writer.request) });
      writer.request();
    }
  }

  async #write(table: Table): Promise<void> {
    const path = join(this.#folder, `${table.code}.json`);
    const { room, chairs } = table.get();
    try {
      if (!room || room.session.phase === 'over' || !this.#kept.has(table))
        return await rm(path, { force: true });
      const rejoins = JSON.stringify(chairs.map(({ rejoin }) => rejoin ?? null));
      await writeOwn(
        path,
        `{"version": ${VERSION}, "rejoins": ${rejoins}, "record": ${writeRecord(room.session)}}\n`,
      );
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#warn(`The tables are not being saved: ${causeOf(error)}.`);
      this.#failing = true;
    }
  }
}
