import type { PublicFormat } from '../../engine/game.ts';
import { type Car, figure } from './car.ts';
import { courseOf } from './course.ts';
import { ownerOf, type RaceKinds } from './rules.ts';
import { pointsFor, scoresOf } from './score.ts';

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
