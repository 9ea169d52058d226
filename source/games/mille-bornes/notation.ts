import { InputError } from '../../engine/errors.ts';
import type { Notation, Setup } from '../../engine/game.ts';
import { cardForm } from '../../engine/script-cards.ts';
import { nameFinder } from '../../engine/text.ts';
import { CARDS, type Card, cardName, copiesIn, deckFor, without } from './cards.ts';
import type { MilleKinds, Move } from './state.ts';

function write(step: Card | Move): string {
  if (typeof step === 'string') return step;
  if (!('card' in step)) return step.action;
  const target = step.action === 'play' && step.target !== undefined ? ` on side ${step.target}` : '';
  return `${step.action} ${step.card}${target}`;
}

function outcomeReader({ seats }: Setup<unknown>): (line: string) => Card {
  const findCard = nameFinder('card', CARDS);
  let deck = deckFor(seats);
  return (line) => {
    const card = findCard(line.replace(/(?<=\d)\s*miles"?$/i, ''));
    if (!deck.includes(card)) {
      const copies = copiesIn(deckFor(seats), card);
      throw new InputError(`one "${card}" too many. The deck for ${seats} players has ${copies}.`);
    }
    deck = without(deck, card);
    return card;
  };
}

export const notation: Notation<MilleKinds> = {
  write,
  outcomeReader,
  scriptForm: () => cardForm([...CARDS, ...CARDS.map(cardName)], false),
};
