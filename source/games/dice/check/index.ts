import {
  type Marking,
  type Mistake,
  type Status,
  type Unshown,
  unchecked,
} from '../../../engine/homework.ts';
import { count } from '../../../engine/text.ts';
import { USUAL } from '../options.ts';
import { isOver, leadersOf } from '../rules.ts';
import { checkEnding, outcomeOf } from './ending.ts';
import { checkWording, EXAMPLES } from './exercise.ts';
import { type Failure, failureIn } from './failure.ts';
import { checkFairness } from './fairness.ts';
import type { Roll } from './find-rolls.ts';
import { type Followed, follow, withoutPauses } from './follow.ts';
import { type Line, linesOf } from './lines.ts';
import { checkRolls, wouldShow } from './rolls.ts';
import { gamesIn } from './transcript.ts';
import { checkScores, checkTurns } from './turns.ts';

function checkGame(game: Followed, brokeOff: boolean): Mistake[] {
  if (game.names.length === 0) return checkScores(game);
  return [...checkTurns(game), ...checkScores(game), ...checkEnding(game, brokeOff)];
}

/** The cases that never came up, each of which would show one of the usual mistakes. */
function unshownIn(games: readonly Followed[], rolls: readonly Roll[], hasDiceEnough: boolean): Unshown[] {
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

function summaryOf(games: readonly Followed[], rolls: number, gapLine: number | undefined): string {
  const outcome = games.length === 1 ? `, and ${outcomeOf(games[0])}` : ` in ${games.length} games`;
  return `${count(rolls, 'roll')}${outcome}.${gapLine ? ` A part is left out at line ${gapLine}.` : ''}`;
}

export const playedIn = (lines: readonly Line[]): Followed[] =>
  gamesIn(lines).map((game) => follow(withoutPauses(game)));

export const rollsIn = ({ turns }: Followed): Roll[] => turns.map(({ roll }) => roll);

/** The dice are judged together with the `earlier` games'. */
export function checkGames(
  games: readonly Followed[],
  failure: Failure | undefined,
  earlier: readonly (readonly Roll[])[] = [],
): Marking {
  if (games.length === 0 && !failure)
    return unchecked(`it holds no game: no lines have dice and points, as in "${EXAMPLES.roll}".`);

  const rollsByGame = games.map(rollsIn);
  const rolls = rollsByGame.flat();
  const fairness = checkFairness([...earlier, ...rollsByGame]);
  const mistakes = [
    ...fairness.mistakes,
    ...checkRolls(rolls),
    ...games.flatMap((game) => checkGame(game, failure !== undefined)),
    ...(failure?.mistakes ?? []),
  ];
  const wording = checkWording(games);
  const gap = games.flatMap(({ entries }) => entries).find(({ kind }) => kind === 'gap');
  const ifRight: Status = gap ? 'partial' : wording.length > 0 ? 'format' : 'right';
  return {
    status: failure?.status ?? (mistakes.length > 0 ? 'wrong' : ifRight),
    rolls: rolls.length,
    names: games[0]?.names ?? [],
    mistakes: mistakes.sort((a, b) => a.line - b.line),
    wording,
    unshown: unshownIn(games, rolls, fairness.isEnough),
    summary: summaryOf(games, rolls.length, gap?.line),
    warning: fairness.warning,
  };
}

export function checkTranscript(transcript: string, isCut: boolean = false): Marking {
  // What is cut off may end in half a number.
  const lines = linesOf(transcript).slice(0, isCut ? -1 : undefined);
  const games = playedIn(lines);
  return checkGames(games, failureIn(lines, games.length > 0, isCut));
}
