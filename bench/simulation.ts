import { deepStrictEqual } from 'node:assert';
import { pathToFileURL } from 'node:url';
import { range } from '../source/engine/lists.ts';
import {
  endingAt,
  type Match,
  nextAfter,
  opening,
  outcomeOf,
  type Turn,
  takeTurn,
} from '../source/engine/match.ts';
import { writeRecord } from '../source/engine/record.ts';
import { readRecord } from '../source/engine/record-reader.ts';
import { readScript } from '../source/engine/script.ts';
import { grouped } from '../source/engine/text.ts';
import { GAMES } from '../source/games/index.ts';
import { USUAL_DECK } from '../source/games/race/course.ts';
import { readDeckFile } from '../source/games/race/deck/read.ts';
import { race } from '../source/games/race/index.ts';
import { runExperiment } from '../source/lab/run.ts';
import type { Workers } from '../source/lab/simulate.ts';
import { emptyTally, type Tally } from '../source/lab/tally.ts';
import { threadedWorkers } from '../source/system/workers.ts';
import { heading, heapInUse, percentile, report } from './report.ts';

const RACES: number = 200_000;
const ROUNDS: number = 3;
const options: typeof race.usualOptions = race.usualOptions;

/** The classic race with nothing around it. Gas is counted in miles. It gives the first seat's wins. */
function bareRaces(games: number): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const gas = [400, 400];
    const miles = [0, 0];
    const gear = [0, 0];
    let seat = 1;
    while (miles[seat] <= 1000) {
      const other = seat;
      seat = 1 - seat;
      const card = 1 + Math.floor(Math.random() * 45);
      if (card === 1) gas[other] = Math.max(0, gas[other] - 100);
      else if (card === 2) gas[other] = 0;
      else if (card === 3) gear[other] = 0;
      else if (card === 4) gear[other] = -1;
      else if (card <= 11) gear[seat] = 1;
      else if (card <= 18) gas[seat] = Math.min(400, gas[seat] + 20);
      else if (card <= 23) gas[seat] = 400;
      else if (gear[seat] !== 0) {
        const driven = Math.min(gas[seat], card <= 30 ? 50 : card <= 40 ? 100 : 200);
        gas[seat] -= driven;
        miles[seat] += driven * gear[seat];
      }
    }
    wins += 1 - seat;
  }
  return wins;
}

async function realRaces(
  games: number,
  workers: Workers,
  afterBatch?: (played: number) => void,
): Promise<Tally> {
  let tally = emptyTally();
  for await (tally of runExperiment({ game: race.id, seats: 2, options, seed: 1 }, games, workers))
    afterBatch?.(tally.games);
  return tally;
}

/** In MB: the most that the process held, and what was still in use at the last batch. */
async function memoryOf(games: number, workers: Workers): Promise<{ peak: number; live: number }> {
  let [peak, live] = [0, 0];
  await realRaces(games, workers, (played) => {
    peak = Math.max(peak, process.memoryUsage.rss() / 2 ** 20);
    if (played === games) live = heapInUse();
  });
  return { peak, live };
}

/** Each task's median in milliseconds, by the clock and of CPU on all threads. The tasks take turns. */
async function timesOf(tasks: (() => unknown)[], rounds: number): Promise<{ wall: number; cpu: number }[]> {
  const times = tasks.map(() => ({ walls: [] as number[], cpus: [] as number[] }));
  for (const _ of range(rounds)) {
    for (const [index, task] of tasks.entries()) {
      const [started, used] = [performance.now(), process.cpuUsage()];
      await task();
      const { user, system } = process.cpuUsage(used);
      times[index].walls.push(performance.now() - started);
      times[index].cpus.push((user + system) / 1000);
    }
  }
  return times.map(({ walls, cpus }) => ({ wall: percentile(walls, 0.5), cpu: percentile(cpus, 0.5) }));
}

/** Races on new threads of the built program, so that their start and warm-up count, as they do for a user. */
function racesOn(threads: number): Promise<Tally> {
  return realRaces(RACES, threadedWorkers(threads, pathToFileURL('dist/worker.js')));
}

async function speed(): Promise<void> {
  const { threads } = threadedWorkers();
  const tallies: Tally[] = [];
  const tasks = [
    () => bareRaces(RACES),
    async () => tallies.push(await racesOn(1)),
    async () => tallies.push(await racesOn(threads)),
  ];
  const [bare, one, all] = await timesOf(tasks, ROUNDS);
  for (const { wins, lengths } of tallies)
    deepStrictEqual([wins, lengths], [tallies[0].wins, tallies[0].lengths]);
  heading(
    `${grouped(RACES)} classic races, median of ${ROUNDS}`,
    'a bare hand-written loop of the same game',
  );
  report({ what: 'on one thread', unit: 'ms', ours: one.wall, baseline: bare.wall, ratio: 4 });
  report({ what: 'on one thread, CPU time', unit: 'ms', ours: one.cpu, baseline: bare.cpu, ratio: 4 });
  report({ what: `on ${threads} threads`, unit: 'ms', ours: all.wall, baseline: bare.wall });
}

async function memory(): Promise<void> {
  heading('Memory in a long run', '100,000 races');
  const workers = threadedWorkers();
  const baseline = await memoryOf(100_000, workers);
  const ours = await memoryOf(10_000_000, workers);
  report({
    what: '10,000,000 races, live heap',
    unit: 'MB',
    ours: ours.live,
    baseline: baseline.live,
    ratio: 1.1,
  });
  // This one also counts V8's nursery, which grows to a fixed size however little of it is alive.
  report({
    what: '10,000,000 races, peak of the process',
    unit: 'MB',
    ours: ours.peak,
    baseline: baseline.peak,
  });
}

function scriptOf(lines: number): string {
  return 'move 100 miles  # a comment\n12\n'.repeat(lines / 2);
}

function deckOf(cards: number): string {
  const card = (index: number): string => `[[card]]\nname = "card ${100 + index}"\nadd = { miles = 5 }\n`;
  return range(cards).map(card).join('');
}

function recordOf(turns: number): string {
  const match: Match = {
    game: race,
    options: {
      ...options,
      extras: true,
      deck: { ...USUAL_DECK, race: { ...USUAL_DECK.race, goal: 1_000_000 } },
    },
    players: [{ name: 'Ann' }, { name: 'Bob' }],
    first: 0,
    seed: 1,
    script: [],
  };
  let turn = opening(match);
  for (let next = nextAfter(match, turn); next.kind === 'chance' && turn.number < turns; ) {
    turn = takeTurn(match, turn, outcomeOf(match, next)) as Turn;
    next = nextAfter(match, turn);
  }
  return writeRecord({ match, history: endingAt(turn) });
}

/** What it costs to read a text: milliseconds, and the kilobytes that the result holds. */
async function costOf(text: string, read: (text: string) => unknown): Promise<{ ms: number; kB: number }> {
  const COPIES = 100;
  const readAll = (): Promise<unknown[]> => Promise.all(range(COPIES).map(() => read(text)));
  const [{ cpu }] = await timesOf([readAll], 5);
  const results = await readAll();
  const held = heapInUse();
  results.fill(undefined);
  return { ms: cpu / COPIES, kB: ((held - heapInUse()) * 1024) / results.length };
}

async function growth(
  what: string,
  usual: number,
  make: (size: number) => string,
  read: (text: string) => unknown,
): Promise<void> {
  const large = await costOf(make(10 * usual), read);
  const small = await costOf(make(usual), read);
  for (const [unit, name] of [
    ['ms', 'CPU time'],
    ['kB', 'memory'],
  ] as const) {
    report({
      what: `${10 * usual} ${what}, ${name}`,
      unit,
      ours: large[unit],
      baseline: small[unit],
      ratio: 10,
    });
  }
}

async function sizes(): Promise<void> {
  heading('Reading a file of ten times the usual size', 'the usual size');
  const setup = { seats: 2, first: 0, options };
  await growth('lines of a script', 100, scriptOf, (text) => readScript(text, 'script', race, setup));
  await growth('cards of a deck', 15, deckOf, (text) => readDeckFile(text, 'deck', options));
  await growth('turns of a record', 100, recordOf, (text) => readRecord(text, GAMES));
}

// Memory comes first, while the process holds no threads from other parts.
const PARTS: Record<string, () => Promise<void>> = { memory, speed, sizes };
const asked: string[] = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS))
  if (asked.length === 0 || asked.includes(name)) await part();
