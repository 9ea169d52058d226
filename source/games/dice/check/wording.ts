import type { Finding } from '../../../engine/homework.ts';
import { EXAMPLES } from './exercise.ts';
import type { Followed } from './follow.ts';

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
  const unlisted = games.flatMap(({ turns }) =>
    turns.filter((turn) => turn.unlisted > 0).map(({ roll }) => roll),
  );
  return [
    ...reworded('roll', EXAMPLES.roll),
    ...reworded('board', EXAMPLES.scores),
    ...reworded('winner', EXAMPLES.winner),
    ...findingAt(unopened, 'the exercise prints the scores before the first roll.'),
    ...findingAt(unlisted, 'the exercise prints the scores after every roll.'),
  ].sort((a, b) => a.line - b.line);
}
