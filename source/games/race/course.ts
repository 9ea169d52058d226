import { type Odds, weighted } from '../../engine/chance.ts';
import type { Car } from './car.ts';
import { BUILT_IN_CARDS, type CardData, EXTRA_CARDS } from './cards.ts';

/** The content of a deck file, under the file's own names. */
export interface Deck {
  readonly car: { readonly mpg: number; readonly tank: number; readonly start_gas?: number };
  readonly race: { readonly goal: number; readonly stop_at_start_line: boolean };
  readonly weights: Readonly<Record<string, number>>;
  readonly card: readonly CardData[];
}

export const USUAL_DECK: Deck = {
  car: { mpg: 20, tank: 20 },
  race: { goal: 1000, stop_at_start_line: false },
  weights: {},
  card: [],
};

export interface RaceOptions {
  readonly hand: boolean;
  readonly extras: boolean;
  readonly score: boolean;
  readonly deck: Deck;
}

/** A card in play. Its id is its place in the course's cards. */
export interface Card extends CardData {
  readonly id: number;
}

/** All that stays the same through one race. */
export interface Course {
  readonly hand: boolean;
  readonly score: boolean;
  readonly goal: number;
  /** As far back as a car can get. */
  readonly minMiles: number;
  readonly newCar: Car;
  readonly cards: readonly Card[];
  readonly odds: Odds<Card>;
}

/** Every card that the options know of, with its weight, which may be 0. */
export function cardsOf({ extras, deck }: RaceOptions): CardData[] {
  const builtIn = BUILT_IN_CARDS.map((card) => {
    const usual = extras || !EXTRA_CARDS.includes(card) ? card.weight : 0;
    return { ...card, weight: deck.weights[card.name] ?? usual };
  });
  return [...builtIn, ...deck.card];
}

/** The same options, with one card's weight changed. */
export function withWeight(options: RaceOptions, name: string, weight: number): RaceOptions {
  const { deck } = options;
  const card = deck.card.map((own) => (own.name === name ? { ...own, weight } : own));
  const builtIn = BUILT_IN_CARDS.some((each) => each.name === name);
  return {
    ...options,
    deck: { ...deck, card, weights: builtIn ? { ...deck.weights, [name]: weight } : deck.weights },
  };
}

/** Every card gets every key, because objects of one shape simulate faster. */
function inPlay({ name, weight, target, set, add, drive, points }: CardData, id: number): Card {
  return { id, name, weight, target, set, add, drive, points };
}

export function courseOf(options: RaceOptions): Course {
  const { car, race } = options.deck;
  const cards = cardsOf(options)
    .filter((card) => card.weight > 0)
    .map(inPlay);
  const weights = cards.map((card) => card.weight);
  return {
    hand: options.hand,
    score: options.score,
    goal: race.goal,
    minMiles: race.stop_at_start_line ? 0 : -Infinity,
    newCar: { gas: car.start_gas ?? car.tank, miles: 0, gear: 'park', mpg: car.mpg, tank: car.tank },
    cards,
    odds: weighted(cards, weights),
  };
}
