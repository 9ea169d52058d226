import { type Car, rangeOf } from '../car.ts';
import { applyCard } from '../effects.ts';
import { type Move, ownerOf, type RaceView } from '../rules.ts';

function whyOnSelf(before: Car, after: Car, goal: number): string {
  if (after.miles > goal) return 'it wins the race';
  if (after.miles > before.miles) return 'it takes you nearer the finish';
  if (after.gear === 'forward' && before.gear !== 'forward') return 'you need forward gear to get anywhere';
  if (after.mpg > before.mpg) return 'it makes your gas go further';
  if (after.gas > before.gas) return before.gas === 0 ? 'your tank is empty' : 'you can use the gas';
  return after.tank > before.tank ? 'it gives you room for more gas' : 'your other cards are worth keeping';
}

function whyOnOpponent(before: Car, after: Car): string {
  if (after.miles < before.miles) return 'it sets your opponent back';
  if (before.gear === 'forward' && after.gear !== 'forward') return 'it stops your opponent';
  if (rangeOf(after) < rangeOf(before)) return 'your opponent will run dry sooner';
  return 'your other cards are worth keeping';
}

/** The words for a hint. They come from what the card does, because a deck file can invent cards. */
export function reasonFor({ cars, course, hand, seat }: RaceView, { action, card }: Move): string {
  if (action === 'discard') {
    const copies = hand.filter(({ id }) => id === card.id).length;
    return copies > 1 ? 'you hold another' : 'your other cards are worth keeping';
  }
  const before = cars[ownerOf(card, seat)];
  const after = applyCard(before, card, course);
  return card.target === 'self' ? whyOnSelf(before, after, course.goal) : whyOnOpponent(before, after);
}
