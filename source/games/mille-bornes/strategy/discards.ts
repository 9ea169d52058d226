import type { Advice } from '../../../engine/game.ts';
import {
  type Card,
  copiesIn,
  type Distance,
  HAZARDS,
  type Hazard,
  isDistance,
  isHazard,
  isSafety,
  MILES,
} from '../cards.ts';
import { LONG_TRIP } from '../rules.ts';
import { MOST_200S } from '../side.ts';
import type { MilleView, Move } from '../state.ts';
import {
  ALL_HAZARDS,
  isGuarded,
  milesToGo,
  ownSide,
  plannedFinish,
  rivalsOf,
  STOPPERS,
  threatsOf,
} from './position.ts';

/** A discard, with what keeping the card is worth. The scale is arbitrary, and a dead card is 0. */
export interface Discard extends Advice<Move> {
  readonly worth: number;
}

type Rating = readonly [worth: number, reason: string];

const DISTANCE_WORTH: Readonly<Record<Distance, number>> = {
  '25': 15,
  '50': 35,
  '75': 48,
  '100': 80,
  '200': 130,
};
const NEEDED_NOW: Rating = [200, 'it cannot be played yet, and a card must go'];

function rateHazard(view: MilleView, card: Hazard): Rating {
  const { safety } = HAZARDS[card];
  if (rivalsOf(view).every((side) => side.safeties.includes(safety)))
    return [0, 'a safety has made it useless'];
  return [card === 'Speed Limit' ? 100 : 170, 'no opponent can be hit with it now'];
}

function rateDistance(view: MilleView, card: Distance, plan: readonly Distance[]): Rating {
  const { miles, twoHundreds } = ownSide(view);
  const copies = copiesIn(view.hand, card);
  // A short trip may yet be extended, so only a card that would pass the long one is dead.
  if (miles + MILES[card] > LONG_TRIP) return [0, 'it would overshoot the finish'];
  if (card === '200' && twoHundreds + copies > MOST_200S) return [0, 'only two 200s can be played in a hand'];
  if (copiesIn(plan, card) >= copies) return [80, 'you are likely to draw other miles to finish'];
  if (plan.length > 0 || copies * MILES[card] > milesToGo(view))
    return [DISTANCE_WORTH[card] / 10, 'you do not need it to finish'];
  return [DISTANCE_WORTH[card] * (copies > 1 ? 0.85 : 1), 'you cannot drive it now, and miles are common'];
}

function rateRoll(view: MilleView): Rating {
  const { battle, safeties } = ownSide(view);
  const spares = copiesIn(view.hand, 'Roll') - (battle === 'Roll' ? 1 : 2);
  if (spares < 0 && !safeties.includes('Right of Way')) return NEEDED_NOW;
  if (isGuarded(view, 'Stop')) return [0, 'right of way does the same for you'];
  const threats = threatsOf(view, STOPPERS);
  if (threats === 0) return [0, 'no hazard is left that could stop you'];
  if (spares >= threats) return [0, 'you hold more than you can need'];
  const worth = 60 + 8 * threats;
  return spares > 0
    ? [worth / (4 * spares * spares), 'you hold another']
    : [worth, 'no card is easier to draw again'];
}

function rateRemedy(view: MilleView, card: Card): Rating {
  const hazard = ALL_HAZARDS.find((each) => HAZARDS[each].remedy === card) as Hazard;
  const { battle, limited } = ownSide(view);
  const isLive = hazard === 'Speed Limit' ? limited : battle === hazard;
  const spares = copiesIn(view.hand, card) - (isLive ? 2 : 1);
  if (spares < 0) return NEEDED_NOW;
  if (isGuarded(view, hazard)) return [0, 'your safety does the same for you'];
  const threats = threatsOf(view, [hazard]);
  if (threats === 0) return [0, 'no hazard is left for it to cure'];
  if (spares >= threats) return [0, 'you hold more than you can need'];
  const worth = hazard === 'Speed Limit' ? 45 + 25 * threats : 55 + 35 * threats;
  return spares > 0
    ? [worth / (10 * spares), 'you hold another']
    : [worth, 'the hazard that it cures may never come'];
}

function rateCard(view: MilleView, card: Card, plan: readonly Distance[]): Rating {
  if (isDistance(card)) return rateDistance(view, card, plan);
  if (isHazard(card)) return rateHazard(view, card);
  return card === 'Roll' ? rateRoll(view) : rateRemedy(view, card);
}

/** The discards, from the card that is least worth keeping. A safety is never among them. */
export function rankedDiscards(view: MilleView): Discard[] {
  const plan = plannedFinish(view);
  return view.hand
    .filter((card, place) => view.hand.indexOf(card) === place && !isSafety(card))
    .map((card): Discard => {
      const [worth, reason] = rateCard(view, card, plan);
      return { move: { action: 'discard', card }, reason, worth };
    })
    .sort((a, b) => a.worth - b.worth);
}
