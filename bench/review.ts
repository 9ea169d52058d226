/**
 * How honest and how quick the review is.
 *
 *   npm run bench -- review                       every measure, for every game with imagined chances
 *   npm run bench -- review calibration hand 500  one measure of one game, with the number of games
 *
 * A further number is the first seed.
 */
import { advise, jobFor } from '../source/agents/levels.ts';
import { isRefusal, type Level, shareOf } from '../source/engine/game.ts';
import { range, sum } from '../source/engine/lists.ts';
import {
  type Match,
  nextAfter,
  opening,
  outcomeOf,
  type Turn,
  takeTurn,
  turnsUpTo,
} from '../source/engine/match.ts';
import { computer } from '../source/engine/players.ts';
import { nameFinder } from '../source/engine/text.ts';
import { mille } from '../source/games/mille-bornes/index.ts';
import { race } from '../source/games/race/index.ts';
import type { Workers } from '../source/lab/simulate.ts';
import { type Review, reviewOf } from '../source/review/review.ts';
import { threadedWorkers } from '../source/system/workers.ts';
import { mean } from './report.ts';

interface Table extends Pick<Match, 'game' | 'options'> {
  /** Turns between the positions that are tried. A fixed number from each game would favour the short, one-sided ones. */
  readonly stride: number;
}

const TABLES: Readonly<Record<string, Table>> = {
  hand: { game: mille, options: { hands: 1 }, stride: 23 },
  mille: { game: mille, options: {}, stride: 113 },
  race: { game: race, options: race.usualOptions, stride: 53 },
  'race-hand': { game: race, options: { ...race.usualOptions, hand: true }, stride: 23 },
};

const workers: Workers = threadedWorkers(2);

function play(table: Table, levels: readonly Level[], seed: number): { match: Match; last: Turn } {
  const match: Match = { ...table, players: levels.map(computer), first: seed % 2, seed, script: [] };
  for (let last = opening(match); ; ) {
    const next = nextAfter(match, last);
    if (next.kind === 'result') return { match, last };
    const { seat } = next;
    const view = match.game.rules.view(last.state, seat);
    const step =
      next.kind === 'chance'
        ? outcomeOf(match, next)
        : advise(jobFor(match, levels[seat], { seat, view, moves: next.moves, turn: last.number })).move;
    const turn = takeTurn(match, last, step);
    if (isRefusal(turn)) throw new Error(turn.refusal);
    last = turn;
  }
}

/** Where the review says 70%, does that side win 70% of games between `normal` players? */
async function calibration(table: Table, games: number = 1000, from: number = 0): Promise<void> {
  const tenths = range(10).map((): { said: number; won: number }[] => []);
  const study = async (seed: number): Promise<void> => {
    const { match, last } = play(table, ['normal', 'normal'], seed);
    const result = nextAfter(match, last);
    if (result.kind !== 'result') return;
    const positions = turnsUpTo(last)
      .filter(({ number }) => number < last.number && (number + seed) % table.stride === 0)
      .map(({ number, state }) => ({ turn: number, state }));
    for (const { chances } of await workers.judge({ game: match.game.id, sides: 2, positions, effort: 1 })) {
      for (const [side, said] of chances.entries())
        tenths[Math.min(9, Math.floor(said * 10))].push({ said, won: shareOf(result, side) });
    }
  };
  await Promise.all(range(games).map((game) => study(from + game)));
  for (const [tenth, cases] of tenths.entries()) {
    const [said, won] = (['said', 'won'] as const).map((key) =>
      (100 * mean(cases.map((each) => each[key]))).toFixed(1),
    );
    console.log(`  ${10 * tenth}-${10 * tenth + 10}%: said ${said}, won ${won}, of ${cases.length}`);
  }
}

/** Whole reviews of `easy` against `normal`: what each loses, and how long it takes. */
async function losses(table: Table, games: number = 20, from: number = 0): Promise<void> {
  const runs: { review: Review; first: number; all: number }[] = [];
  const before = process.cpuUsage();
  for (const seed of range(games).map((game) => from + game)) {
    const { match, last } = play(table, ['easy', 'normal'], seed);
    const began = performance.now();
    let first: number | undefined;
    for await (const review of reviewOf(match, last, workers)) {
      const all = (performance.now() - began) / 1000;
      first ??= all;
      if (review.isFinal) runs.push({ review, first, all });
    }
  }
  const { user, system } = process.cpuUsage(before);
  for (const [side, level] of ['easy', 'normal'].entries()) {
    const lost = 100 * mean(runs.map(({ review }) => review.lost[side]));
    const mistakes = runs.map(
      ({ review }) => review.turns.filter((turn) => turn.seat === side && turn.mistake).length,
    );
    console.log(
      `  ${level}: ${lost.toFixed(1)} points lost and ${mean(mistakes).toFixed(1)} mistakes a game`,
    );
  }
  for (const key of ['first', 'all'] as const) {
    const times = runs.map((run) => run[key]);
    console.log(
      `  ${key}: ${mean(times).toFixed(2)} s on average, ${Math.max(...times).toFixed(2)} s at most`,
    );
  }
  const turns = sum(runs.map(({ review }) => review.turns.length));
  console.log(
    `  ${((user + system) / 1e6 / games).toFixed(2)} s of CPU and ${Math.round(turns / games)} turns a game`,
  );
}

const MEASURES: Readonly<Record<string, typeof losses>> = { calibration, losses };

function chosen(what: string, all: object, typed?: string): string[] {
  return typed === undefined ? Object.keys(all) : [nameFinder(what, Object.keys(all))(typed)];
}

const [measureName, tableName, ...numbers] = process.argv.slice(2);
for (const measure of chosen('measure', MEASURES, measureName)) {
  for (const table of chosen('game', TABLES, tableName)) {
    console.log(`\n${measure}: ${table}`);
    await MEASURES[measure](TABLES[table], ...numbers.map(Number));
  }
}
