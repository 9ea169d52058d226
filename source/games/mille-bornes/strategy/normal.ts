import type { Advice } from '../../../engine/game.ts';
import { type Card, type Distance, type Hazard, isSafety, MILES } from '../cards.ts';
import { isRolling, needs } from '../side.ts';
import type { MilleView, Move } from '../state.ts';
import { sparesOf } from './discards.ts';
import { weighExtension } from './extension.ts';
import { ALL_HAZARDS, canPlay, ownSide } from './outlook.ts';
import { LONGEST_FIRST, milesToGo, plannedFinish } from './route.ts';
import { whyCash } from './safeties.ts';

type Idea = Advice<Move> | undefined;

/** Chooses the distance card for a side that is rolling, or none. */
export type Driver = (view: MilleView) => Distance | undefined;

function play(view: MilleView, card: Card | undefined, reason: string): Idea {
  return card && canPlay(view, card) ? { move: { action: 'play', card }, reason } : undefined;
}

function cashSafety(view: MilleView, isFinishing: boolean): Idea {
  for (const card of view.hand) {
    const reason = isSafety(card) && whyCash(view, card, isFinishing);
    if (reason) return play(view, card, reason);
  }
  return undefined;
}

/** The worst hazard in the hand, on the opponent with the most miles among the rolling, or the stopped. */
function attack(view: MilleView, rolling: boolean): Idea {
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

/** The first of these ideas that applies. */
export function rulesOfThumb(view: MilleView, driver: Driver): Advice<Move> {
  if (view.stage === 'extension') return weighExtension(view);
  const side = ownSide(view);
  const distance = isRolling(side) ? driver(view) : undefined;
  const isFinishing = distance !== undefined && MILES[distance] === milesToGo(view);
  return (
    cashSafety(view, isFinishing) ??
    (isFinishing ? play(view, distance, 'it completes the trip') : undefined) ??
    attack(view, true) ??
    play(view, needs(side), 'you cannot drive without it') ??
    play(view, 'End of Limit', 'it lifts your speed limit') ??
    (distance && play(view, distance, whyDrive(view, distance))) ??
    attack(view, false) ??
    sparesOf(view)[0]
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
