import { InputError } from '../../../engine/errors.ts';
import type { Marking, Mistake } from '../../../engine/homework.ts';
import { count } from '../../../engine/text.ts';
import { mistakeOf } from './causes.ts';
import { checkEnding, outcomeOf } from './ending.ts';
import { type Followed, follow } from './follow.ts';
import { withCellsApart } from './names.ts';
import { checkRolls, doubtAbout } from './rolls.ts';
import { gamesIn, readTranscript } from './transcript.ts';
import { checkScores, checkTurns } from './turns.ts';

function checkGame(game: Followed, hasGaps: boolean): Mistake[] {
  if (game.names.length > 0) return [...checkTurns(game), ...checkScores(game), ...checkEnding(game)];
  const message = 'no line of "Scores:" follows any roll, so turns and the ending cannot be checked.';
  return hasGaps ? [] : mistakeOf('score', [{ line: game.turns[0].roll.line, message }]);
}

export function checkTranscript(transcript: string): Marking {
  const entries = readTranscript(transcript);
  const rolls = entries.filter((entry) => entry.kind === 'roll');
  if (rolls.length === 0)
    throw new InputError(`it holds no game: no line is like "Ann, you rolled 1 3 5 5 6 - that's 13 points"`);
  const hasGaps = entries.some(({ kind }) => kind === 'gap');
  const games = gamesIn(entries)
    .map((game) => follow(withCellsApart(game)))
    .filter(({ turns }) => turns.length > 0);
  const mistakes = [...checkRolls(rolls), ...games.flatMap((game) => checkGame(game, hasGaps))];
  const outcome = games.length > 1 ? ` in ${games.length} games` : `, and ${outcomeOf(games[0])}`;
  return {
    rolls: rolls.length,
    mistakes: mistakes.sort((a, b) => a.line - b.line),
    summary: `${count(rolls.length, 'roll')}${outcome}.`,
    doubt: doubtAbout(rolls),
  };
}
