import { pick, weighted } from '../../engine/chance.ts';
import { InputError } from '../../engine/errors.ts';
import type { Notation, Setup } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { cardForm } from '../../engine/script-cards.ts';
import { nameFinder, quote } from '../../engine/text.ts';
import { BUILT_IN_CARDS, CLASSIC_CARDS, EXTRA_CARDS } from './cards.ts';
import { type Card, cardsOf, courseOf, type RaceOptions } from './course.ts';
import type { RaceKinds } from './rules.ts';

/** Numbers keep the meaning that they have in the default deck, whatever weights a deck file gives. */
function numberFinder({ extras, deck }: RaceOptions): (digits: string) => string {
  const cards = [...(extras ? BUILT_IN_CARDS : CLASSIC_CARDS), ...deck.card];
  const weights = cards.map((card) => card.weight);
  const total = sum(weights);
  const odds = weighted(cards, weights);
  return (digits) => {
    const number = Number(digits);
    if (number >= 1 && number <= total) return pick(odds, (number - 0.5) / total).name;
    throw new InputError(`there is no card ${quote(digits)}. Use a number from 1 to ${total}.`);
  };
}

function outcomeReader({ options }: Setup<RaceOptions>): (line: string) => Card {
  const inPlay = new Map(courseOf(options).cards.map((card) => [card.name, card]));
  const findName = nameFinder(
    'card',
    cardsOf(options).map((card) => card.name),
  );
  const findNumber = numberFinder(options);
  return (line) => {
    const number = /^"?(\d+)"?$/.exec(line.normalize('NFKC'));
    const name = number ? findNumber(number[1]) : findName(line);
    const card = inPlay.get(name);
    if (card) return card;
    const isExtra = !options.extras && EXTRA_CARDS.some((extra) => extra.name === name);
    throw new InputError(
      `${quote(name)} is not in this deck. ${isExtra ? 'Add --extras' : 'Give it a weight above 0'}.`,
    );
  };
}

export const notation: Notation<RaceKinds> = {
  write: (step) => ('action' in step ? `${step.action} ${step.card.name}` : step.name),
  outcomeReader,
  scriptForm: ({ options }) =>
    cardForm(
      cardsOf(options).map((card) => card.name),
      true,
    ),
};
