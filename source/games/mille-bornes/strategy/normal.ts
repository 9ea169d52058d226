import type { Advice } from '../../../engine/game.ts';
import { type Card, HAZARDS, type Hazard, isSafety, type Safety } from '../cards.ts';
import { whyNot } from '../moves.ts';
import { LONG_TRIP } from '../rules.ts';
import { isRolling, liveHazard, needs } from '../side.ts';
import type { MilleView, Move } from '../state.ts';
import { sparesOf } from './discards.ts';
import { ALL_HAZARDS, ownSide, rivalsOf, unseenCopies } from './outlook.ts';
import { LONGEST_FIRST, milesIn, milesToGo, plannedFinish, stockInHand } from './route.ts';

type Idea = Advice<Move> | undefined;

const CASH_WITHIN: number = 110;
const EXTEND_LEAD: number = 250;
const EXTEND_DECK: number = 15;
const EXTEND_HAND: number = 0.5;
const SAFE_TRIP_FROM: number = 400;
const SAFE_TRIP_LEAD: number = 0;
const ROW_NOW: number = 0;

function play(card: Card, reason: string): Advice<Move> {
  return { move: { action: 'play', card }, reason };
}

function canPlay(view: MilleView, card: Card): boolean {
  return view.hand.includes(card) && !whyNot(view, view.seat, card);
}

function whyCash(view: MilleView, safety: Safety): string | undefined {
  const side = ownSide(view);
  const hazard = liveHazard(side);
  if (hazard && HAZARDS[hazard].safety === safety && !view.hand.includes(needs(side)))
    return `it cures your ${hazard}`;
  if (safety === 'Right of Way') {
    if (ROW_NOW > 0.5) return 'x';
    if (!isRolling(side) && canPlay(view, 'Roll') === false && !hazard)
      return 'it gets you moving without a Roll';
    if (side.limited) return 'it lifts your speed limit';
  }
  if (ALL_HAZARDS.every((each) => HAZARDS[each].safety !== safety || unseenCopies(view, each) === 0))
    return 'no hazard is left for a coup fourre';
  if (isRolling(side) && plannedFinish(view)?.length === 1)
    return 'it scores nothing if you finish holding it';
  if (rivalsOf(view).some((rival) => isRolling(rival) && view.trip - rival.miles <= CASH_WITHIN))
    return 'the hand may end before your next turn';
  if (view.deckSize === 0 && view.hand.every(isSafety)) return 'you hold nothing else';
  return undefined;
}

function cashSafety(view: MilleView): Idea {
  for (const card of view.hand) {
    const reason = isSafety(card) && whyCash(view, card);
    if (reason) return play(card, reason);
  }
  return undefined;
}

function finish(view: MilleView): Idea {
  const card = String(milesToGo(view)) as Card;
  return canPlay(view, card) ? play(card, 'it completes the trip') : undefined;
}

function attack(view: MilleView, hazards: readonly Hazard[]): Idea {
  let best: { card: Card; target: number; miles: number } | undefined;
  for (const card of hazards) {
    if (!view.hand.includes(card)) continue;
    for (const [target, { miles }] of view.sides.entries())
      if (!whyNot(view, view.seat, card, target) && (!best || miles > best.miles))
        best = { card, target, miles };
  }
  return (
    best && {
      move: { action: 'play', card: best.card, target: best.target },
      reason: 'it holds up an opponent',
    }
  );
}

function repair(view: MilleView): Idea {
  const card = needs(ownSide(view));
  return canPlay(view, card) ? play(card, 'you cannot drive without it') : undefined;
}

function liftLimit(view: MilleView): Idea {
  return canPlay(view, 'End of Limit') ? play('End of Limit', 'it lifts your speed limit') : undefined;
}

function drive(view: MilleView): Idea {
  const side = ownSide(view);
  if (!isRolling(side)) return undefined;
  const planned = plannedFinish(view)?.find((card) => canPlay(view, card));
  if (planned) return play(planned, 'your hand then makes an exact finish');
  const lead = side.miles - Math.max(...rivalsOf(view).map((rival) => rival.miles));
  const safe = side.twoHundreds === 0 && (side.miles >= SAFE_TRIP_FROM || lead > SAFE_TRIP_LEAD);
  const card = LONGEST_FIRST.find((each) => canPlay(view, each) && !(safe && each === '200'));
  return card && play(card, 'it is your best distance');
}

function weighExtension(view: MilleView): Advice<Move> {
  const lead = ownSide(view).miles - Math.max(...rivalsOf(view).map((rival) => rival.miles));
  if (
    lead < 700 &&
    view.deckSize >= EXTEND_DECK &&
    lead + EXTEND_HAND * milesIn(stockInHand(view)) >= EXTEND_LEAD
  )
    return { move: { action: 'extend' }, reason: `you are well placed to reach ${LONG_TRIP}` };
  return { move: { action: 'finish' }, reason: 'an extension would risk the trip bonus' };
}

export function normal(view: MilleView): Advice<Move> {
  if (view.stage === 'extension') return weighExtension(view);
  return (
    cashSafety(view) ??
    finish(view) ??
    attack(view, ['Out of Gas', 'Flat Tire', 'Accident', 'Stop']) ??
    repair(view) ??
    attack(view, ['Speed Limit']) ??
    liftLimit(view) ??
    drive(view) ??
    (view.hand.every(isSafety) ? play(view.hand[0], 'you hold nothing else') : sparesOf(view)[0])
  );
}
