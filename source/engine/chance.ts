/**
 * Seeded chance. Number N of a seed is computed, not stepped to, so going back or forcing one outcome
 * leaves all the others as they were. Seeds are a promise to users: never change this arithmetic.
 */

import { range } from './lists.ts';

export const MAX_SEED: number = Number.MAX_SAFE_INTEGER;

const WORD: number = 2 ** 32;
const MOST_TICKETS: number = 1000;

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** What can happen. Without `upTo`, the running total of the weights, all outcomes are equally likely. */
export interface Odds<Outcome> {
  /** An array, or something that works each one out when it is asked for. */
  readonly outcomes: Pick<readonly Outcome[], 'length' | 'at'>;
  readonly upTo?: readonly number[];
  /** Each outcome as often as its weight, unless that makes too many. Picking from these needs no search. */
  readonly tickets?: readonly Outcome[];
}

/** Each use of a seed has a stream of its own, so a computer's choices never disturb the deck. */
const STREAMS = { table: 1, computers: 2, games: 3 } as const;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** The endless list of random numbers that belongs to a seed. */
export function randomList(seed: number, stream: keyof typeof STREAMS): (index: number) => number {
  const low = scramble((seed >>> 0) ^ Math.imul(STREAMS[stream], 0x9e3779b9));
  const high = scramble(Math.floor(seed / WORD) ^ scramble(low + 1));
  const mixed = scramble(low ^ scramble(high + 2));
  return (index) => (scramble(scramble((index + mixed) | 0) ^ high) >>> 0) / WORD;
}

/** Seed number `index` of a family, for runs of many games. */
export function childSeed(seed: number, index: number): number {
  const list = randomList(seed, 'games');
  return Math.floor(list(2 * index) * 2 ** 21) * WORD + list(2 * index + 1) * WORD;
}

export function privateStream(seed: number): Random {
  const list = randomList(seed, 'computers');
  let used = 0;
  return () => list(used++);
}

/** A computer player's chance, from a point in the game. */
export function privateRandom(seed: number, turn: number): Random {
  return privateStream(childSeed(seed, turn));
}

/** The weights are whole numbers. */
export function weighted<Outcome>(outcomes: readonly Outcome[], weights: readonly number[]): Odds<Outcome> {
  let total = 0;
  const upTo = weights.map((weight) => (total += weight));
  const copies = (outcome: Outcome, index: number): Outcome[] => range(weights[index]).map(() => outcome);
  return { outcomes, upTo, tickets: total <= MOST_TICKETS ? outcomes.flatMap(copies) : undefined };
}

export function outcomesOf<Outcome>({ outcomes }: Odds<Outcome>): Outcome[] {
  return range(outcomes.length).map((index) => outcomes.at(index) as Outcome);
}

/** The outcome on which a random number falls. */
export function pick<Outcome>({ outcomes, upTo, tickets }: Odds<Outcome>, random: number): Outcome {
  if (tickets) return tickets[Math.floor(random * tickets.length)];
  if (!upTo) return outcomes.at(Math.floor(random * outcomes.length)) as Outcome;
  const ticket = random * upTo[upTo.length - 1];
  return outcomes.at(upTo.findIndex((total) => total > ticket)) as Outcome;
}
