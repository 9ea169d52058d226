import { childSeed, privateStream, type Random } from '../engine/chance.ts';
import type { Advice, Game, Kinds, Level, Strategy } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import { gameNamed } from '../games/index.ts';
import type { Agent, MoveRequest } from './agent.ts';

/** A request for a built-in level. It is plain data, so another thread can answer it. */
export interface LevelJob extends Pick<MoveRequest, 'view' | 'moves'> {
  readonly game: string;
  readonly level: Level;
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

export function strategyOf({ id, strategies }: Game, level: Level): Strategy<Kinds> {
  if (!strategies) throw new Error(`${id} offered a choice but has no computer players`);
  return strategies[level];
}

type Seeded = Pick<Match, 'game' | 'seed'>;

export function jobFor({ game, seed }: Seeded, level: Level, { view, moves, turn }: MoveRequest): LevelJob {
  return { game: game.id, level, view, moves, stream: childSeed(seed, turn) };
}

export function advise({ game, level, view, moves, stream }: LevelJob): Advice<unknown> {
  return strategyOf(gameNamed(game), level).choose(view, moves, privateStream(stream));
}

/** A level at a table. It has fresh random numbers for each turn, so going back changes none of its moves. */
export function levelAt(match: Seeded, level: Level, adviser: Adviser): Agent {
  return { choose: (request, signal) => adviser.advise(jobFor(match, level, request), signal) };
}

/** A level that thinks on this thread, for a match that nobody watches. */
export function levelWith(game: Game, level: Level, random: Random): Agent {
  const { choose } = strategyOf(game, level);
  return { choose: async ({ view, moves }) => choose(view, moves, random) };
}
