import type { Topic } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { count } from '../../engine/text.ts';
import type { CardData } from './cards.ts';
import { type Course, courseOf, type RaceOptions } from './course.ts';
import { HAND_SIZE } from './rules.ts';
import { pointsFor } from './score.ts';

/** What a card does, from its own figures, so that a deck's own cards are described too. */
function effectOf({ target, set = {}, add = {}, drive }: CardData): string {
  const change = (by: number | undefined, unit: string, more: string, less: string): string | false =>
    by !== undefined &&
    by !== 0 &&
    `${unit === 'mpg' ? `${Math.abs(by)} mpg` : count(Math.abs(by), unit)} ${by > 0 ? more : less}`;
  const effects = [
    set.gear && `shift into ${set.gear}`,
    set.gas === 'full'
      ? 'a full tank'
      : set.gas === 0
        ? 'an empty tank'
        : set.gas && `gas at ${count(set.gas, 'gallon')}`,
    set.mpg && `${set.mpg} mpg`,
    change(add.tank, 'gallon', 'more room', 'less room'),
    change(add.gas, 'gallon', 'more', 'less'),
    change(add.miles, 'mile', 'ahead', 'back'),
    change(add.mpg, 'mpg', 'more', 'less'),
    drive && `drive ${count(drive, 'mile')}, or until the gas is gone`,
  ];
  return `${target === 'opponent' ? 'the opponent: ' : ''}${effects.filter(Boolean).join(', ') || 'nothing'}`;
}

function aimOf({ hand, goal, minMiles, newCar }: Course): Topic {
  const turn = hand
    ? `Two players hold ${HAND_SIZE} hidden cards each, and take turns to draw one, then play or discard one.`
    : 'Two players take turns to draw a card.';
  return {
    heading: 'The aim',
    text: [
      `${turn} The first car over ${goal} miles wins; exactly ${goal} is not enough.`,
      `A car starts in park with ${count(newCar.gas, 'gallon')} and gets ${count(newCar.mpg, 'mile')} a gallon. To drive, it must be in gear and have gas. In reverse it drives backwards, ${minMiles === 0 ? 'as far as' : 'even behind'} the start.`,
    ],
  };
}

const SCORE: Topic = {
  heading: 'The score',
  text: [
    "A point a mile, and a card's points, in brackets above, whenever it changes a car. The winner gets 400, 300 more with no 200, and 500 more for a shutout.",
  ],
};

export function guide({ options }: { readonly options: RaceOptions }): Topic[] {
  const course = courseOf(options);
  const row = (card: CardData): [string, string] => {
    const points = course.score && pointsFor(card) > 0 ? ` (+${pointsFor(card)})` : '';
    return [card.name, `${String(card.weight).padStart(2)}  ${effectOf(card)}${points}`];
  };
  const heading = `The cards, and their chances in ${sum(course.cards.map(({ weight }) => weight))}`;
  const cards = course.cards.toSorted((a, b) => b.weight - a.weight).map(row);
  return [aimOf(course), { heading, text: cards }, ...(course.score ? [SCORE] : [])];
}
