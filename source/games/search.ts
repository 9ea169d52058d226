import type { Advice } from '../engine/game.ts';

/** The searcher's chance of winning after an imagined game, and how many turns it took to find out. */
export interface Playout {
  readonly chance: number;
  readonly turns: number;
}

export interface Search<Move> {
  /** The move to make unless another proves better. */
  readonly favourite: Advice<Move>;
  readonly others: readonly Move[];
  /** Guesses all that is hidden, future draws included, and gives a way to try moves in that world. */
  readonly imagine: () => (move: Move) => Playout;
  /** The most turns to imagine. Counting them, and not seconds, gives the same choice on every machine. */
  readonly turns: number;
  /** How much two sensible moves usually differ in their chance of winning. */
  readonly stakes: number;
}

/** A move, with the sum and the sum of squares of what it gained on the favourite in each world. */
interface Challenger<Move> {
  readonly move: Move;
  gains: number;
  squares: number;
}

const FEWEST_WORLDS: number = 10;
/** Late in a game playouts are short, and more worlds than this would tell nothing new. */
const MOST_WORLDS: number = 600;
/** Before any evidence, a challenger is taken to be this much worse than the favourite, in stakes. */
const HANDICAP: number = 0.5;
/** Two made-up worlds with this much luck, in stakes, keep a few calm ones from looking like proof. */
const USUAL_LUCK: number = 8;
/** A challenger stays in the race while it might yet gain this much, in stakes. */
const WORTHWHILE: number = 0.2;

/** A challenger's likely gain, and its error. The noisier the evidence, the more the handicap counts. */
function estimate(
  { gains, squares }: Challenger<unknown>,
  worlds: number,
  stakes: number,
): { gain: number; error: number } {
  const luck = USUAL_LUCK * stakes;
  const noise = (squares + 2 * luck * luck) / (worlds + 2) / worlds;
  const trust = (stakes * stakes) / (stakes * stakes + noise);
  return {
    gain: (trust * gains) / worlds - (1 - trust) * HANDICAP * stakes,
    error: Math.sqrt(trust * noise),
  };
}

/**
 * Races the other moves against the favourite, and drops each as soon as it falls behind.
 * All moves meet the same worlds, so most of the luck of the cards cancels out of the comparison.
 */
export function search<Move>({ favourite, others, imagine, turns, stakes }: Search<Move>): Advice<Move> {
  let challengers = others.map((move): Challenger<Move> => ({ move, gains: 0, squares: 0 }));
  let worlds = 0;
  let spent = 0;
  const gainOf = (challenger: Challenger<Move>): number => estimate(challenger, worlds, stakes).gain;
  const mayWin = (challenger: Challenger<Move>): boolean => {
    const { gain, error } = estimate(challenger, worlds, stakes);
    return worlds < FEWEST_WORLDS || gain + error > WORTHWHILE * stakes;
  };
  while (challengers.length > 0 && spent < turns && worlds < MOST_WORLDS) {
    const playOut = imagine();
    const baseline = playOut(favourite.move);
    spent += baseline.turns;
    for (const challenger of challengers) {
      const playout = playOut(challenger.move);
      const gain = playout.chance - baseline.chance;
      challenger.gains += gain;
      challenger.squares += gain * gain;
      spent += playout.turns;
    }
    worlds++;
    challengers = challengers.filter(mayWin);
  }
  const [best] = challengers.sort((a, b) => gainOf(b) - gainOf(a));
  return best && gainOf(best) > 0 ? { move: best.move, reason: 'it did best in imagined games' } : favourite;
}

/** Turns a lead, in standard deviations of the luck still to come, into a rough chance of winning. */
export function chanceOfWinning(lead: number): number {
  return 0.5 + lead / (2 * Math.sqrt(1.5 + lead * lead));
}
