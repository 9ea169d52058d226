import type { Counts } from '../engine/counts.ts';
import type { Exact } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { nameOfComputer } from '../engine/players.ts';
import { round } from '../engine/text.ts';
import { gameNamed } from '../games/index.ts';
import { binningFor } from './axes.ts';
import type { Experiment } from './simulate.ts';
import { interval, largestOf, meanOf, percentile, totalBetween, totalOf } from './statistics.ts';
import { type Forfeits, type Tally, winsOf } from './tally.ts';

export interface SeatOdds {
  /** A level, or the name of a program. */
  readonly bot?: string;
  readonly forfeits?: Omit<Forfeits, 'late'>;
  readonly win: number;
  readonly low: number;
  readonly high: number;
  readonly exact?: number;
}

/** The values from `from` to `to`, and how often they came up. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly share: number;
  readonly exact?: number;
}

/** The lab's findings. */
export interface Report {
  readonly game: string;
  readonly games: number;
  readonly seed: number;
  readonly players: number;
  readonly seats: readonly SeatOdds[];
  /** Games that reached the turn limit with no winner. */
  readonly undecided: number;
  readonly turns: {
    readonly mean: number;
    readonly median: number;
    readonly p99: number;
    readonly exact?: number;
  };
  readonly lengths: readonly Bin[];
  /** The game's own. */
  readonly histograms: readonly { name: string; title: string; bins: readonly Bin[] }[];
}

const DECIMALS: number = 6;

/** Equal bins up to `high`. The last one also takes the rare values above it. */
function binsOf(counts: Counts, low: number, high: number, exact?: Counts): Bin[] {
  const { start, width, bins } = binningFor(low, high);
  const total = totalOf(counts) || 1;
  return range(bins).map((bin) => {
    const from = start + bin * width;
    const to = bin === bins - 1 ? Math.max(from + width - 1, largestOf(counts)) : from + width - 1;
    const count = totalBetween(counts, from, to);
    const chance = exact && round(totalBetween(exact, from, to), DECIMALS);
    return { from, to, count, share: round(count / total, DECIMALS), exact: chance };
  });
}

export function undecidedIn({ games, wins }: Tally): number {
  return Math.round(games - totalOf(wins));
}

export function seatOdds(tally: Tally, side: number): SeatOdds {
  const wins = winsOf(tally, side);
  const { low, high } = interval(wins, tally.games);
  return {
    win: round(wins / (tally.games || 1), DECIMALS),
    low: round(low, DECIMALS),
    high: round(high, DECIMALS),
  };
}

function forfeitsOf({ forfeits }: Tally, side: number): SeatOdds['forfeits'] {
  const own = forfeits?.[side];
  return own && { count: own.count, cause: own.cause, stderr: own.stderr };
}

export function winShares({ game, seats }: Experiment, tally: Tally): number[] {
  return range(gameNamed(game).sides(seats)).map((side) => seatOdds(tally, side).win);
}

/** What a game can work out of an experiment. */
export interface ExactFigures extends Partial<Exact> {
  readonly histograms: readonly (Counts | undefined)[];
}

/** A screen asks at every frame. */
const workedOut: WeakMap<Experiment, ExactFigures> = new WeakMap();

export function exactFigures(experiment: Experiment): ExactFigures {
  const { game, seats, options } = experiment;
  const { rules, analysis } = gameNamed(game);
  const figures = workedOut.get(experiment) ?? {
    ...analysis?.exact?.(rules.view(rules.start({ seats, first: 0, options }), null)),
    histograms: (analysis?.histograms ?? []).map(({ exact }) => exact?.(options)),
  };
  workedOut.set(experiment, figures);
  return figures;
}

export function reportOf(
  experiment: Experiment,
  tally: Tally,
  exact: ExactFigures = exactFigures(experiment),
): Report {
  const { game, seats, seed, bots } = experiment;
  const { analysis, sides } = gameNamed(game);
  const { lengths } = tally;
  return {
    game,
    games: tally.games,
    seed,
    players: seats,
    seats: range(sides(seats)).map((side) => ({
      bot: bots && nameOfComputer(bots[side]),
      ...seatOdds(tally, side),
      forfeits: forfeitsOf(tally, side),
      // When the sides take turns to start, each has the same chance.
      exact: exact.wins && round(bots ? 1 / seats : exact.wins[side], DECIMALS),
    })),
    undecided: undecidedIn(tally),
    turns: {
      mean: round(meanOf(lengths), 4),
      median: percentile(lengths, 0.5),
      p99: percentile(lengths, 0.99),
      exact: exact.lengths && round(meanOf(exact.lengths), 4),
    },
    lengths: binsOf(lengths, percentile(lengths, 0), percentile(lengths, 0.999), exact.lengths),
    histograms: (analysis?.histograms ?? []).map(({ name, title }, index) => {
      const [counts, chances] = [tally.histograms[index] ?? {}, exact.histograms[index]];
      const span = chances ?? counts;
      return { name, title, bins: binsOf(counts, percentile(span, 0), largestOf(span), chances) };
    }),
  };
}
