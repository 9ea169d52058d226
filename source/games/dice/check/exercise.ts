import type { Finding, Unshown } from '../../../engine/homework.ts';
import { USUAL } from '../options.ts';
import { isOver, leadersOf } from '../rules.ts';
import type { Followed } from './follow.ts';
import { wouldShow } from './rolls.ts';

/** The exercise's wording. Spacing and letter case are free, and an editor may have curled a dash or an apostrophe. */
export const EXERCISE = {
  roll: /, ?you ?rolled[\d ]+(?:-|[^ -~]{1,3}) ?that(?:['?]|[^ -~]{1,3}) ?s ?\d+ ?points?(?![a-z.!])/i,
  scores: /scores ?:/i,
  winner: /the ?winner ?is ?/i,
} as const;

export const EXAMPLES = {
  roll: "Ann, you rolled 1 3 5 5 6 - that's 13 points",
  scores: 'Scores: Ann 13   Scores: Bob 0',
  winner: 'The winner is Ann',
} as const;

function findingAt(places: readonly { line: number }[], message: string): Finding[] {
  return places.length > 0 ? [{ line: places[0].line, count: places.length, message }] : [];
}

/** Where games are not printed as the exercise has it, whether they are right or not. */
export function checkWording(games: readonly Followed[]): Finding[] {
  const entries = games.flatMap((game) => game.entries);
  const reworded = (kind: 'roll' | 'board' | 'winner', example: string): Finding[] =>
    findingAt(
      entries.filter((entry) => entry.kind === kind && !entry.isWorded),
      `the exercise has "${example}".`,
    );
  const unopened = games.map((game) => game.entries[0]).filter(({ kind }) => kind === 'roll');
  const unlisted = games.flatMap(({ turns }) => turns).filter((turn) => turn.unlisted > 0);
  return [
    ...reworded('roll', EXAMPLES.roll),
    ...reworded('board', EXAMPLES.scores),
    ...reworded('winner', EXAMPLES.winner),
    ...findingAt(unopened, 'the exercise prints the scores before the first roll.'),
    ...findingAt(unlisted, 'the exercise prints the scores after every roll.'),
  ].sort((a, b) => a.line - b.line);
}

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
