import type { Viewer } from '../../engine/game.ts';
import { does, type Speech } from '../../engine/speech.ts';
import { count, round, sentence } from '../../engine/text.ts';
import { narrateSheet } from '../sheet.ts';
import { type Car, whyNothing } from './car.ts';
import { type Move, ownerOf, type Played, type RaceKinds, type RaceView, winnerOf } from './rules.ts';
import { scoresOf, sheetOf } from './score.ts';
import { changesOf, held, remark, warning } from './words.ts';

function place({ miles, gas }: Car): string {
  const where = miles < 0 ? `${count(-miles, 'mile')} behind the start` : `at mile ${round(miles)}`;
  return `${where}, ${gas === 0 ? 'out of gas' : `with ${count(gas, 'gallon')}`}`;
}

function effectOf(played: Played, whose: string): string {
  const { card, before, after } = played;
  if (after === before) return `No effect: ${whyNothing(before, card, whose)}.`;
  if (!card.drive || card.set || card.add)
    return `${whose === 'your' ? 'Your' : whose} car ${changesOf(played)}.`;
  const car = played.owner === played.seat ? '' : `${whose} car is `;
  return sentence(
    `${after.gear === 'reverse' ? 'in reverse! ' : ''}${car ? `now ${car}` : 'Now '}${place(after)}`,
  );
}

function news(event: RaceKinds['event'], view: RaceView, names: readonly string[], viewer: Viewer): string[] {
  if (event.type === 'deal') return [];
  const { type, seat, owner, card, before, after } = event;
  const deed = `${does(type, seat, names, viewer)} ${card.name}.`;
  if (type === 'discard') return [deed];
  const { course } = view;
  const reachesLine = after.miles === course.goal && before.miles !== after.miles;
  const note = reachesLine && remark(after, course, names[owner]);
  const winner = winnerOf(view);
  return [
    `${deed} ${effectOf(event, owner === viewer ? 'your' : `${names[owner]}'s`)}`,
    ...(note ? [note] : []),
    ...(course.score && winner >= 0
      ? narrateSheet(sheetOf(view, winner), names).map((line) => `${line}.`)
      : []),
  ];
}

function position({ cars, course }: RaceView, names: readonly string[]): string[] {
  const { mpg, tank } = course.newCar;
  return [
    ...cars.map((car, seat) => {
      const isTuned = car.mpg !== mpg || car.tank !== tank;
      const tuning = ` The car does ${count(car.mpg, 'mile')} to the gallon, and holds ${count(car.tank, 'gallon')}.`;
      return `${names[seat]} is ${place(car)}, in ${car.gear}.${isTuned ? tuning : ''}`;
    }),
    `The first past mile ${course.goal} wins.`,
  ];
}

export const speech: Speech<RaceKinds> = {
  news,
  position,
  points: (view) => (view.course.score ? scoresOf(view, winnerOf(view)) : undefined),
  cards: {
    all: ({ course }) => course.cards.map((card) => card.name),
    held,
    drawn: (event) => (event.type === 'deal' && event.card ? [event.card.name] : []),
    move: (step, view) => {
      const { action, card } = step as Move;
      if (action === 'discard') return { action, card: card.name };
      const targets = card.target === 'self' ? undefined : [ownerOf(card, view.seat)];
      return { action, card: card.name, targets, caution: warning(view, card) };
    },
  },
};
