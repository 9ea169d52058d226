import type { Advice } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import {
  type Card,
  type Distance,
  HAZARDS,
  type Hazard,
  isDistance,
  isHazard,
  isSafety,
  MILES,
} from '../cards.ts';
import { LONG_TRIP } from '../rules.ts';
import { liveHazard, MOST_200S } from '../side.ts';
import type { MilleView, Move } from '../state.ts';
import { ALL_HAZARDS, copiesIn, isGuarded, ownSide, rivalsOf, threatsOf } from './outlook.ts';
import { milesToGo, plannedFinish } from './route.ts';

/** What keeping a card is worth, on a scale where 0 is dead, and why it is no more than that. */
export interface Spare extends Advice<Move> {
  readonly worth: number;
}

type Verdict = readonly [worth: number, reason: string];

const SAFETY: number = 1000;
const STOPPER: number = 150;
const LIMIT: number = 70;
const NEEDED: number = 200;
const PLANNED: number = 120;
const REMEDY: number = 45;
const REMEDY_PER_THREAT: number = 15;
const ROLL: number = 70;
const ROLL_PER_THREAT: number = 8;
const END_OF_LIMIT: number = 25;
const END_OF_LIMIT_PER_THREAT: number = 8;
const COPY: number = 0.3;
const ROLL_COPY: number = 0.5;
const DISTANCE: number = 15;
const PER_MILE: number = 0.5;
const TWO_HUNDRED: number = 60;
const DISTANCE_COPY: number = 0.9;

function faded(worth: number, fade: number, spares: number): number {
  return spares > 0 ? faded(worth * fade, fade, spares - 1) : worth;
}

function judgeHazard(view: MilleView, card: Hazard): Verdict {
  const { safety } = HAZARDS[card];
  if (rivalsOf(view).every((side) => side.safeties.includes(safety)))
    return [0, `${safety} makes it useless`];
  return [card === 'Speed Limit' ? LIMIT : STOPPER, 'your other cards are worth more'];
}

function judgeDistance(view: MilleView, card: Distance): Verdict {
  const { miles, twoHundreds } = ownSide(view);
  const copies = copiesIn(view.hand, card);
  if (miles + MILES[card] > LONG_TRIP || (MILES[card] > milesToGo(view) && view.trip === LONG_TRIP))
    return [0, 'it would overshoot the finish'];
  if (card === '200' && twoHundreds + copies > MOST_200S) return [0, 'only two 200s can be played in a hand'];
  if (copiesIn(plannedFinish(view) ?? [], card) >= copies)
    return [PLANNED, 'your other cards are worth more'];
  const worth = card === '200' ? TWO_HUNDRED : DISTANCE + PER_MILE * MILES[card];
  return [faded(worth, DISTANCE_COPY, copies - 1), 'those are the miles you can best spare'];
}

function judgeRoll(view: MilleView): Verdict {
  if (isGuarded(view, 'Stop')) return [0, 'with Right of Way you need no Roll'];
  const stoppers = ALL_HAZARDS.filter((hazard) => hazard !== 'Speed Limit');
  const threats = sum(stoppers.map((hazard) => threatsOf(view, hazard)));
  const spares = copiesIn(view.hand, 'Roll') - (ownSide(view).battle === 'Roll' ? 1 : 2);
  if (spares < 0) return [NEEDED, 'your other cards are worth more'];
  if (spares >= threats)
    return [0, threats ? 'you hold a Roll for every hazard left' : 'no hazard is left that could stop you'];
  return [
    faded(ROLL + ROLL_PER_THREAT * threats, ROLL_COPY, spares),
    spares ? 'you hold another' : 'your other cards are worth more',
  ];
}

function judgeRemedy(view: MilleView, card: Card): Verdict {
  const hazard = ALL_HAZARDS.find((each) => HAZARDS[each].remedy === card) as Hazard;
  const side = ownSide(view);
  const live = hazard === 'Speed Limit' ? side.limited : liveHazard(side) === hazard;
  const spares = copiesIn(view.hand, card) - (live ? 2 : 1);
  if (spares < 0) return [NEEDED, 'your other cards are worth more'];
  if (isGuarded(view, hazard)) return [0, `${HAZARDS[hazard].safety} protects you already`];
  const threats = threatsOf(view, hazard);
  if (spares >= threats)
    return [0, threats ? 'you hold more than you can need' : `no ${hazard} is left to hit you`];
  const worth =
    hazard === 'Speed Limit'
      ? END_OF_LIMIT + END_OF_LIMIT_PER_THREAT * threats
      : REMEDY + REMEDY_PER_THREAT * threats;
  return [
    faded(worth, COPY, spares),
    spares ? 'you hold another' : 'it is the card you are least likely to need',
  ];
}

function judge(view: MilleView, card: Card): Verdict {
  if (isDistance(card)) return judgeDistance(view, card);
  if (isHazard(card)) return judgeHazard(view, card);
  if (isSafety(card)) return [SAFETY, 'your other cards are worth more'];
  return card === 'Roll' ? judgeRoll(view) : judgeRemedy(view, card);
}

/** The discards, from the card that is least worth keeping. */
export function sparesOf(view: MilleView): Spare[] {
  return view.hand
    .filter((card, place) => view.hand.indexOf(card) === place)
    .map((card): Spare => {
      const [worth, reason] = judge(view, card);
      return { move: { action: 'discard', card }, reason, worth };
    })
    .sort((a, b) => a.worth - b.worth);
}
