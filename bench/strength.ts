/**
 * How strong and how quick the computer players are.
 *
 *   npm run bench -- strength                          every match-up of the manual
 *   npm run bench -- strength mille hard normal 200    one match-up, with the number of games
 *
 * Options: --seed N (the first seed), --seats N, and for the race --extras.
 */
import { parseArgs } from 'node:util';
import type { Agent } from '../source/agents/agent.ts';
import { advise, levelAt } from '../source/agents/levels.ts';
import { runMatch } from '../source/agents/runner.ts';
import type { Game, Level, Seat } from '../source/engine/game.ts';
import { range, sum } from '../source/engine/lists.ts';
import { type Match, setupOf } from '../source/engine/match.ts';
import { checkSeats, computer, readLevel } from '../source/engine/players.ts';
import { mille } from '../source/games/mille-bornes/index.ts';
import { race } from '../source/games/race/index.ts';

const USUAL_MATCH_UPS: readonly string[][] = [
  ['mille', 'normal', 'easy', '2000'],
  ['race', 'normal', 'easy', '2000'],
  ['race', 'hard', 'normal', '1000'],
  ['mille', 'hard', 'normal', '200'],
];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    seats: { type: 'string', default: '2' },
    extras: { type: 'boolean', default: false },
  },
});

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`"${text}" is not a whole number.`);
  return Number(text);
}

/** CPU time, because the time on the wall depends on what else the machine is doing. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Plays one game, and tells whether `side` won. The time of each of its moves goes to `times`. */
async function wins(match: Match, side: number, times: number[]): Promise<boolean> {
  const { game, players } = match;
  const agentAt = (seat: Seat): Agent => {
    const level = levelAt(match, players[seat].bot as Level, { advise: async (job) => advise(job) });
    if (seat % game.sides(players.length) !== side) return level;
    return {
      choose: (request) => {
        const before = cpuMilliseconds();
        return level.choose(request).finally(() => times.push(cpuMilliseconds() - before));
      },
    };
  };
  const { winners } = await runMatch({ ...match, state: game.rules.start(setupOf(match)), agentAt });
  return winners.includes(side);
}

/** The games of one seed share their cards, so the interval counts seeds, not games, as independent. */
function withInterval(shares: readonly number[]): string {
  const mean = sum(shares) / shares.length;
  const variance = sum(shares.map((share) => (share - mean) ** 2)) / (shares.length - 1);
  const margin = 1.96 * Math.sqrt(variance / shares.length);
  const percent = (share: number): string => `${(100 * Math.min(1, Math.max(0, share))).toFixed(1)}%`;
  return `${percent(mean)} (95% interval ${percent(mean - margin)} to ${percent(mean + margin)})`;
}

async function measure([
  id,
  stronger = 'normal',
  weaker = 'easy',
  games = '200',
]: readonly string[]): Promise<void> {
  const game = ([mille, race] as Game[]).find((each) => each.id === id);
  if (!game) throw new Error(`the games are mille and race, not "${id}".`);
  const options = id === 'race' ? { ...race.usualOptions, hand: true, extras: flags.extras } : {};
  const [challenger, field] = [readLevel(stronger), readLevel(weaker)];
  const seats = wholeNumber(flags.seats);
  checkSeats(game, seats);
  const sides = game.sides(seats);
  const firstSeed = wholeNumber(flags.seed);
  const seeds = range(Math.max(2, Math.ceil(wholeNumber(games) / sides))).map((index) => firstSeed + index);
  const times: number[] = [];
  const shares: number[] = [];
  for (const seed of seeds) {
    let won = 0;
    for (const side of range(sides)) {
      const players = range(seats).map((seat) => computer(seat % sides === side ? challenger : field, seat));
      won += Number(
        await wins({ game, options, players, first: seed % seats, seed, script: [] }, side, times),
      );
    }
    shares.push(won / sides);
  }
  const slowest = times.reduce((most, time) => Math.max(most, time));
  console.log(
    `${id}, ${seats} players, ${challenger} against ${field}, seeds ${firstSeed} to ${seeds.at(-1)}`,
  );
  console.log(`  wins ${withInterval(shares)} of ${seeds.length * sides} games`);
  console.log(
    `  CPU a move: mean ${(sum(times) / times.length).toFixed(3)} ms, slowest ${slowest.toFixed(0)} ms`,
  );
}

try {
  for (const matchUp of positionals.length > 0 ? [positionals] : USUAL_MATCH_UPS) await measure(matchUp);
} catch (error) {
  console.error(`strength: ${(error as Error).message}`);
  process.exitCode = 1;
}
