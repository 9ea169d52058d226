import type { Change, Next, Refusal, Rules, Seat, Setup } from '../../engine/game.ts';
import { range, replaced } from '../../engine/lists.ts';
import { totalOf } from '../sheet.ts';
import { type Card, deckFor, HAZARDS, type Hazard, isHazard, isSafety, without } from './cards.ts';
import { EXTENSION_MOVES, movesOf, whyNot } from './moves.ts';
import { sheetOf, winnerOf } from './score.ts';
import { afterHazard, afterOwn, NEW_SIDE } from './side.ts';
import {
  changed,
  type Mille,
  type MilleEvent,
  type MilleKinds,
  type MilleOptions,
  type Move,
  type Moved,
  sideOf,
  sidesFor,
} from './state.ts';
import { imagine, reveal, view } from './view.ts';

export const HAND_SIZE: number = 6;
export const SHORT_TRIP: number = 700;
export const LONG_TRIP: number = 1000;
/** Each hand has its own run of the seed's numbers, so its shuffle does not depend on earlier play. */
const DRAWS_PER_HAND: number = 1000;

type Applied = Change<MilleKinds>;
/** What a hand takes over from the one before. */
type Earlier = Pick<Mille, 'handNumber' | 'lastHand' | 'turn' | 'totals'>;

export function tripFor(seats: number): number {
  return seats === 4 ? LONG_TRIP : SHORT_TRIP;
}

function newHand(seats: number, starter: Seat, { handNumber, lastHand, turn, totals }: Earlier): Mille {
  return {
    stage: 'play',
    handNumber: handNumber + 1,
    lastHand,
    turn,
    starter,
    seat: starter,
    // Six rounds, then the card that begins the first turn.
    owed: range(seats * HAND_SIZE + 1).map((card) => (starter + card) % seats),
    sides: totals.map(() => NEW_SIDE),
    trip: tripFor(seats),
    extender: null,
    gone: [],
    totals,
    hands: range(seats).map(() => []),
    deck: deckFor(seats),
  };
}

function start({ seats, first, options = {} }: Setup<MilleOptions>): Mille {
  const totals = Array<number>(sidesFor(seats)).fill(0);
  return newHand(seats, first, { handNumber: 0, lastHand: options.hands, turn: 0, totals });
}

function nextHand(state: Mille): Mille {
  return newHand(state.hands.length, (state.starter + 1) % state.hands.length, state);
}

function cardsDrawn({ hands, gone }: Mille): number {
  return hands.reduce((total, hand) => total + hand.length, gone.length);
}

function next(state: Mille): Next<Card | Move> {
  const { stage, seat, owed, totals } = state;
  if (stage === 'over')
    return { kind: 'result', winners: [winnerOf(state, totals)], scores: totals, turns: state.turn };
  if (stage === 'extension') return { kind: 'choice', seat, moves: EXTENSION_MOVES };
  if (stage === 'play' && owed.length === 0)
    return { kind: 'choice', seat, moves: movesOf(state, state.hands[seat]) };
  const dealing = stage === 'scored' ? nextHand(state) : state;
  const index = (dealing.handNumber - 1) * DRAWS_PER_HAND + cardsDrawn(dealing);
  const pause = stage === 'scored' ? 'sheet' : 'none';
  return { kind: 'chance', seat: dealing.owed[0], odds: { outcomes: dealing.deck }, index, pause };
}

function draw(state: Mille, card: Card): Applied | Refusal {
  if (state.owed.length === 0) return { refusal: 'it is not time to draw' };
  if (!state.deck.includes(card)) return { refusal: 'that card is not in the deck' };
  const seat = state.owed[0];
  const hands = replaced(state.hands, seat, [...state.hands[seat], card]);
  const drawn = changed(state, { owed: state.owed.slice(1), hands, deck: without(state.deck, card) });
  const toDeal = hands.length * HAND_SIZE - cardsDrawn(drawn);
  if (toDeal < 0) return { state: drawn, events: [{ type: 'draw', seat, card }] };
  return { state: drawn, events: toDeal === 0 ? [{ type: 'deal', hand: state.handNumber, hands }] : [] };
}

function endHand(state: Mille, events: MilleEvent[]): Applied {
  const sheet = sheetOf(state, state.deck.length);
  const totals = totalOf(sheet).map((points, side) => state.totals[side] + points);
  const miles = state.sides.map((side) => side.miles);
  return {
    state: { ...state, totals, stage: winnerOf(state, totals) < 0 ? 'scored' : 'over' },
    events: [...events, { type: 'hand', hand: state.handNumber, miles, sheet, totals }],
  };
}

/** Gives the turn to the first seat, counting from `from`, that has a card to play. */
function passTo(state: Mille, from: Seat, events: MilleEvent[], draws: number = 1): Applied {
  const { hands, deck } = state;
  for (let skipped = 0; skipped < hands.length; skipped++) {
    const seat = (from + skipped) % hands.length;
    if (hands[seat].length === 0) continue;
    const owed = Array<Seat>(Math.min(draws, deck.length)).fill(seat);
    return { state: changed(state, { stage: 'play', seat, owed }), events };
  }
  return endHand(state, events);
}

function takeFromHand(state: Mille, seat: Seat, card: Card): Mille {
  const hands = replaced(state.hands, seat, without(state.hands[seat], card));
  return changed(state, { hands, gone: [...state.gone, card] });
}

function moved(state: Mille, seat: Seat, action: Moved['action'], card?: Card, target?: number): Moved {
  return { type: 'move', seat, action, card, target, side: state.sides[sideOf(state, seat)] };
}

function attack(state: Mille, hazard: Hazard, target: number): Applied {
  const { seat, sides } = state;
  const { safety } = HAZARDS[hazard];
  const played = moved(state, seat, 'play', hazard, target);
  const holder = state.hands.findIndex(
    (hand, each) => sideOf(state, each) === target && hand.includes(safety),
  );
  if (holder < 0) {
    const hit = replaced(sides, target, afterHazard(sides[target], hazard));
    return passTo({ ...state, sides: hit }, seat + 1, [played]);
  }
  // Coup fourré: the hazard never lands, and the holder draws once for the safety and once for the turn.
  const saved = { ...afterOwn(sides[target], safety), coups: [...sides[target].coups, safety] };
  const after = { ...takeFromHand(state, holder, safety), sides: replaced(sides, target, saved) };
  return passTo(after, holder, [played, moved(after, holder, 'coup', safety)], 2);
}

function playOwn(before: Mille, card: Exclude<Card, Hazard>): Applied {
  const { seat, trip } = before;
  const own = sideOf(before, seat);
  const side = afterOwn(before.sides[own], card);
  const state = { ...before, sides: replaced(before.sides, own, side) };
  const events = [moved(state, seat, 'play', card)];
  if (side.miles < trip) return passTo(state, isSafety(card) ? seat : seat + 1, events);
  const mayExtend = trip === SHORT_TRIP && state.hands.some((hand) => hand.length > 0);
  return mayExtend ? { state: { ...state, stage: 'extension' }, events } : endHand(state, events);
}

function decideExtension(state: Mille, action: Move['action']): Applied | Refusal {
  const events = [moved(state, state.seat, action)];
  if (action === 'finish') return endHand(state, events);
  if (action !== 'extend') return { refusal: 'first say whether to extend the trip' };
  return passTo({ ...state, trip: LONG_TRIP, extender: sideOf(state, state.seat) }, state.seat + 1, events);
}

function choose(before: Mille, move: Move): Applied | Refusal {
  const { stage, seat } = before;
  if (stage === 'extension') return decideExtension(before, move.action);
  if (stage === 'scored' || before.owed.length > 0) return { refusal: 'a card must be drawn first' };
  if (!('card' in move)) return { refusal: `only a side at mile ${SHORT_TRIP} can extend or finish` };
  const { card } = move;
  if (!before.hands[seat].includes(card)) return { refusal: 'that card is not in your hand' };
  const state = changed(takeFromHand(before, seat, card), { turn: before.turn + 1 });
  if (move.action === 'discard') return passTo(state, seat + 1, [moved(state, seat, 'discard', card)]);
  const refusal = whyNot(before, seat, card, move.target);
  if (refusal) return { refusal };
  return isHazard(card) ? attack(state, card, move.target as number) : playOwn(state, card);
}

function apply(state: Mille, step: Card | Move): Applied | Refusal {
  if (state.stage === 'over') return { refusal: 'the game is over' };
  if (typeof step !== 'string') return choose(state, step);
  return draw(state.stage === 'scored' ? nextHand(state) : state, step);
}

export const rules: Rules<MilleKinds> = { start, next, apply, view, reveal, imagine };
