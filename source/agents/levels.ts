import { childSeed, MAX_SEED, privateStream, type Random } from '../engine/chance.ts';
import type { Advice, Game, Kinds, Level, Strategy } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import { gameNamed } from '../games/index.ts';
import type { Agent, MoveRequest } from './agent.ts';

/** A request for a built-in level. It is plain data, so another thread can answer it. */
export interface LevelJob extends Pick<MoveRequest, 'view' | 'moves'> {
  readonly game: string;
  readonly level: Level;
  readonly history: readonly unknown[];
  /** Starts the level's private random numbers, which say nothing of the table's. */
  readonly stream: number;
}

export interface Adviser {
  advise(job: LevelJob, signal?: AbortSignal): Promise<Advice<unknown>>;
}

/** Whether a level takes long enough over a move to hold up a screen. */
export function isSlow(level: Level): boolean {
  return level === 'hard';
}

function strategyOf({ id, strategies }: Game, level: Level): Strategy<Kinds> {
  if (!strategies) throw new Error(`${id} offered a choice but has no computer players`);
  return strategies[level];
}

export function jobFor(
  { game, seed }: Pick<Match, 'game' | 'seed'>,
  level: Level,
  { view, moves, turn, history }: MoveRequest,
): LevelJob {
  const { memory = 0 } = strategyOf(game, level);
  return { game: game.id, level, view, moves, history: history(memory), stream: childSeed(seed, turn) };
}

export function advise({ game, level, view, moves, history, stream }: LevelJob): Advice<unknown> {
  return strategyOf(gameNamed(game), level).choose(view, moves, privateStream(stream), history);
}

/** A level at a table. It has fresh random numbers for each turn, so going back changes none of its moves. */
export function levelAt(match: Match, level: Level, adviser: Adviser): Agent {
  return { choose: (request, signal) => adviser.advise(jobFor(match, level, request), signal) };
}

/** A level that an adviser thinks for, in a match that nobody watches. */
export function levelOn(adviser: Adviser, game: Game, level: Level, random: Random): Agent {
  const seed = Math.floor(random() * MAX_SEED);
  return { choose: (request) => adviser.advise(jobFor({ game, seed }, level, request)) };
}

/** A level that thinks on this thread, for a match that nobody watches. */
export function levelWith(game: Game, level: Level, random: Random): Agent {
  const { choose, memory = 0 } = strategyOf(game, level);
  return { choose: async ({ view, moves, history }) => choose(view, moves, random, history(memory)) };
}
