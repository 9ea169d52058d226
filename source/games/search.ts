import type { Advice } from '../engine/game.ts';

/** How an imagined game went for the searcher, and how many turns it took to find out. */
export interface Playout {
  readonly value: number;
  readonly turns: number;
}

export interface Search<Move> {
  /** The moves to compare, the one that `normal` would make first. */
  readonly candidates: readonly Advice<Move>[];
  /** Guesses all that is hidden, future draws included, and gives a way to try moves in that world. */
  readonly imagine: () => (move: Move) => Playout;
  /** Imagined turns to spend. Counting them, and not seconds, gives the same choice on every machine. */
  readonly turns: number;
  /** Added to the first candidate's mean value, so that noise alone seldom overrules it. */
  readonly trust: number;
}

/** Late in a game playouts are short, and more worlds than this would tell nothing new. */
const MOST_WORLDS_A_ROUND: number = 400;

/**
 * Successive halving: each round tries the remaining moves in many worlds and drops the worse half.
 * All moves meet the same worlds, so the luck of the cards cancels out of the comparison.
 */
export function search<Move>({ candidates, imagine, turns, trust }: Search<Move>): Advice<Move> {
  let field = candidates.map((advice) => ({ advice, total: 0 }));
  const turnsARound = turns / roundsFor(field.length);
  while (field.length > 1) {
    for (let spent = 0, worlds = 0; spent < turnsARound && worlds < MOST_WORLDS_A_ROUND; worlds++) {
      const playOut = imagine();
      for (const entry of field) {
        const playout = playOut(entry.advice.move);
        entry.total += playout.value + (entry.advice === candidates[0] ? trust : 0);
        spent += playout.turns;
      }
    }
    field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
  }
  const [{ advice }] = field;
  return advice === candidates[0] ? advice : { move: advice.move, reason: 'it did best in imagined games' };
}

function roundsFor(moves: number): number {
  return moves > 1 ? 1 + roundsFor(Math.ceil(moves / 2)) : 0;
}

/** Turns a lead, in standard deviations of the luck still to come, into a rough chance of winning. */
export function chanceOfWinning(lead: number): number {
  return 0.5 + lead / (2 * Math.sqrt(1.5 + lead * lead));
}
