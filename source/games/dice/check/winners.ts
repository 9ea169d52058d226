import type { Seat } from '../../../engine/game.ts';
import { WINS } from './cells.ts';
import { EXERCISE } from './exercise.ts';
import type { Line } from './lines.ts';
import { seatsNamed } from './names.ts';

export interface Winner {
  readonly kind: 'winner';
  readonly line: number;
  /** The name, and whatever stands with it. */
  readonly who: string;
  readonly seats: readonly Seat[];
  readonly isWorded: boolean;
}

/** A shell's prompt or a pause, which may follow on a last line that was not ended. */
const PROMPT: RegExp = /[$>%#@\\]|press /i;

const isNamed = ({ seats }: Winner): boolean => seats.length > 0;

export const beforeWinner = (text: string): string => text.split(EXERCISE.winner)[0];

function winnerOn({ line, text }: Line, names: readonly string[]): Winner {
  const words = EXERCISE.winner.exec(text);
  const who = words ? text.slice(words.index + words[0].length) : text;
  const seats = seatsNamed(who, names, words ? 'startsWith' : undefined);
  const name = names[seats[0]];
  const isWorded = words !== null && (who === name || (who.startsWith(name) && PROMPT.test(who)));
  return { kind: 'winner', line, who, seats, isWorded };
}

/** The exercise's own words name a winner wherever they stand. */
export function wordedWinners(lines: readonly Line[], names: readonly string[]): Winner[] {
  return lines
    .filter(({ text }) => EXERCISE.winner.test(text))
    .map((line) => winnerOn(line, names))
    .filter(isNamed);
}

/** After the last roll, the winner may also be whoever is congratulated, or singled out in words that are new. */
export function lastWinners(
  lines: readonly Line[],
  names: readonly string[],
  turnBefore: readonly Line[],
  isScores: (line: Line) => boolean,
): Winner[] {
  const worded = wordedWinners(lines, names);
  if (worded.length > 0) return worded;
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const shapeOf = ({ text }: Line): string =>
    longestFirst.reduce((rest, name) => rest.replaceAll(name, ''), text).replace(/\P{L}/gu, '');
  const routine = new Set(turnBefore.map(shapeOf).filter(Boolean));
  const isNew = (line: Line): boolean =>
    !isScores(line) &&
    !routine.has(shapeOf(line)) &&
    !PROMPT.test(line.text) &&
    !/you rolled/i.test(line.text);
  const isOfSome = ({ text }: Line): boolean => names.some((name) => seatsNamed(text, [name]).length === 0);
  const announcements = lines
    .filter((line) => WINS.test(line.text) && !routine.has(shapeOf(line)))
    .map((line) => winnerOn(line, names));
  const mentions = lines.filter((line) => isNew(line) && isOfSome(line)).map((line) => winnerOn(line, names));
  const winner = announcements.find(isNamed) ?? mentions.findLast(isNamed) ?? announcements.at(0);
  return winner ? [winner] : [];
}
