import { pick, weighted } from '../../engine/chance.ts';
import { InputError } from '../../engine/errors.ts';
import type { Notation, PublicFormat, Setup } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { cardForm } from '../../engine/script-cards.ts';
import { nameFinder, quote } from '../../engine/text.ts';
import { type Car, figure } from './car.ts';
import { BUILT_IN_CARDS, CLASSIC_CARDS, EXTRA_CARDS } from './cards.ts';
import { type Card, cardsOf, courseOf, type RaceOptions } from './course.ts';
import { ownerOf, type RaceKinds } from './rules.ts';
import { pointsFor, scoresOf } from './score.ts';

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

const namesIn = (options: RaceOptions): string[] => cardsOf(options).map((card) => card.name);

function outcomeReader({ options }: Setup<RaceOptions>): (line: string) => Card {
  const inPlay = new Map(courseOf(options).cards.map((card) => [card.name, card]));
  const findName = nameFinder('card', namesIn(options));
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
  scriptForm: ({ options }) => cardForm(namesIn(options), true),
};

export function publicCar({ gas, miles, gear, mpg, tank }: Car): object {
  return { gas: figure(gas), miles: figure(miles), gear, mpg, tank };
}

export const publicFormat: PublicFormat<RaceKinds> = {
  options: (options) => ({
    hand: options.hand,
    extras: options.extras,
    score: options.score,
    goal: options.deck.race.goal,
    stop_at_start_line: options.deck.race.stop_at_start_line,
    cards: courseOf(options).cards.map((card) => {
      const { name, weight, target, set, add, drive } = card;
      return { name, weight, target, set, add, drive, points: pointsFor(card) };
    }),
  }),
  view: (view) => ({
    hand: view.hand.map((card) => card.name),
    hand_sizes: view.handSizes,
    turn: view.turn + 1,
    goal: view.course.goal,
    cars: view.cars.map(publicCar),
    scores: view.course.score ? scoresOf(view, -1) : undefined,
  }),
  move: (move, seat) => {
    if (!('action' in move)) throw new Error('a draw is not a move');
    const { action, card } = move;
    const attacks = action === 'play' && card.target === 'opponent';
    return { action, card: card.name, target: attacks ? ownerOf(card, seat) : undefined };
  },
};
