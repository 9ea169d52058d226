import { InputError } from '../../engine/errors.ts';
import type { Notation, PublicFormat, Setup } from '../../engine/game.ts';
import { cardForm } from '../../engine/script-cards.ts';
import { nameFinder } from '../../engine/text.ts';
import { CARDS, type Card, cardName, copiesInDeck, deckFor, without } from './cards.ts';
import { isRolling, liveHazard, needs, type Side } from './side.ts';
import { type MilleKinds, type Move, sideOf } from './state.ts';

function write(step: Card | Move): string {
  if (typeof step === 'string') return step;
  if (!('card' in step)) return step.action;
  return `${step.action} ${step.card}${step.target === undefined ? '' : ` on side ${step.target}`}`;
}

function outcomeReader({ seats }: Setup<unknown>): (line: string) => Card {
  const findCard = nameFinder('card', CARDS);
  let deck = deckFor(seats);
  return (line) => {
    const card = findCard(line.replace(/(?<=\d)\s*miles"?$/i, ''));
    if (!deck.includes(card))
      throw new InputError(
        `one "${card}" too many. The deck for ${seats} players has ${copiesInDeck(seats, card)}.`,
      );
    deck = without(deck, card);
    return card;
  };
}

export const notation: Notation<MilleKinds> = {
  write,
  outcomeReader,
  scriptForm: () => cardForm([...CARDS, ...CARDS.map(cardName)], false),
};

function publicSide(side: Side, total: number): object {
  const rolling = isRolling(side);
  return {
    miles: side.miles,
    rolling,
    hazard: liveHazard(side),
    needs: rolling ? null : needs(side),
    limited: side.limited,
    two_hundreds: side.twoHundreds,
    safeties: side.safeties,
    coups: side.coups,
    total,
  };
}

export const publicFormat: PublicFormat<MilleKinds> = {
  options: ({ hands }) => ({ hands }),
  view: (view) => ({
    hand: view.hand,
    hand_sizes: view.handSizes,
    hand_number: view.handNumber,
    side: sideOf(view, view.seat),
    sides: view.sides.map((side, index) => publicSide(side, view.totals[index])),
    trip: view.trip,
    extender: view.extender,
    deck_size: view.deckSize,
    gone: view.gone,
  }),
  move: (move) => {
    if (typeof move === 'string') throw new Error('a draw is not a move');
    const { action } = move;
    return 'card' in move ? { action, card: move.card, target: move.target } : { action };
  },
};
