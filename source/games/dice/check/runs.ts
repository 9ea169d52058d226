/** The exercise for a program that is run here: what it is given, how its runs are judged, and what mistakes cost. */

import type { Cost, Exercise, Mistake, RunChecker } from '../../../engine/homework.ts';
import { listed } from '../../../engine/text.ts';
import { type Kind, mistakeAt } from './causes.ts';
import { checkWording, withPattern } from './exercise.ts';
import { failureAfter, failureIn } from './failure.ts';
import type { Roll } from './find-rolls.ts';
import { checkGames, checkTranscript, playedIn, rollsIn } from './index.ts';
import { type Line, linesOf } from './lines.ts';

/** Not the handout's, which a program may have built in. They are short enough for any column or array. */
const NAMES: readonly string[] = ['Amara', 'Boris', 'Chloe', 'Dario'];
const TYPED_NAMES: string = `${NAMES.join('\n')}\n`;
/** Enough for several pauses at every turn of the longest game. */
const PAUSES: number = 1000;
/** A name that is only greeted is on fewer lines. */
const LINES_WITH_NAME: number = 3;

const COSTS: readonly (Cost & { readonly kind: Kind | 'format' | 'partial' })[] = [
  { kind: 'program', title: 'crashes or never ends', percent: 50 },
  { kind: 'points', title: 'wrong points', percent: 25 },
  { kind: 'score', title: 'wrong totals', percent: 25 },
  { kind: 'turn', title: 'wrong turns', percent: 25 },
  { kind: 'die', title: 'wrong or unfair dice', percent: 20 },
  { kind: 'ending', title: 'wrong ending', percent: 15 },
  { kind: 'names', title: 'ignores the names', percent: 15 },
  { kind: 'order', title: 'dice not in order', percent: 10 },
  { kind: 'partial', title: 'leaves turns out', percent: 10 },
  { kind: 'format', title: 'other wording or input', percent: 5 },
];

function checkNames(lines: readonly Line[], rolls: readonly Roll[]): Mistake[] {
  const least = Math.min(LINES_WITH_NAME, Math.floor(rolls.length / NAMES.length));
  const texts = lines.map(({ text }) => text.toLowerCase());
  const unused = NAMES.filter(
    (name) => texts.filter((text) => text.includes(name.toLowerCase())).length < least,
  );
  if (unused.length === 0) return [];
  const who =
    unused.length < NAMES.length ? `is played without ${listed(unused, 'and')}` : 'uses none of them';
  const message = `the program was given the names ${listed(NAMES, 'and')}, and its game ${who}.`;
  return mistakeAt('names', rolls[0].line, message);
}

/** The dice of all runs make one series of bets, so more runs bring no more false alarms. */
function newRunChecker(): RunChecker {
  const earlier: Roll[][] = [];
  return (output, breakdown) => {
    // What is cut off may end in half a number.
    const lines = linesOf(breakdown ? output.slice(0, output.lastIndexOf('\n') + 1) : output);
    const games = playedIn(lines);
    const failure = breakdown ? failureAfter(lines, breakdown) : failureIn(lines, games.length > 0, false);
    const marking = checkGames(games, failure, earlier);
    earlier.push(...games.map(rollsIn));
    const rolls = games.flatMap(rollsIn);
    const unnamed = failure ? [] : checkNames(lines, rolls);
    return {
      ...marking,
      wording: checkWording(games, withPattern),
      ...(unnamed.length > 0 && { status: 'wrong', mistakes: [...unnamed, ...marking.mistakes] }),
      outcomes: String(rolls.map(({ dice }) => dice)),
    };
  };
}

export const exercise: Exercise = {
  check: checkTranscript,
  inputs: [
    { text: TYPED_NAMES + '\n'.repeat(PAUSES) },
    {
      text: TYPED_NAMES + 'n\nN\nno\nq\n0\n'.repeat(PAUSES),
      remark: 'It waits for more input than the names, such as whether to play again, and was answered "no".',
    },
    {
      text: `${NAMES.length}\n${TYPED_NAMES}${'\n'.repeat(PAUSES)}`,
      remark: `It waits for more input than the names: the number of players, which is always ${NAMES.length}.`,
    },
  ],
  aboutInput: `Your program was given the names ${listed(NAMES, 'and')}, and then empty lines.`,
  // The rarest case, a win with exactly 100, comes in about one game of eleven.
  mostRuns: 250,
  costs: COSTS,
  newRunChecker,
};
