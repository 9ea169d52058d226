import type { Finding } from '../../../engine/homework.ts';
import type { Followed } from './follow.ts';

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

const withExample = (example: string): string => `the exercise has "${example}".`;

/** For a student, who would take another name beside their own line for the fault. */
export const withPattern = (example: string): string =>
  `the exercise has "${example.replace(/Ann|Bob/g, 'NAME')}", and punctuation counts.`;

/** Where games are not printed as the exercise has it, whether they are right or not. */
export function checkWording(
  games: readonly Followed[],
  describe: (example: string) => string = withExample,
): Finding[] {
  const entries = games.flatMap((game) => game.entries);
  const reworded = (kind: 'roll' | 'board' | 'winner', example: string): Finding[] =>
    findingAt(
      entries.filter((entry) => entry.kind === kind && !entry.isWorded),
      describe(example),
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
