import type { Seat } from '../../engine/game.ts';
import { clamp, replaced, sum } from '../../engine/lists.ts';
import { type SheetLine, totalOf } from '../sheet.ts';
import type { Car } from './car.ts';
import { type CardData, LONGEST_DRIVE } from './cards.ts';
import type { Card, Course } from './course.ts';
import type { Played } from './rules.ts';

/** How often each card, by its id, has changed a car for one player. */
export type Earnings = Readonly<Record<number, number>>;

export const NO_EARNINGS: Earnings = {};

const HIT_POINTS: number = 50;

interface Position {
  readonly course: Course;
  readonly cars: readonly Car[];
  readonly earnings: readonly Earnings[];
}

export function pointsFor({ points, target }: CardData): number {
  return points ?? (target === 'opponent' ? HIT_POINTS : 0);
}

export function earn(all: readonly Earnings[], { seat, card, before, after }: Played): readonly Earnings[] {
  // Reversing against the start line burns gas but moves nothing, so it spoils no safe trip.
  const counts = card.name === LONGEST_DRIVE ? after.miles !== before.miles : after !== before;
  return counts ? replaced(all, seat, { ...all[seat], [card.id]: (all[seat][card.id] ?? 0) + 1 }) : all;
}

/** The itemised score. `winner` is -1 while nobody has won. */
export function sheetOf({ course, cars, earnings }: Position, winner: Seat): SheetLine[] {
  const line = (label: string, points: (seat: Seat) => number): SheetLine => ({
    label,
    points: [points(0), points(1)],
  });
  const bonus = (label: string, points: number, earned: (seat: Seat) => boolean): SheetLine =>
    line(label, (seat) => (seat === winner && earned(seat) ? points : 0));
  const cardPoints = (seat: Seat, target: Card['target']): number => {
    const cards = course.cards.filter((card) => card.target === target);
    return sum(cards.map((card) => (earnings[seat][card.id] ?? 0) * pointsFor(card)));
  };
  const sped = (seat: Seat): boolean =>
    course.cards.some((card) => card.name === LONGEST_DRIVE && earnings[seat][card.id]);
  return [
    line('Miles', (seat) => Math.floor(clamp(cars[seat].miles, 0, course.goal))),
    line('Hits on the opponent', (seat) => cardPoints(seat, 'opponent')),
    line('Care of the car', (seat) => cardPoints(seat, 'self')),
    bonus('Trip completed', 400, () => true),
    bonus('Safe trip', 300, (seat) => !sped(seat)),
    bonus('Shutout', 500, (seat) => cars[1 - seat].miles <= 0),
  ];
}

export function scoresOf(position: Position, winner: Seat): number[] {
  return totalOf(sheetOf(position, winner));
}
