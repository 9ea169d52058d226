import { applyCard, type Car } from '../car.ts';
import { type Course, courseOf, type RaceOptions } from '../course.ts';

/** A deck whose search runs this long is accepted: the turn limit ends its races. */
const MOST_TRIES: number = 100_000;

/** Tries every order of cards on one car, keeping for each condition of the car only its best distance. */
function canFinish(course: Course): boolean {
  const farthest = new Map<string, number>();
  const cars: Car[] = [course.newCar];
  let tries = 0;
  // The farthest car first, so that an ordinary deck is settled in a few dozen tries.
  for (let car = cars.pop(); car; car = cars.pop()) {
    const nextCars = course.cards.map((card) => applyCard(car, card, course));
    for (const after of nextCars.sort((a, b) => a.miles - b.miles)) {
      if (after.miles > course.goal || ++tries > MOST_TRIES) return true;
      const condition = `${after.gear} ${after.gas} ${after.mpg} ${after.tank}`;
      if (after.miles <= (farthest.get(condition) ?? -Infinity)) continue;
      farthest.set(condition, after.miles);
      cars.push(after);
    }
  }
  return false;
}

function obstacleIn(course: Course): string | undefined {
  const { cards } = course;
  const tows = cards.filter((card) => (card.add?.miles ?? 0) > 0);
  if (tows.some((card) => !card.drive)) return undefined;
  if (tows.length === 0) {
    if (!cards.some((card) => card.drive)) return 'no card moves a car. Give a move card a weight';
    if (!cards.some((card) => card.set?.gear === 'forward'))
      return 'no card shifts into forward. Give "roll" a weight';
  }
  return canFinish(course)
    ? undefined
    : 'the gas runs out first. Add a card that gives gas, or lower the goal';
}

/** Why no car can ever finish with this deck, if none can. */
export function whyEndless(options: RaceOptions): string | undefined {
  const cause = obstacleIn(courseOf(options));
  return cause && `no car can ever finish with this deck: ${cause}.`;
}
