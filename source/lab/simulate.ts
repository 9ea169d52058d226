import { childSeed, pick, privateRandom, randomList } from '../engine/chance.ts';
import { applyLegal, type Game, type Level } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { dice } from '../games/dice/index.ts';
import type { Rolled } from '../games/dice/rules.ts';
import { gameNamed } from '../games/index.ts';
import { countOne, emptyTally, type Tally } from './tally.ts';

export interface Experiment {
  readonly game: string;
  readonly seats: number;
  readonly options: unknown;
  readonly seed: number;
  /** A level for each side; the sides then take turns to start. Without it, `normal` plays and seat 0 starts. */
  readonly bots?: readonly Level[];
  /** Plays on from what somebody can see, and not from the start. */
  readonly view?: unknown;
}

export interface Study {
  readonly experiment: Experiment;
  readonly games: number;
}

/** Some of an experiment's games. Each has its own seed, so any thread can play any of them. */
export interface Batch extends Experiment {
  readonly from: number;
  readonly count: number;
}

function playGame(game: Game, first: unknown, seed: number, bots: Batch['bots'], tally: Tally): void {
  const { rules, strategies } = game;
  const numbers = randomList(seed, 'table');
  const random = privateRandom(seed, 0);
  let state = first;
  let next = rules.next(state);
  while (next.kind !== 'result') {
    const step =
      next.kind === 'chance'
        ? pick(next.odds, numbers(next.index))
        : strategies?.[bots?.[next.seat % bots.length] ?? 'normal'].choose(
            rules.view(state, next.seat),
            next.moves,
            random,
          ).move;
    const change = applyLegal(rules, state, step);
    if (game === dice) countOne(tally.points, (change.events[0] as Rolled).figures.points);
    state = change.state;
    next = rules.next(state);
  }
  tally.games++;
  countOne(tally.lengths, next.turns);
  for (const winner of next.winners) countOne(tally.wins, winner);
}

export function simulate({ game: id, seats, options, seed, bots, view, from, count }: Batch): Tally {
  const game = gameNamed(id);
  const starts = range(bots?.length ?? 1).map((first) => game.rules.start({ seats, first, options }));
  const tally = emptyTally();
  for (let number = from; number < from + count; number++) {
    const own = childSeed(seed, number);
    const first =
      view === undefined ? starts[number % starts.length] : game.rules.imagine(view, privateRandom(own, 1));
    playGame(game, first, own, bots, tally);
  }
  return tally;
}
