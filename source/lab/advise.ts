import { privateRandom } from '../engine/chance.ts';
import type { Advice, Choice, Level } from '../engine/game.ts';
import type { Match, Turn } from '../engine/match.ts';
import { gameNamed } from '../games/index.ts';

/** All that a computer player is told. It is plain data, so another thread can answer it. */
export interface Question {
  readonly game: string;
  readonly level: Level;
  readonly view: unknown;
  readonly moves: readonly unknown[];
  readonly seed: number;
  readonly turn: number;
}

export function questionAt(
  { game, seed }: Match,
  turn: Turn,
  { seat, moves }: Choice<unknown>,
  level: Level,
): Question {
  return { game: game.id, level, view: game.rules.view(turn.state, seat), moves, seed, turn: turn.number };
}

export function advise({ game, level, view, moves, seed, turn }: Question): Advice<unknown> {
  const { strategies } = gameNamed(game);
  if (!strategies) throw new Error(`${game} offered a choice but has no computer players`);
  return strategies[level].choose(view, moves, privateRandom(seed, turn));
}
