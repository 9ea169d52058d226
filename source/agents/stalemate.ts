/** Players who only discard would never finish, and would hold up every game after theirs. */
const MOST_IDLE_CHOICES: number = 1000;

export class Stalemate extends Error {}

/** Takes the scores before each choice, and throws a Stalemate once they have stood still for too long. */
export function stalemateWatch(): (scores: readonly number[]) => void {
  let last: readonly number[] = [];
  let idle = 0;
  return (scores) => {
    idle = scores.every((score, side) => score === last[side]) ? idle + 1 : 0;
    last = scores;
    if (idle >= MOST_IDLE_CHOICES) throw new Stalemate();
  };
}
