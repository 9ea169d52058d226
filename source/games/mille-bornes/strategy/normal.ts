import type { Advice } from '../../../engine/game.ts';
import { type Card, type Distance, HAZARDS, type Hazard, isSafety, MILES, type Safety } from '../cards.ts';
import { LONG_TRIP } from '../rules.ts';
import { totalsAfter, winnerOf } from '../score.ts';
import { isRolling, liveHazard, needs } from '../side.ts';
import { type MilleView, type Move, sideOf } from '../state.ts';
import { rankedDiscards } from './discards.ts';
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
  unseenCopies,
} from './position.ts';

/** An opponent who is this near the finish may get there with one ordinary card. */
const LAST_STRETCH: number = 100;

/** Why to play a safety now, if there is a reason. Until then it waits for a coup, worth 300 more. */
function whyPlaySafety(view: MilleView, safety: Safety, isFinishing: boolean): string | undefined {
  const side = ownSide(view);
  const hazard = liveHazard(side);
  if (!isRolling(side) && !view.hand.includes(needs(side)) && HAZARDS[hazard ?? 'Stop'].safety === safety)
    return hazard ? 'it cures your hazard' : 'it gets you moving without a roll';
  if (safety === 'Right of Way' && side.limited && isRolling(side) && !view.hand.includes('End of Limit'))
    return 'it lifts your speed limit';
  if (isFinishing) return 'it scores nothing if you finish holding it';
  if (rivalsOf(view).some((rival) => isRolling(rival) && view.trip - rival.miles <= LAST_STRETCH))
    return 'the hand may end before your next turn';
  if (ALL_HAZARDS.every((each) => HAZARDS[each].safety !== safety || unseenCopies(view, each) === 0))
    return 'no hazard is left for a coup fourre';
  return view.hand.every(isSafety) ? 'you hold nothing but safeties' : undefined;
}

const FEWEST_CARDS: number = 12;

const finish = (reason: string): Advice<Move> => ({ move: { action: 'finish' }, reason });
const extend = (reason: string): Advice<Move> => ({ move: { action: 'extend' }, reason });

function weighExtension(view: MilleView): Advice<Move> {
  const winner = winnerOf(view, totalsAfter(view, view.deckSize));
  if (winner === sideOf(view, view.seat)) return finish('it wins the game');
  if (winner >= 0) return extend('finishing now would lose the game');
  const rival = leadingRival(view);
  if (rival.miles === 0) return finish('an extension would risk the shutout');
  if (view.deckSize < FEWEST_CARDS) return finish('too few cards are left to go further');
  // The furthest that an opponent may have come: further if we hold the miles, or if it is stopped.
  const held = Math.min(milesIn(distancesOf(view)), LONG_TRIP - view.trip);
  const allowance = 200 + 1.6 * held + (isRolling(rival) ? 0 : 370);
  return rival.miles < allowance
    ? extend(`you are well placed to reach ${LONG_TRIP}`)
    : finish('an extension would risk the trip bonus');
}

type Candidate = Advice<Move> | undefined;

/** Chooses the distance card for a side that is rolling, or none. */
export type Driver = (view: MilleView) => Distance | undefined;

function play(view: MilleView, card: Card | undefined, reason: string): Candidate {
  return card && canPlay(view, card) ? { move: { action: 'play', card }, reason } : undefined;
}

function playSafety(view: MilleView, isFinishing: boolean): Candidate {
  for (const card of view.hand) {
    const reason = isSafety(card) && whyPlaySafety(view, card, isFinishing);
    if (reason) return play(view, card, reason);
  }
  return undefined;
}

/** The worst hazard in the hand, on the opponent with the most miles among the rolling, or the stopped. */
function attack(view: MilleView, rolling: boolean): Candidate {
  let best: { card: Hazard; target: number } | undefined;
  view.sides.forEach((side, target) => {
    if (isRolling(side) !== rolling || (best && side.miles <= view.sides[best.target].miles)) return;
    const card = ALL_HAZARDS.find((hazard) => canPlay(view, hazard, target));
    if (card) best = { card, target };
  });
  if (!best) return undefined;
  const reason = best.card === 'Speed Limit' ? 'it slows an opponent down' : 'it stops an opponent';
  return { move: { action: 'play', card: best.card, target: best.target }, reason };
}

/** The card that finishes the trip, or else the next of an exact finish that the hand holds. */
export function plannedDistance(view: MilleView): Distance | undefined {
  const toGo = milesToGo(view);
  return (
    LONGEST_FIRST.find((card) => MILES[card] === toGo && canPlay(view, card)) ??
    plannedFinish(view).find((card) => canPlay(view, card))
  );
}

/** The first of these rules that applies. */
export function rulesOfThumb(view: MilleView, driver: Driver): Advice<Move> {
  if (view.stage === 'extension') return weighExtension(view);
  const side = ownSide(view);
  const distance = isRolling(side) ? driver(view) : undefined;
  const isFinishing = distance !== undefined && MILES[distance] === milesToGo(view);
  return (
    playSafety(view, isFinishing) ??
    (isFinishing ? play(view, distance, 'it completes the trip') : undefined) ??
    attack(view, true) ??
    play(view, needs(side), 'you cannot drive without it') ??
    play(view, 'End of Limit', 'it lifts your speed limit') ??
    (distance && play(view, distance, whyDrive(view, distance))) ??
    attack(view, false) ??
    rankedDiscards(view)[0]
  );
}

function whyDrive(view: MilleView, card: Distance): string {
  return plannedFinish(view).includes(card)
    ? 'your hand then makes an exact finish'
    : 'it takes you furthest';
}

function hastyDriver(view: MilleView): Distance | undefined {
  return plannedDistance(view) ?? LONGEST_FIRST.find((card) => canPlay(view, card));
}

export function normal(view: MilleView): Advice<Move> {
  return rulesOfThumb(view, hastyDriver);
}
