import type { GameOption } from '../../engine/options.ts';
import { grouped } from '../../engine/text.ts';
import { MOST_DICE, SCORINGS, type Scoring } from './dice.ts';

const HIGHEST_GOAL: number = 10_000;
const ENDINGS = ['at-once', 'round'] as const;

export interface HouseRules {
  readonly goal: number;
  readonly dice: number;
  readonly points: Scoring;
  readonly ending: (typeof ENDINGS)[number];
  /** In order of play. Those left out are 0. */
  readonly headStart: readonly number[];
}

/** Only the rules that are not the usual ones. */
export type DiceOptions = Partial<HouseRules>;

export const USUAL: HouseRules = { goal: 100, dice: 5, points: 'exercise', ending: 'at-once', headStart: [] };

export function inForce(options: DiceOptions): HouseRules {
  return { ...USUAL, ...options };
}

export function whyUnplayable(options: DiceOptions): string | undefined {
  const { goal, headStart } = inForce(options);
  const most = Math.max(0, ...headStart);
  if (most < goal) return undefined;
  return `a head start must be below the goal of ${grouped(goal)}, and ${grouped(most)} is not.`;
}

export const options: readonly GameOption<DiceOptions>[] = [
  {
    kind: 'number',
    name: 'goal',
    label: 'Goal',
    about: 'the score to reach',
    usual: USUAL.goal,
    low: 1,
    high: HIGHEST_GOAL,
  },
  {
    kind: 'number',
    name: 'dice',
    label: 'Dice',
    about: 'how many dice are rolled',
    usual: USUAL.dice,
    low: 1,
    high: MOST_DICE,
  },
  {
    kind: 'choice',
    name: 'points',
    label: 'Points',
    about: "score the exercise's three figures, or the sum of the dice",
    usual: USUAL.points,
    values: SCORINGS,
    labels: { exercise: 'three averages', sum: 'sum of the dice' },
  },
  {
    kind: 'choice',
    name: 'ending',
    label: 'Ending',
    about: 'stop at the goal, or finish the round and let the highest score win',
    usual: USUAL.ending,
    values: ENDINGS,
  },
  {
    kind: 'list',
    name: 'headStart',
    label: 'Head start',
    about: 'the scores to start from, in order of play, such as 0,3,5,8',
    usual: USUAL.headStart,
    low: 0,
    high: HIGHEST_GOAL - 1,
  },
];
