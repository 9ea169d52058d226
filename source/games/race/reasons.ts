import { count, round } from '../../engine/text.ts';
import { applyCard, type Car, rangeOf } from './car.ts';
import { type Move, ownerOf, type RaceView, whyNot } from './rules.ts';

const miles = (distance: number): string => count(round(distance, 0), 'mile');

function whyOwn({ course }: RaceView, before: Car, after: Car): string {
  if (after.miles > course.goal) return `it takes you past mile ${course.goal}, and wins`;
  if (after.miles !== before.miles) return `you reach mile ${round(after.miles)}`;
  if (after.gear !== before.gear) return `you are in ${before.gear}, with gas for ${miles(rangeOf(after))}`;
  if (rangeOf(after) !== rangeOf(before))
    return `your gas then lasts ${miles(rangeOf(after))}, not ${round(rangeOf(before), 0)}`;
  return after.tank === before.tank
    ? `you then get ${round(after.mpg)} mpg, not ${round(before.mpg)}`
    : `your tank then holds ${count(round(after.tank), 'gallon')}, not ${round(before.tank)}`;
}

function whyHit({ course }: RaceView, before: Car, after: Car, rival: string): string {
  if (after.miles !== before.miles) return `it puts ${rival} at mile ${round(after.miles)}`;
  if (rangeOf(after) < rangeOf(before))
    return `${rival} loses ${miles(rangeOf(before) - rangeOf(after))} of gas`;
  return `${rival} is in ${before.gear}, ${miles(course.goal - before.miles)} from the line`;
}

/** A fact that speaks for a move. It tells of effects and not of cards, because a deck file can invent cards. */
export function reasonFor(view: RaceView, { action, card }: Move, names: readonly string[]): string {
  const owner = ownerOf(card, view.seat);
  const before = view.cars[owner];
  const after = applyCard(before, card, view.course);
  const isOwn = owner === view.seat;
  if (action === 'play')
    return isOwn ? whyOwn(view, before, after) : whyHit(view, before, after, names[owner]);
  const copies = view.hand.filter(({ id }) => id === card.id).length;
  if (copies > 1) return `you hold ${copies} of them`;
  if (isOwn && after.miles < before.miles) return `it would take you back to mile ${round(after.miles)}`;
  const car = `${isOwn ? 'you are' : `${names[owner]} is`} in ${before.gear}, with gas for ${miles(rangeOf(before))}`;
  return whyNot(view, view.seat, card) ?? car;
}
