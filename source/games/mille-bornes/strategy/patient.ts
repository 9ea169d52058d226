import type { Advice } from '../../../engine/game.ts';
import { type Distance, isDistance, MILES } from '../cards.ts';
import { isRolling } from '../side.ts';
import type { MilleView, Move } from '../state.ts';
import { plannedDistance, rulesOfThumb } from './normal.ts';
import {
  canPlay,
  distancesOf,
  LONGEST_FIRST,
  leadingRival,
  milesIn,
  milesToGo,
  routeFor,
  STOPPERS,
  threatsOf,
  unseenCopies,
} from './position.ts';

/** What it is worth, in miles, to be left with this far to go. Only a 25 finishes from 25. */
const LEAVES: Readonly<Record<number, number>> = { 25: -165, 50: -50, 75: -20, 100: 65, 125: -25, 200: 45 };
const MILES_AN_OUT: number = 12;
/** From this near the finish, every distance card held past the second adds to the hurry to play one. */
const HOME_STRETCH: number = 300;
const HURRY: number = 40;
/** The most cards to wait through for delayed action, less some for each hazard that could stop us. */
const LONGEST_WAIT: number = 22;
const WAIT_A_THREAT: number = 1.75;

/** How many unseen cards would, with those held, make up exactly these miles. */
function outsFor(view: MilleView, miles: number, held: readonly Distance[]): number {
  const shortfall = miles - milesIn(held);
  const isOut = (card: Distance): boolean =>
    MILES[card] >= shortfall && !!routeFor(miles - MILES[card], held);
  return LONGEST_FIRST.filter(isOut).reduce((outs, card) => outs + unseenCopies(view, card), 0);
}

/** The card that best trades miles now against ways to finish later, if any beats waiting. */
function bestApproach(view: MilleView): Distance | undefined {
  const held = distancesOf(view);
  const toGo = milesToGo(view);
  const outsNow = outsFor(view, toGo, held);
  const hurry = toGo <= HOME_STRETCH ? HURRY * (view.hand.filter(isDistance).length - 2) : 0;
  let best: Distance | undefined;
  let bestWorth = 0;
  for (const card of LONGEST_FIRST) {
    if (!canPlay(view, card)) continue;
    const left = toGo - MILES[card];
    const outsLost = outsNow && outsNow - outsFor(view, left, held.toSpliced(held.indexOf(card), 1));
    const worth = MILES[card] + (LEAVES[left] ?? 0) - MILES_AN_OUT * outsLost + hurry;
    if (worth > bestWorth) [best, bestWorth] = [card, worth];
  }
  return best;
}

function canWaitForDelayedAction(view: MilleView): boolean {
  if (view.deckSize === 0 || isRolling(leadingRival(view))) return false;
  return view.deckSize < LONGEST_WAIT - WAIT_A_THREAT * threatsOf(view, STOPPERS);
}

function patientDriver(view: MilleView): Distance | undefined {
  const planned = plannedDistance(view);
  if (!planned) return bestApproach(view);
  return MILES[planned] === milesToGo(view) && canWaitForDelayedAction(view) ? undefined : planned;
}

/**
 * How `hard` plays in its imagined games: as `normal`, but willing to hold miles back. Waiting pays only
 * if it lasts several turns, which a search that varies just the first move would never find out.
 */
export function patient(view: MilleView): Advice<Move> {
  return rulesOfThumb(view, patientDriver);
}
