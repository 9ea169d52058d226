import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '../../source/engine/lists.ts';
import { inParallel } from '../../source/system/parallel.ts';
import { sleep } from '../child.ts';
import { percentile } from '../report.ts';
import { startServer } from '../server.ts';
import { Crowd, type Person } from './crowd.ts';

/** In milliseconds: what is still unseen so long after the last key counts for as long as it has waited. */
const GRACE: number = 3000;

export interface TablesPlan {
  readonly command: string;
  readonly serverFlags: readonly string[];
  /** For each player's command. */
  readonly looks?: string;
  readonly tables: number;
  readonly seats: number;
  /** In milliseconds, from one turn of a table to its next. */
  readonly interval: number;
  readonly watchers: number;
  readonly watchedTables: number;
  readonly seconds: number;
}

/** Delays are in milliseconds from the key: the disk's longest, and the 95th percentile of the others. */
export type TablesFigures = Record<'own' | 'others' | 'watchers' | 'disk' | 'turns' | 'cpu' | 'peak', number>;

/** When each turn reached a screen or a file. A turn that was skipped arrives with the one that overtook it. */
class Arrivals {
  readonly #times: number[] = [];

  reach(turn: number): void {
    while (this.#times.length < turn) this.#times.push(performance.now());
  }

  delaysAfter(keys: readonly number[]): number[] {
    return keys.map((pressed, index) => (this.#times[index] ?? performance.now()) - pressed);
  }
}

interface Table {
  readonly code: string;
  readonly players: readonly Person[];
  /** When each turn's key was pressed. */
  readonly keys: number[];
  readonly seen: Arrivals[];
  readonly watched: Arrivals[];
  readonly saved: Arrivals;
}

async function arrivalsAt({ screen }: Person): Promise<Arrivals> {
  await screen.mustShow(/turn 0\b/);
  const arrivals = new Arrivals();
  screen.followHeader((header) => arrivals.reach(Number(/turn (\d+)/.exec(header)?.[1])));
  return arrivals;
}

async function openTable(crowd: Crowd, { command, seats, looks = '' }: TablesPlan): Promise<Table> {
  const players = [await crowd.arrive(`${command} ${looks}`)];
  const [, code] = await players[0].screen.mustShow(/join ([A-Z]{4})/);
  while (players.length < seats) {
    // Every other player is in a browser, which cannot ask for looks.
    const isByWeb = players.length % 2 === 1 && !looks;
    const player = await (isByWeb ? crowd.arriveByWeb(code) : crowd.arrive(`join ${code} ${looks}`));
    await player.screen.mustShow(/MILEPOST/);
    players.push(player);
  }
  return { code, players, keys: [], seen: [], watched: [], saved: new Arrivals() };
}

/** Every key takes a turn. A table that is answered late takes fewer. */
async function play({ players, keys }: Table, start: number, end: number, interval: number): Promise<void> {
  for (let due = start; due < end && performance.now() < end; due += interval) {
    await sleep(due - performance.now());
    const player = players[keys.length % players.length];
    keys.push(performance.now());
    player.type(' ');
    await player.screen.shows(new RegExp(`turn ${keys.length}\\b`), end + GRACE - performance.now());
  }
}

/** Reading every file at every turn would take CPU from the server. */
const FILES_FOLLOWED: number = 20;

function followFiles(folder: string, tables: readonly Table[]): () => void {
  const byFile = new Map(tables.map((table) => [`${table.code}.json`, table]));
  const watcher = watch(folder, (_, name) => {
    const table = byFile.get(String(name));
    table?.saved.reach(JSON.parse(readFileSync(join(folder, String(name)), 'utf8')).record.turns.length);
  });
  return () => watcher.close();
}

export async function playAtTables(program: string, plan: TablesPlan): Promise<TablesFigures> {
  const server = await startServer(program, ['--web', '0', ...plan.serverFlags]);
  const crowd = new Crowd(server.port, server.webPort);
  const tables = await inParallel(range(plan.tables), 10, () => openTable(crowd, plan));
  await inParallel(range(plan.watchers), 20, async (index) => {
    const { code, watched } =
      tables[Math.floor(((index % plan.watchedTables) * plan.tables) / plan.watchedTables)];
    watched.push(await arrivalsAt(await crowd.arrive(`watch ${code}`)));
  });
  // Screens move as the class becomes crowded.
  await sleep(3000);
  for (const { players, seen } of tables) seen.push(...(await Promise.all(players.map(arrivalsAt))));
  const followed = tables.slice(0, FILES_FOLLOWED);
  const stopFollowing = followFiles(join(server.stateFolder, 'tables'), followed);

  const before = await server.usage();
  const start = performance.now();
  const end = start + plan.seconds * 1000;
  const { interval } = plan;
  await Promise.all(
    range(tables.length).map((at) =>
      play(tables[at], start + (at * interval) / tables.length, end, interval),
    ),
  );
  await sleep(end + GRACE - performance.now());
  const { cpu, peak } = await server.usage();

  const atSeats = (own: boolean): number[] =>
    tables.flatMap(({ seen, keys }) =>
      seen.flatMap((arrivals, seat) =>
        arrivals.delaysAfter(keys).filter((_, index) => (index % plan.seats === seat) === own),
      ),
    );
  const watched = tables.flatMap(({ watched, keys }) => watched.flatMap((each) => each.delaysAfter(keys)));
  const turns = sum(tables.map(({ keys }) => keys.length));
  const figures = {
    own: percentile(atSeats(true), 0.95),
    others: percentile(atSeats(false), 0.95),
    watchers: percentile(watched, 0.95),
    disk: Math.max(...followed.flatMap(({ saved, keys }) => saved.delaysAfter(keys))),
    turns,
    cpu: (cpu - before.cpu) / turns,
    peak,
  };
  stopFollowing();
  await server.stop();
  crowd.leave();
  return figures;
}
