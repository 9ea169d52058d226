import type { Unshown } from '../../../engine/homework.ts';
import { USUAL } from '../options.ts';
import { isOver, leadersOf } from '../rules.ts';
import type { Followed } from './follow.ts';
import { wouldShow } from './rolls.ts';

/** The cases that never came up, each of which would show one of the usual mistakes. */
export function unshownIn(games: readonly Followed[], hasDiceEnough: boolean): Unshown[] {
  const rolls = games.flatMap(({ turns }) => turns.map(({ roll }) => roll));
  const wins = games.flatMap(({ final, winner }) => {
    if (!final || !winner || !isOver(final)) return [];
    const [seat] = leadersOf(final);
    return [{ seat, score: final.scores[seat], isLast: seat === final.scores.length - 1 }];
  });
  const cases: [id: string, what: string, isShown: boolean][] = [
    ['exact-goal', `a win with exactly ${USUAL.goal}`, wins.some(({ score }) => score === USUAL.goal)],
    ['past-goal', `a win with over ${USUAL.goal}`, wins.some(({ score }) => score > USUAL.goal)],
    ['mid-round', 'a win in the middle of a round', wins.some(({ isLast }) => !isLast)],
    ['later-winner', 'a win by any but the first player', wins.some(({ seat }) => seat > 0)],
    ['average', 'an average that rounds up', wouldShow(rolls, 'average')],
    ['high-and-low', 'a high and low that round up', wouldShow(rolls, 'highAndLow')],
    ['enough-dice', 'dice enough to judge the die', hasDiceEnough],
  ];
  return cases.filter(([, , isShown]) => !isShown).map(([id, what]) => ({ id, what }));
}
