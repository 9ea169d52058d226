import type { Viewer } from '../../engine/game.ts';
import type { Speech, SpokenMove } from '../../engine/speech.ts';
import { count, listed } from '../../engine/text.ts';
import { CARDS, cardName } from './cards.ts';
import { extensionQuestion } from './sentences.ts';
import { isRolling, needs, type Side } from './side.ts';
import { type MilleEvent, type MilleKinds, type MilleView, type Move, sideOf } from './state.ts';
import { held, narrateEvent, narrateMove, teams, whyStill } from './words.ts';

function news(event: MilleEvent, view: MilleView, names: readonly string[], viewer: Viewer): string[] {
  if (event.type === 'move') return [narrateMove(event, names, viewer)];
  if (event.type === 'deal') return [`Hand ${event.hand}, to ${view.trip} miles.`];
  return narrateEvent(event, names).filter(Boolean);
}

function describe(side: Side, name: string): string {
  const facts = [
    `${name}: ${side.miles} miles, ${isRolling(side) ? 'rolling' : `${whyStill(side)}, needing ${needs(side)}`}.`,
    side.limited && 'Under a Speed Limit.',
    side.twoHundreds > 0 && `${count(side.twoHundreds, 'card')} of 200 miles played.`,
    side.safeties.length > 0 && `Protected by ${listed(side.safeties, 'and')}.`,
  ];
  return facts.filter(Boolean).join(' ');
}

function spokenMove(move: Move, view: MilleView): SpokenMove {
  if (!('card' in move)) return { action: move.action, alias: move.action === 'extend' ? 'yes' : 'no' };
  const { action, card, target } = move;
  const targets = [...view.handSizes.keys()].filter((seat) => sideOf(view, seat) === target);
  return { action, card: cardName(card), targets: target === undefined ? undefined : targets };
}

export const speech: Speech<MilleKinds> = {
  news,
  position: (view, names) => [
    ...view.sides.map((side, index) => describe(side, teams(names)[index])),
    `The trip is ${view.trip} miles. The deck has ${count(view.deckSize, 'card')}.`,
  ],
  points: (view) => view.totals,
  cards: {
    all: () => CARDS.map(cardName),
    held,
    drawn: (event) => {
      if (event.type === 'deal') return event.hands.flat().map(cardName);
      return event.type === 'draw' && event.card ? [cardName(event.card)] : [];
    },
    move: (step, view) => spokenMove(step as Move, view),
    question: (view) => (view.stage === 'extension' ? extensionQuestion(view) : undefined),
  },
};
