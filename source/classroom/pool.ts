import type { Game } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { canonical } from '../engine/record.ts';
import { interval } from '../lab/statistics.ts';
import type { FinishedSeat } from './finished.ts';

/** How one place in the order of play has done. All but `wins` are shares from 0 to 1. */
interface PoolRow {
  /** A tie is shared, so it need not be whole. */
  readonly wins: number;
  readonly share: number;
  /** Wilson's 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** The class's results for one game, set of rules and number of seats. */
export interface Pool {
  readonly key: string;
  readonly game: Game;
  readonly options: unknown;
  readonly seats: number;
  readonly games: number;
  /** The games that were forced or taken back, and so are not among `games`. */
  readonly leftOut: number;
  /** In order of play. Partners share a row. */
  readonly rows: readonly PoolRow[];
  readonly fairShare: number;
  /** By row. Absent while the odds are hidden, and for a game that has no exact odds. */
  readonly exact?: readonly number[];
}

type PoolRules = Pick<Pool, 'game' | 'options' | 'seats'>;

/** As much of a finished game as a pool counts. */
export interface PooledGame extends Pick<Pool, 'game' | 'options'> {
  readonly changed: boolean;
  readonly seats: readonly Pick<FinishedSeat, 'order' | 'won'>[];
}

export function poolKeyOf({ game, options, seats }: PoolRules): string {
  return canonical([game.id, seats, options]);
}

function rowOf(wins: number, games: number): PoolRow {
  return { wins, share: wins / (games || 1), ...interval(wins, games) };
}

function emptyPool({ game, options, seats }: PoolRules): Pool {
  const { rules, analysis } = game;
  const sides = game.sides(seats);
  return {
    key: poolKeyOf({ game, options, seats }),
    game,
    options,
    seats,
    games: 0,
    leftOut: 0,
    rows: range(sides).map(() => rowOf(0, 0)),
    fairShare: 1 / sides,
    exact: analysis?.exact?.(rules.view(rules.start({ seats, first: 0, options }), null)).wins,
  };
}

/** The pools, with one for these rules even if it has no games yet. */
export function withPool(pools: readonly Pool[], rules: PoolRules): readonly Pool[] {
  const wanted = poolKeyOf(rules);
  return pools.some(({ key }) => key === wanted) ? pools : [...pools, emptyPool(rules)];
}

function plus(pool: Pool, { changed, seats }: PooledGame): Pool {
  if (changed) return { ...pool, leftOut: pool.leftOut + 1 };
  const games = pool.games + 1;
  const inOrder = seats.toSorted((a, b) => a.order - b.order);
  return { ...pool, games, rows: pool.rows.map(({ wins }, row) => rowOf(wins + inOrder[row].won, games)) };
}

export function withGame(pools: readonly Pool[], finished: PooledGame): readonly Pool[] {
  const rules = { ...finished, seats: finished.seats.length };
  const key = poolKeyOf(rules);
  return withPool(pools, rules).map((pool) => (pool.key === key ? plus(pool, finished) : pool));
}
