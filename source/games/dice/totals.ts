import { type Counts, countOne, entriesOf } from '../../engine/counts.ts';
import { figuresOf, sortedRolls } from './dice.ts';
import type { HouseRules } from './options.ts';

type RollRules = Pick<HouseRules, 'dice' | 'points'>;

/** Smaller chances are lost in the rounding of the others. Leaving them out keeps a long game quick. */
const NEGLIGIBLE: number = 1e-18;
/** The totals of the longest game take some 25 MB. */
const MOST_KEPT: number = 3;

/** The chance of each number of points. */
export function pointsOfARoll(rules: RollRules): Counts {
  const points: Counts = {};
  for (const { dice, chance } of sortedRolls(rules.dice))
    countOne(points, figuresOf(dice, rules.points).points, chance);
  return points;
}

/** A chance for each total from `least` up. */
interface Chances {
  readonly least: number;
  readonly chances: Float64Array;
}

type Gain = readonly [points: number, chance: number];

function addScaled(to: Float64Array, at: number, chances: Float64Array, scale: number): void {
  for (let index = 0; index < chances.length; index++) to[at + index] += chances[index] * scale;
}

function runningSum(chances: Float64Array): Float64Array {
  const sums = new Float64Array(chances);
  for (let index = 1; index < sums.length; index++) sums[index] += sums[index - 1];
  return sums;
}

/** What any number of rolls can add up to. It serves every player in every position, and grows as it is asked. */
export class Totals {
  readonly gains: readonly Gain[];
  readonly bestRoll: number;
  /** For each number of rolls, the chance of at most each total. */
  readonly #atMost: Chances[] = [];
  #next: Chances = { least: 0, chances: Float64Array.of(1) };

  constructor(rules: RollRules) {
    this.gains = entriesOf(pointsOfARoll(rules));
    this.bestRoll = this.gains[this.gains.length - 1][0];
  }

  /** The chance that so many rolls give less than a total. */
  below(rolls: number, total: number): number {
    while (this.#atMost.length <= rolls) this.#addRoll();
    const { least, chances } = this.#atMost[rolls];
    if (total <= least) return 0;
    return total - least < chances.length ? chances[total - least - 1] : 1;
  }

  #addRoll(): void {
    const { least, chances } = this.#next;
    this.#atMost.push({ least, chances: runningSum(chances) });
    const after = new Float64Array(chances.length + this.bestRoll);
    for (const [points, chance] of this.gains) addScaled(after, points, chances, chance);
    const counts = (chance: number): boolean => chance > NEGLIGIBLE;
    const from = after.findIndex(counts);
    this.#next = { least: least + from, chances: after.subarray(from, after.findLastIndex(counts) + 1) };
  }
}

/** The one used last comes last. */
const kept: Map<string, Totals> = new Map();

export function totalsFor(rules: RollRules): Totals {
  const key = `${rules.dice} ${rules.points}`;
  const totals = kept.get(key) ?? new Totals(rules);
  kept.delete(key);
  kept.set(key, totals);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return totals;
}
