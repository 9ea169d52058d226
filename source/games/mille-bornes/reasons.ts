import { count, listed } from '../../engine/text.ts';
import {
  type Card,
  copiesIn,
  copiesInDeck,
  type Distance,
  HAZARDS,
  type Hazard,
  isDistance,
  isHazard,
  isSafety,
  MILES,
  type Remedy,
  type Safety,
  without,
} from './cards.ts';
import { whyUnplayable } from './moves.ts';
import { LONG_TRIP } from './rules.ts';
import { totalsAfter, winnerOf } from './score.ts';
import { afterOwn, isRolling, liveHazard, MOST_200S, SPEED_LIMIT, whyNotOwn } from './side.ts';
import { type MilleView, type Move, sideOf } from './state.ts';
import {
  ALL_HAZARDS,
  canPlay,
  distancesOf,
  LONGEST_FIRST,
  leadingRival,
  milesIn,
  milesToGo,
  ownSide,
  plannedFinish,
  rivalsOf,
  STOPPERS,
  threatsOf,
  unseenCopies,
} from './strategy/position.ts';

/** One card can finish the trip from here. */
const IN_REACH: number = MILES['200'];

/** A side as the subject of a sentence: "Bob is", or "Bob and Di are". */
type Subject = (side: number) => string;

function leaderOf(view: MilleView): number {
  const { miles } = leadingRival(view);
  return view.sides.findIndex((each, side) => each.miles === miles && side !== sideOf(view, view.seat));
}

function unseen(copies: number, name: string): string {
  return `${count(copies, `${name} card`)} ${copies === 1 ? 'is' : 'are'} unseen`;
}

function nearFinish(view: MilleView, side: number, subject: Subject): string | undefined {
  const left = view.trip - view.sides[side].miles;
  return left <= IN_REACH ? `${subject(side)} ${left} from the finish` : undefined;
}

function whyDrive(view: MilleView, card: Distance): string {
  const left = milesToGo(view) - MILES[card];
  if (left === 0) return `it completes the trip of ${view.trip}`;
  const after = afterOwn(ownSide(view), card);
  const sides = view.sides.with(sideOf(view, view.seat), after);
  const route = plannedFinish({ ...view, sides, hand: without(view.hand, card) });
  if (route.length > 0)
    return `it leaves ${left}, and you hold ${route.length > 1 ? '' : 'a '}${listed(route, 'and')}`;
  const last = LONGEST_FIRST.find((each) => MILES[each] === left && !whyNotOwn(after, each, view.trip));
  const outs = last ? unseenCopies(view, last) : 0;
  if (outs > 0)
    return `it leaves ${left}, and ${count(outs, 'unseen card')} ${outs === 1 ? 'makes' : 'make'} that`;
  const isLongest = LONGEST_FIRST.find((each) => canPlay(view, each)) === card;
  return isLongest ? `it leaves ${left}, and no card goes further` : `it leaves ${left} to go`;
}

function whyAttack(view: MilleView, card: Hazard, target: number, subject: Subject): string {
  const { remedy } = HAZARDS[card];
  const side = view.sides[target];
  const state = isRolling(side) ? 'rolling, ' : '';
  return (
    nearFinish(view, target, subject) ??
    (unseenCopies(view, remedy) === 0
      ? `you have seen every ${remedy} card`
      : `${subject(target)} ${state}at mile ${side.miles}`)
  );
}

function whyMend(view: MilleView, card: Remedy): string {
  const held = distancesOf(view);
  if (card === 'End of Limit')
    return held.length > 0 && MILES[held[0]] > SPEED_LIMIT
      ? `it lifts your limit, and you hold a ${held[0]}`
      : `it lifts your limit of ${SPEED_LIMIT} miles a turn`;
  if (card === 'Roll')
    return held.length > 0
      ? `you are stopped, and hold ${milesIn(held)} miles`
      : 'you cannot drive without it';
  return `it cures your ${liveHazard(ownSide(view))}${view.hand.includes('Roll') ? ', and you hold a Roll' : ''}`;
}

function whyGuard(view: MilleView, card: Safety, subject: Subject): string {
  const side = ownSide(view);
  const after = afterOwn(side, card);
  if (liveHazard(side) !== liveHazard(after)) return `it cures your ${liveHazard(side)}`;
  if (isRolling(after) !== isRolling(side)) return 'it gets you moving without a Roll';
  if (side.limited !== after.limited) return 'it lifts your speed limit';
  if (ALL_HAZARDS.every((each) => HAZARDS[each].safety !== card || unseenCopies(view, each) === 0))
    return 'no coup fourre is left for it';
  if (milesToGo(view) <= IN_REACH) return `it scores only if played, and you have ${milesToGo(view)} to go`;
  const near = nearFinish(view, leaderOf(view), subject);
  return near ? `it scores only if played, and ${near}` : 'it scores, and gives you another turn';
}

function whySpareMiles(view: MilleView, card: Distance): string | undefined {
  if (card === '200' && ownSide(view).twoHundreds === MOST_200S) return 'you have used both 200s';
  if (MILES[card] > milesToGo(view)) return `you have only ${milesToGo(view)} to go`;
  const route = plannedFinish({ ...view, hand: without(view.hand, card) });
  if (route.length > 0) return `you can finish with ${listed(route, 'and')}`;
  if (canPlay(view, card) && MILES[card] < milesToGo(view))
    return `playing it would leave exactly ${milesToGo(view) - MILES[card]} to go`;
  const held = distancesOf(view);
  return held.length > 1 && held.indexOf(card) === held.length - 1
    ? `it is the least of your ${held.length} distance cards`
    : undefined;
}

function whySpareRemedy(view: MilleView, card: Remedy): string | undefined {
  const hazard = ALL_HAZARDS.find((each) => HAZARDS[each].remedy === card) as Hazard;
  const { safety } = HAZARDS[hazard];
  if (ownSide(view).safeties.includes(safety)) return `you have played ${safety}`;
  if (view.hand.includes(safety)) return `you hold ${safety}`;
  if (canPlay(view, card) || copiesIn(view.hand, card) > 1) return undefined;
  if (card === 'Roll') {
    const threats = threatsOf(view, STOPPERS);
    return threats === 0 && isRolling(ownSide(view))
      ? 'no hazard is left that could stop you'
      : unseen(unseenCopies(view, card), 'more Roll');
  }
  const left = unseenCopies(view, hazard);
  if (left > 0) return `only ${unseen(left, hazard)}`;
  const copies = copiesInDeck(view.handSizes.length, hazard);
  return `you have seen ${copies === 2 ? 'both' : `all ${copies}`} ${hazard} cards`;
}

function whySpare(view: MilleView, card: Card): string | undefined {
  if (isDistance(card)) return whySpareMiles(view, card);
  if (isSafety(card)) return undefined;
  if (!isHazard(card)) return whySpareRemedy(view, card);
  const isDead = rivalsOf(view).every(({ safeties }) => safeties.includes(HAZARDS[card].safety));
  return isDead ? whyUnplayable(view, view.seat, card) : undefined;
}

function whyDiscard(view: MilleView, card: Card): string {
  const copies = copiesIn(view.hand, card);
  return (
    whySpare(view, card) ??
    (copies > 1 ? `you hold ${copies} of them` : whyUnplayable(view, view.seat, card)) ??
    `${count(unseenCopies(view, card), 'more card')} like it may yet come`
  );
}

function whyEnd(view: MilleView, extending: boolean, subject: Subject): string {
  const winner = winnerOf(view, totalsAfter(view, view.deckSize));
  const isOurs = winner === sideOf(view, view.seat);
  if (isOurs && !extending) return 'it wins the game';
  if (winner >= 0 && !isOurs && extending) return 'finishing now would lose the game';
  const rival = leaderOf(view);
  const held = milesIn(distancesOf(view));
  return `you hold ${held} miles for the next ${LONG_TRIP - view.trip}, and ${subject(rival)} at mile ${view.sides[rival].miles}`;
}

/** A fact that speaks for a move, and that the player can check on the table. `teams` are the sides' names. */
export function reasonFor(view: MilleView, move: Move, teams: readonly string[]): string {
  const verb = view.sides.length < view.handSizes.length ? 'are' : 'is';
  const subject: Subject = (side) => `${teams[side]} ${verb}`;
  if (!('card' in move)) return whyEnd(view, move.action === 'extend', subject);
  const { action, card, target } = move;
  if (action === 'discard') return whyDiscard(view, card);
  if (isDistance(card)) return whyDrive(view, card);
  if (isHazard(card)) return whyAttack(view, card, target as number, subject);
  return isSafety(card) ? whyGuard(view, card, subject) : whyMend(view, card);
}
