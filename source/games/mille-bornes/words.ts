import type { LogLine, Offer, Viewer, Words } from '../../engine/game.ts';
import { sideNames } from '../../engine/players.ts';
import { type HeldCard, handLines } from '../../engine/speech.ts';
import { count } from '../../engine/text.ts';
import { narrateSheet, totalOf } from '../sheet.ts';
import { cardName, isDistance, isSafety } from './cards.ts';
import { whyUnplayable } from './moves.ts';
import { reasonFor } from './reasons.ts';
import { LONG_TRIP, SHORT_TRIP } from './rules.ts';
import { extensionQuestion, tell } from './sentences.ts';
import { isRolling, liveHazard, MOST_200S, needs, type Side, SPEED_LIMIT } from './side.ts';
import {
  type MilleEvent,
  type MilleKinds,
  type MilleView,
  type Move,
  type Moved,
  sidesFor,
} from './state.ts';

export function teams(names: readonly string[]): string[] {
  return sideNames(names, sidesFor(names.length));
}

/** A car behind a Stop card and one that has yet to start are both just stopped. */
export function whyStill(side: Side): string {
  const hazard = liveHazard(side) ?? 'Stop';
  return hazard === 'Stop' ? 'stopped' : hazard;
}

export function status(side: Side): string {
  return isRolling(side) ? 'rolling' : `${whyStill(side)}: needs ${needs(side)}`;
}

function effectOf({ action, card, target, side }: Moved, names: readonly string[]): string {
  if (action === 'extend') return `the trip is now ${LONG_TRIP} miles`;
  if (!card) return `no extension beyond ${SHORT_TRIP} miles`;
  if (action === 'discard') return 'discarded';
  if (action === 'coup') return 'coup fourre!';
  if (target !== undefined) return `played on ${teams(names)[target]}`;
  if (isDistance(card)) return `now at mile ${side.miles}`;
  if (isSafety(card)) return 'a safety, and another turn';
  if (card === 'End of Limit') return 'no more speed limit';
  return isRolling(side) ? 'sets off' : 'fixed, but needs a Roll';
}

function log(event: MilleEvent, names: readonly string[]): LogLine | undefined {
  if (event.type === 'draw') return undefined;
  if (event.type === 'deal') return { seat: null, what: `hand ${event.hand}`, effect: 'the cards are dealt' };
  if (event.type === 'hand')
    return { seat: null, what: `hand ${event.hand}`, effect: `scored ${totalOf(event.sheet).join(' to ')}` };
  return {
    seat: event.seat,
    what: event.card ? cardName(event.card) : event.action,
    effect: effectOf(event, names),
    quiet: event.action === 'discard',
  };
}

/** With no board to look at, a drive also says where it ends. */
export function narrateMove(event: Moved, names: readonly string[], viewer: Viewer = null): string {
  const drove = event.action === 'play' && event.card && isDistance(event.card);
  return `${tell(event, names, viewer)}${drove ? ` That makes ${event.side.miles}.` : ''}`;
}

export function narrateEvent(event: MilleEvent, names: readonly string[]): string[] {
  switch (event.type) {
    case 'deal':
      return [`Hand ${event.hand}: the cards are dealt.`];
    case 'draw':
      return [];
    case 'move':
      return [narrateMove(event, names)];
    case 'hand': {
      const totals = teams(names).map((name, side) => `${name} ${event.totals[side]}`);
      const sheet = narrateSheet(event.sheet, teams(names));
      return [`Hand ${event.hand} is over.`, ...sheet, `Totals: ${totals.join(', ')}`, ''];
    }
  }
}

function dashboard(side: Side, trip: number, name: string): string {
  const facts = [
    `${side.miles} of ${trip} miles`,
    status(side),
    side.limited && `speed limit ${SPEED_LIMIT}`,
    side.twoHundreds > 0 && `${side.twoHundreds} of ${MOST_200S} 200s used`,
    ...side.safeties,
  ];
  return `${name}: ${facts.filter(Boolean).join(', ')}`;
}

function moveLabel(move: Move, names: readonly string[]): string {
  if (!('card' in move))
    return move.action === 'extend' ? `extend the trip to ${LONG_TRIP}` : 'finish the hand';
  const target = move.target === undefined ? '' : ` on ${teams(names)[move.target]}`;
  return `${move.action} ${cardName(move.card)}${target}`;
}

function position(view: MilleView, names: readonly string[]): string[] {
  return [
    ...view.sides.map((side, index) => dashboard(side, view.trip, teams(names)[index])),
    `The deck has ${count(view.deckSize, 'card')}.`,
  ];
}

export function held(view: MilleView): HeldCard[] {
  const seat = view.viewer ?? view.seat;
  return view.hand.map((card) => ({ name: cardName(card), whyNot: whyUnplayable(view, seat, card) }));
}

function offer(view: MilleView, moves: readonly Move[], names: readonly string[]): Offer {
  const [hand, ...blocked] = handLines(names[view.seat], held(view));
  return {
    lines: [
      ...position(view, names),
      hand,
      ...(view.stage === 'extension' ? [extensionQuestion(view)] : blocked),
    ],
    options: moves.map((move) => moveLabel(move, names)),
  };
}

function reportEvent(event: MilleEvent): object {
  if (event.type === 'move') return { ...event, side: undefined };
  if (event.type !== 'hand') return event;
  const { type, hand, miles, sheet, totals } = event;
  return { type, hand, miles, points: totalOf(sheet), totals };
}

export const words: Words<MilleKinds> = {
  log,
  narrate: (events, _view, names) => events.flatMap((event) => narrateEvent(event, names)),
  report: ({ events }) => events.map(reportEvent),
  prompt: () => 'next hand',
  position,
  offer,
  reason: (view, move, names) => reasonFor(view, move as Move, teams(names)),
};
