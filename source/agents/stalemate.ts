/** Players who only discard would never finish, and would hold up every game after theirs. */
export const MOST_IDLE_CHOICES: number = 1000;

/** Takes the scores before each choice, and says whether they have stood still for too long. */
export function stalemateWatch(): (scores: readonly number[]) => boolean {
  let last: readonly number[] = [];
  let idle = 0;
  return (scores) => {
    idle = scores.every((score, side) => score === last[side]) ? idle + 1 : 0;
    last = scores;
    return idle >= MOST_IDLE_CHOICES;
  };
}
