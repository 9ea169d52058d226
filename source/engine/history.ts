import type { Kinds } from './game.ts';
import type { Turn } from './match.ts';

interface Ahead<K extends Kinds> {
  readonly turn: Turn<K>;
  readonly rest?: Ahead<K>;
}

/** A list of turns and a cursor. It is linked outwards from the cursor, so no move costs more in a long game. */
export interface History<K extends Kinds = Kinds> {
  readonly now: Turn<K>;
  readonly ahead?: Ahead<K>;
  readonly last: Turn<K>;
}

/** A history that ends at this turn. */
export function endingAt<K extends Kinds>(turn: Turn<K>): History<K> {
  return { now: turn, last: turn };
}

export function back<K extends Kinds>(history: History<K>): History<K> {
  const { now, ahead, last } = history;
  return now.previous ? { now: now.previous, ahead: { turn: now, rest: ahead }, last } : history;
}

export function forward<K extends Kinds>(history: History<K>): History<K> {
  const { ahead, last } = history;
  return ahead ? { now: ahead.turn, ahead: ahead.rest, last } : history;
}

export function jump<K extends Kinds>(history: History<K>, number: number): History<K> {
  let moved = history;
  while (moved.now.number > number && moved.now.previous) moved = back(moved);
  while (moved.now.number < number && moved.ahead) moved = forward(moved);
  return moved;
}

/** The turns that lead to this one, oldest first. `most` keeps only the latest. */
export function turnsUpTo<K extends Kinds>(turn: Turn<K>, most: number = Infinity): Turn<K>[] {
  const turns: Turn<K>[] = [];
  for (let each: Turn<K> | undefined = turn; each && turns.length < most; each = each.previous)
    turns.push(each);
  return turns.reverse();
}
