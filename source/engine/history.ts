import type { Turn } from './match.ts';

interface Ahead {
  readonly turn: Turn;
  readonly rest?: Ahead;
}

/** A list of turns and a cursor. It is linked outwards from the cursor, so no move costs more in a long game. */
export interface History {
  readonly now: Turn;
  readonly ahead?: Ahead;
  readonly last: Turn;
}

/** A history that ends at this turn. */
export function endingAt(turn: Turn): History {
  return { now: turn, last: turn };
}

export function back(history: History): History {
  const { now, ahead, last } = history;
  return now.previous ? { now: now.previous, ahead: { turn: now, rest: ahead }, last } : history;
}

export function forward(history: History): History {
  const { ahead, last } = history;
  return ahead ? { now: ahead.turn, ahead: ahead.rest, last } : history;
}

export function jump(history: History, number: number): History {
  let moved = history;
  while (moved.now.number > number && moved.now.previous) moved = back(moved);
  while (moved.now.number < number && moved.ahead) moved = forward(moved);
  return moved;
}

/** The turns that lead to this one, oldest first. `most` keeps only the latest. */
export function turnsUpTo(turn: Turn, most: number = Infinity): Turn[] {
  const turns: Turn[] = [];
  for (let each: Turn | undefined = turn; each && turns.length < most; each = each.previous) turns.push(each);
  return turns.reverse();
}
