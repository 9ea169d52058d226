import type { Seat } from '../../../engine/game.ts';
import { type Board, boardsIn } from './boards.ts';
import { cellsIn, WINS } from './cells.ts';
import { EXERCISE } from './exercise.ts';
import { type Found, findRolls, type Roll } from './find-rolls.ts';
import type { Line } from './lines.ts';
import { namesIn, namesInRolls, seatsNamed } from './names.ts';

export interface NamedRoll extends Roll {
  /** Only alike names make it more than one. */
  readonly seats: readonly Seat[];
}

export interface Winner {
  readonly kind: 'winner';
  readonly line: number;
  /** The name, and whatever stands with it. */
  readonly who: string;
  readonly seats: readonly Seat[];
  readonly isWorded: boolean;
}

export type Printed = NamedRoll | Board | Winner | { readonly kind: 'gap'; readonly line: number };

export interface Game {
  readonly names: readonly string[];
  readonly entries: readonly Printed[];
}

/** The lines up to a roll, or up to the end. */
interface Stretch {
  readonly lines: readonly Line[];
  readonly roll?: Roll;
}

/** A player may be called on a line above the roll. */
const LINES_TO_NAME: number = 4;
/** Enough to tell the names by. */
const FIRST_STRETCHES: number = 200;
const GAP: RegExp = /^[[(]?(?:(?:\. ?){3,}|(?:[…⋮] ?)+)(?:[\])]?$|.*(?:omit|skip|snip|truncat))/i;
/** A shell's prompt or a pause, which may follow on a last line that was not ended. */
const PROMPT: RegExp = /[$>%#@\\]|press /i;
const OF_A_TURN: RegExp = /roll|turn|\bnow\b|lead/i;

const beforeWinner = (text: string): string => text.split(EXERCISE.winner)[0];
const scoresIn = ({ line, text }: Line): number[] => cellsIn(line, text).map(({ score }) => score);

/** A program may be run several times into one file. After a winner, names or scores of 0 open a new game. */
function runsIn(found: readonly Found[]): Found[][] {
  const runs: Found[][] = [[]];
  const lastRoll = found.findLastIndex(({ kind }) => kind === 'roll');
  let [rolled, won] = [false, false];
  for (const [at, each] of found.entries()) {
    if (each.kind === 'roll') [rolled, won] = [true, false];
    else if (won && at < lastRoll && (/\bname/i.test(each.text) || /^0(,0)*$/.test(String(scoresIn(each))))) {
      runs.push([]);
      [rolled, won] = [false, false];
    } else won ||= rolled && WINS.test(each.text);
    runs[runs.length - 1].push(each);
  }
  return runs;
}

function stretchesIn(run: readonly Found[]): Stretch[] {
  const stretches: Stretch[] = [];
  let lines: Line[] = [];
  for (const each of run) {
    if (each.kind === 'text') lines.push(each);
    else {
      // Scores may share a line with the roll, on either side of it.
      const beside = (text: string): Line[] => {
        const part = { line: each.line, text };
        return scoresIn(part).length > 1 || EXERCISE.scores.test(text) || WINS.test(text) ? [part] : [];
      };
      const ahead = /^.*\d(?= ?\D)/.exec(each.before)?.[0] ?? '';
      stretches.push({ lines: [...lines, ...beside(ahead)], roll: each });
      lines = beside(each.after);
    }
  }
  return [...stretches, { lines }];
}

/** Where the roller's name may be, the likeliest first. */
function around({ lines, roll }: Stretch, isScores: (line: Line) => boolean): string[] {
  if (!roll) return [];
  if (roll.isWorded && roll.before !== '') return [roll.before];
  const above = lines.slice(-LINES_TO_NAME).filter((line) => !isScores(line));
  const after = scoresIn({ line: roll.line, text: roll.after }).length > 1 ? [] : [roll.after];
  return [roll.before, ...after, ...above.map(({ text }) => text).reverse()];
}

function namesOf(stretches: readonly Stretch[]): string[] {
  const cells = stretches.flatMap(({ lines }) => [
    ...lines.map(({ line, text }) => cellsIn(line, beforeWinner(text))),
    [],
  ]);
  const words = stretches.flatMap((stretch) => around(stretch, (line) => scoresIn(line).length > 0));
  const names = namesIn(cells, words);
  return names.length > 0 ? names : namesInRolls(stretches.flatMap(({ roll }) => roll?.before ?? []));
}

function winnerOn({ line, text }: Line, names: readonly string[]): Winner {
  const words = EXERCISE.winner.exec(text);
  const who = words ? text.slice(words.index + words[0].length) : text;
  const seats = seatsNamed(who, names, words ? 'startsWith' : undefined);
  const name = names[seats[0]];
  const isWorded = words !== null && (who === name || (who.startsWith(name) && PROMPT.test(who)));
  return { kind: 'winner', line, who, seats, isWorded };
}

/** In other words than the exercise's, the winner is whoever is named after the last roll, outside the scores. */
function winnersIn(
  { lines, roll }: Stretch,
  names: readonly string[],
  isScores: (line: Line) => boolean,
): Winner[] {
  const said = (test: (line: Line) => boolean): Winner[] =>
    lines.filter(test).map((line) => winnerOn(line, names));
  const isNamed = ({ seats }: Winner): boolean => seats.length > 0;
  const worded = said(({ text }) => EXERCISE.winner.test(text));
  if (roll || worded.some(isNamed)) return worded.filter(isNamed);
  const cheers = said(({ text }) => WINS.test(text));
  const mentions = said(
    (line) => !isScores(line) && !PROMPT.test(line.text) && !OF_A_TURN.test(line.text),
  ).filter(({ who }) => names.some((name) => seatsNamed(who, [name]).length === 0));
  const winner = cheers.find(isNamed) ?? mentions.findLast(isNamed) ?? cheers.at(0);
  return winner ? [winner] : [];
}

function entriesIn(stretch: Stretch, names: readonly string[], isFirst: boolean): Printed[] {
  const { lines, roll } = stretch;
  const boards = boardsIn(
    lines.map(({ line, text }) => ({ line, text: beforeWinner(text) })),
    names,
  );
  const board = boards.at(-1);
  const isScores = ({ line }: Line): boolean => board !== undefined && line <= board.lastLine;
  const gaps = lines.filter(({ text }) => GAP.test(text)).map(({ line }) => ({ kind: 'gap' as const, line }));
  const winners = isFirst ? [] : winnersIn(stretch, names, isScores);
  const others = [...boards, ...winners, ...gaps].sort((a, b) => a.line - b.line);
  if (!roll) return others;
  const seats = around(stretch, isScores).map((text) => seatsNamed(text, names, 'endsWith'));
  return [...others, { ...roll, seats: seats.find((found) => found.length > 0) ?? [] }];
}

/** The games in a program's output, in whatever words. Prompts, rules and a shell's lines are dropped. */
export function gamesIn(lines: readonly Line[]): Game[] {
  return runsIn(findRolls(lines))
    .map(stretchesIn)
    .filter((stretches) => stretches.length > 1)
    .map((stretches) => {
      const names = namesOf(stretches.slice(0, FIRST_STRETCHES));
      return { names, entries: stretches.flatMap((stretch, at) => entriesIn(stretch, names, at === 0)) };
    });
}
