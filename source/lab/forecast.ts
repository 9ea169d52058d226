import { shareOf, type Viewer } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { type Match, nextAfter, type Turn, traitsOf } from '../engine/match.ts';
import { seatOdds, undecidedIn } from './report.ts';
import { runExperiment } from './run.ts';
import type { Workers } from './simulate.ts';
import { meanOf } from './statistics.ts';

/** Each side's chance to win from a point in a game. */
export interface Forecast {
  readonly wins: readonly number[];
  /** Half the 95% interval of each chance. */
  readonly margins: readonly number[];
  /** How many games it rests on: infinitely many when it is exact. */
  readonly games: number;
  /** How many games of ordinary length would have been as much work. */
  readonly effort: number;
  /** The share of its games that reached the turn limit with no winner. */
  readonly undecided: number;
}

/** A game of N times as many turns is as much work as N games. */
const ORDINARY_TURNS: number = 1000;

/** How many games to simulate for the present, and at first for each point of the graph. */
export function effortFor(match: Match): { now: number; past: number } {
  return traitsOf(match).costly ? { now: 1000, past: 100 } : { now: 20_000, past: 2000 };
}

function certain(wins: readonly number[]): Forecast {
  return { wins, margins: wins.map(() => 0), games: Infinity, effort: Infinity, undecided: 0 };
}

/** Yields better and better forecasts, from nothing but what the viewer may know. Of very long games it plays fewer. */
export async function* forecast(
  match: Match,
  turn: Turn,
  viewer: Viewer,
  effort: number,
  workers: Workers,
): AsyncGenerator<Forecast> {
  const { game, options, players } = match;
  const sides = range(game.sides(players.length));
  const view = game.rules.view(turn.state, viewer);
  const next = nextAfter(match, turn);
  if (next.kind === 'result') return yield certain(sides.map((side) => shareOf(next, side)));
  const exact = game.analysis?.exact?.(view);
  if (exact) return yield certain(exact.wins);
  // Not the game's own seed, which knows the future.
  const experiment = { game: game.id, seats: players.length, options, view, seed: turn.number };
  const { lengths } = await workers.simulate({ ...experiment, from: 0, count: 1 });
  const cost = Math.max(1, Math.floor((meanOf(lengths) - turn.number) / ORDINARY_TURNS));
  for await (const tally of runExperiment(experiment, Math.ceil(effort / cost), workers)) {
    const odds = sides.map((side) => seatOdds(tally, side));
    yield {
      wins: odds.map(({ win }) => win),
      margins: odds.map(({ low, high }) => (high - low) / 2),
      games: tally.games,
      effort: tally.games * cost,
      undecided: undecidedIn(tally) / tally.games,
    };
  }
}
