import * as z from 'zod';
import type { Marks } from '../../classroom/finished.ts';
import type { SavedTable } from '../../classroom/saved.ts';
import type { Table } from '../../classroom/table.ts';
import { sameItems } from '../../engine/lists.ts';
import { writeRecord } from '../../engine/record.ts';
import { fieldsIn } from '../../engine/record-json.ts';
import { readRecordFields } from '../../engine/record-reader.ts';
import { openSession } from '../../engine/session.ts';
import { GAMES } from '../../games/index.ts';
import type { Clock } from '../../room/clock.ts';
import type { Stop } from '../../room/store.ts';
import { readText } from '../../system/files.ts';
import { LARGEST_RECORD_MB } from '../write.ts';

const VERSION: number = 2;
const MOST_SEATS: number = Math.max(...GAMES.flatMap(({ seatCounts }) => seatCounts));
/** A long record takes a while to put into words, so a pause follows that is this many times as long. */
const PAUSE_FACTOR: number = 10;
/** In milliseconds. */
const SHORTEST_PAUSE: number = 20;
const LONGEST_PAUSE: number = 400;

const rejoin: z.ZodType<string | null> = z
  .string()
  .regex(/^[A-Z-]+$/)
  .nullable();

const schema: z.ZodType<{ rejoins: (string | null)[]; marks?: Marks; record: unknown }> = z.object({
  version: z.literal([1, VERSION]),
  // Version 1 has none.
  marks: z.object({ changed: z.boolean(), counted: z.boolean() }).optional(),
  rejoins: z
    .custom<unknown[]>((list) => Array.isArray(list) && list.length <= MOST_SEATS)
    .pipe(z.array(rejoin)),
  record: z.unknown(),
});

export async function readTable(path: string): Promise<Omit<SavedTable, 'code'>> {
  const { rejoins, marks, record } = schema.parse(fieldsIn(readText(path, LARGEST_RECORD_MB)));
  const { match, history } = await readRecordFields(Object(record), GAMES);
  return { session: openSession(match, history), rejoins: rejoins.map((code) => code ?? undefined), marks };
}

/** Undefined for a table that has no unfinished game. */
function textOf(table: Table): string | undefined {
  const { room, occupants, marks } = table.get();
  if (!room || room.session.phase === 'over') return undefined;
  const rejoins = JSON.stringify(occupants.map((occupant) => occupant.rejoin ?? null));
  return `{"version": ${VERSION}, "rejoins": ${rejoins}, "marks": ${JSON.stringify(marks)}, "record": ${writeRecord(room.session)}}\n`;
}

/** What a table's text is made from, and no more: after a restart, the file's time says which table is newest. */
function sourcesOf(table: Table): unknown[] {
  const { room, occupants, marks } = table.get();
  return [room?.session.history, room?.session.match, occupants.map(({ rejoin }) => rejoin).join(), marks];
}

/** Follows one table, and hands over its file's text at each change, without waiting for the event loop. */
export class TableFile {
  readonly #table: Table;
  readonly #clock: Clock;
  readonly #store: (text: string | undefined) => void;
  readonly #stopTable: Stop;
  #stopRoom?: Stop;
  #stopPause?: Stop;
  #stored: unknown[];

  /** `isStored` says that the file already holds the table as it is. */
  constructor(table: Table, isStored: boolean, clock: Clock, store: (text: string | undefined) => void) {
    this.#table = table;
    this.#clock = clock;
    this.#store = store;
    this.#stored = isStored ? sourcesOf(table) : [];
    this.#stopTable = table.subscribe(() => this.#followRoom());
    this.#followRoom();
  }

  /** Hands the text over again, after a write that failed. */
  repeat(): void {
    this.#stored = [];
    this.#update();
  }

  /** Hands over any change that is left, and follows no more. */
  close(): void {
    this.stop();
    if (this.#hasChanged()) this.#store(textOf(this.#table));
  }

  stop(): void {
    this.#stopTable();
    this.#stopRoom?.();
    this.#stopPause?.();
  }

  #followRoom(): void {
    this.#stopRoom?.();
    this.#stopRoom = this.#table.get().room?.subscribe(() => this.#update());
    this.#update();
  }

  #hasChanged(): boolean {
    return this.#table.get().room !== undefined && !sameItems(sourcesOf(this.#table), this.#stored);
  }

  #update(): void {
    if (this.#stopPause || !this.#hasChanged()) return;
    const start = this.#clock.now();
    this.#stored = sourcesOf(this.#table);
    this.#store(textOf(this.#table));
    const pause = Math.min(PAUSE_FACTOR * (this.#clock.now() - start), LONGEST_PAUSE);
    if (pause < SHORTEST_PAUSE) return;
    this.#stopPause = this.#clock.after(pause, () => {
      this.#stopPause = undefined;
      this.#update();
    });
  }
}
