import type { Seat } from '../../../engine/game.ts';
import { type Board, boardsIn } from './boards.ts';
import { bareScoresIn, type Cell, cellsIn, WINS } from './cells.ts';
import { EXERCISE } from './exercise.ts';
import { type Found, findRolls, type Roll } from './find-rolls.ts';
import type { Line } from './lines.ts';
import { namesIn, namesInRolls, seatsNamed } from './names.ts';
import { runsIn } from './runs.ts';
import { beforeWinner, lastWinners, type Winner, wordedWinners } from './winners.ts';

export interface NamedRoll extends Roll {
  /** Only alike names make it more than one. */
  readonly seats: readonly Seat[];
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

const scoresIn = ({ line, text }: Line): number[] => cellsIn(line, text).map(({ score }) => score);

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
  const byRolls = namesInRolls(stretches.flatMap(({ roll }) => roll?.before ?? []));
  const isName = ({ label, isLabelled }: Cell): boolean =>
    isLabelled && (/\p{L}/u.test(label) || byRolls.includes(label));
  const isRow = ({ line, text }: Line): boolean =>
    bareScoresIn(text).length === byRolls.length && !cellsIn(line, text).some(isName);
  const tables = stretches.filter(({ lines }) => lines.some(isRow));
  // A remark such as "Ann is 7 ahead" would pass for the scores where those are a bare row.
  if (byRolls.length > 1 && tables.length * 2 > stretches.length) return byRolls;
  const cells = stretches.flatMap(({ lines }) => [
    ...lines.map(({ line, text }) => cellsIn(line, beforeWinner(text))),
    [],
  ]);
  const words = stretches.flatMap((stretch) => around(stretch, (line) => scoresIn(line).length > 0));
  const names = namesIn(cells, words);
  return names.length > 0 ? names : byRolls;
}

function entriesIn(stretch: Stretch, names: readonly string[], previous?: Stretch): Printed[] {
  const { lines, roll } = stretch;
  const boards = boardsIn(
    lines.map(({ line, text }) => ({ line, text: beforeWinner(text) })),
    names,
  );
  const board = boards.at(-1);
  const isScores = ({ line }: Line): boolean => board !== undefined && line <= board.lastLine;
  const gaps = lines.filter(({ text }) => GAP.test(text)).map(({ line }) => ({ kind: 'gap' as const, line }));
  const winners = !previous
    ? []
    : roll
      ? wordedWinners(lines, names)
      : lastWinners(lines, names, previous.lines, isScores);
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
      return {
        names,
        entries: stretches.flatMap((stretch, at) => entriesIn(stretch, names, stretches[at - 1])),
      };
    });
}
