import { range } from '../../../engine/lists.ts';
import { ALL_FACES, type Dice, FACES, type SortedRoll, sort, sortedRolls, timesIn } from '../dice.ts';
import { USUAL } from '../options.ts';

/**
 * A bet against fair dice. It is told the sorted rolls one by one, and says by how much each multiplies its stake.
 * Whatever came before, fair dice pay at most 1 on average. So they multiply a stake by N at most once in N
 * games, however long those are (Ville's inequality).
 */
export type Bet = (roll: Dice, earlier: readonly Dice[]) => number;

export interface Defect {
  readonly what: string;
  readonly cause: string;
  /** Fresh ones, since a bet learns as it goes. */
  bets(): Bet[];
}

/** How many rolls' worth of trust in fair dice a bet starts with. */
const TRUST: number = 3;
/** The share of a stake that is held back, so that one odd roll does not lose all. */
const RESERVE: number = 0.02;
/** Players may each have dice of their own, so a roll is compared with those of a whole round. */
const LAGS: readonly number[] = range(8).map((at) => at + 1);

const keyOf = (dice: Dice): number => dice.reduce((key, die) => key * 10 + die, 0);
const FAIR: readonly SortedRoll[] = sortedRolls(USUAL.dice);

/** Bets that what has come up will come up again, the more so the more often it has. */
function learner(): (outcome: number, fairChance: number) => number {
  const seen = new Map<number, number>();
  let all = 0;
  return (outcome, fairChance) => {
    const before = seen.get(outcome) ?? 0;
    seen.set(outcome, before + 1);
    return (before / fairChance + TRUST) / (all++ + TRUST);
  };
}

/** Bets on a figure of a roll, which may compare it with the one `lag` rolls before. */
function betsOn(figure: (roll: Dice, other: Dice) => number, lags: readonly number[] = [0]): () => Bet[] {
  const chances = new Map<number, Map<number, number>>();
  function chancesAfter(other: Dice): Map<number, number> {
    const known = chances.get(keyOf(other));
    if (known) return known;
    const found = new Map<number, number>();
    for (const { dice, chance } of FAIR) {
      const outcome = figure(dice, other);
      found.set(outcome, (found.get(outcome) ?? 0) + chance);
    }
    chances.set(keyOf(other), found);
    return found;
  }
  return () =>
    lags.map((lag) => {
      const learn = learner();
      return (roll, earlier) => {
        const other = lag === 0 ? [] : earlier.at(-lag);
        if (!other) return 1;
        const outcome = figure(roll, other);
        return learn(outcome, chancesAfter(other).get(outcome) as number);
      };
    });
}

/** How many dice two sorted rolls have in common. */
function shared(a: Dice, b: Dice): number {
  let [inA, inB, common] = [0, 0, 0];
  while (inA < a.length && inB < b.length) {
    const order = a[inA] - b[inB];
    if (order === 0) common++;
    if (order <= 0) inA++;
    if (order >= 0) inB++;
  }
  return common;
}

/** Bets that one die shows a face that is known beforehand. */
function betOnKept(faceAfter: (earlier: readonly Dice[]) => number | undefined): Bet {
  return (roll, earlier) => {
    const face = faceAfter(earlier);
    return face === undefined ? 1 : RESERVE + ((1 - RESERVE) * timesIn(roll, face) * FACES) / USUAL.dice;
  };
}

/** Die by die. Their order makes no difference to the product, so sorting does no harm. */
function betOnFaces(): Bet {
  const learn = learner();
  return (roll) => roll.reduce((product, die) => product * learn(die, 1 / FACES), 1);
}

export const UNEVEN: Defect = {
  what: 'some faces come up far more often than others',
  cause: 'a die that is not drawn evenly from 1 to 6, or a sort that overwrites dice',
  bets: () => [betOnFaces()],
};

const onSharedDice: () => Bet[] = betsOn(shared, LAGS);
const onWholeRolls: () => Bet[] = betsOn(keyOf);
const STUCK: string = 'a loop that leaves out one die';

export const REPEATING: Defect = {
  what: 'rolls repeat the dice of earlier ones',
  cause:
    'a generator that is seeded more than once, as by srand in every roll, or dice that are not rolled again',
  bets: () => [...onSharedDice(), ...onWholeRolls()],
};

export const DEFECTS: readonly Defect[] = [
  {
    what: 'the dice within a roll depend on each other',
    cause: 'one number used for several dice, a new seed for each die, or dice drawn without repeats',
    bets: betsOn((roll) => new Set(roll).size),
  },
  REPEATING,
  {
    what: 'the lowest or highest die stays for a later roll',
    cause: STUCK,
    bets: () =>
      [1, 2, 4].flatMap((lag) => [0, -1].map((end) => betOnKept((earlier) => earlier.at(-lag)?.at(end)))),
  },
  {
    what: 'one face is in every roll',
    cause: STUCK,
    bets: () => ALL_FACES.map((face) => betOnKept(() => face)),
  },
  UNEVEN,
];

/** The defect whose bets win most, and a bound on the chance that fair dice would let any win as much. */
export function likeliestDefect(rolls: readonly Dice[]): { defect: Defect; chance: number } {
  const sorted = rolls.map(sort);
  const results = DEFECTS.map((defect) => {
    const bets = defect.bets();
    const earlier: Dice[] = [];
    // As logarithms, since a stake may outgrow any number.
    const stakes = bets.map(() => 0);
    let most = 0;
    for (const roll of sorted) {
      for (let at = 0; at < bets.length; at++) {
        stakes[at] += Math.log(bets[at](roll, earlier));
        most = Math.max(most, stakes[at]);
      }
      earlier.push(roll);
    }
    return { defect, evidence: most - Math.log(bets.length * DEFECTS.length) };
  });
  const [{ defect, evidence }] = results.sort((a, b) => b.evidence - a.evidence);
  return { defect, chance: Math.exp(-evidence) };
}
