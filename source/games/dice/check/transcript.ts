import type { Seat } from '../../../engine/game.ts';
import { type Board, boardsIn } from './boards.ts';
import { bareScoresIn, type Cell, cellsIn, WINS } from './cells.ts';
import { EXERCISE } from './exercise.ts';
import { type Found, findRolls, type Roll } from './find-rolls.ts';
import type { Line } from './lines.ts';
import { namesIn, namesInRolls, seatsNamed } from './names.ts';
import { beforeWinner, lastWinners, type Winner, wordedWinners } from './winners.ts';

const ASKS_NAME: RegExp = /\bname/i;

/** A program may be run several times into one file. After a winner, a new game asks for names or goes back to 0. */
function runsIn(found: readonly Found[]): Found[][] {
  const runs: Found[][] = [[]];
  const lastRoll = found.findLastIndex(({ kind }) => kind === 'roll');
  const scorers = new Set<string>();
  let [rolled, won] = [false, false];
  for (const [at, each] of found.entries()) {
    if (each.kind === 'roll') [rolled, won] = [true, false];
    else {
      const cells = cellsIn(each.line, each.text);
      const scores = cells.length > 1 ? cells.map(({ score }) => score) : bareScoresIn(each.text);
      // A 0 on a line of its own may be that of a player who has yet to roll.
      const isAfresh =
        scores.length > 1
          ? scores.every((score) => score === 0)
          : cells[0]?.score === 0 && scorers.has(cells[0].label);
      if (won && at < lastRoll && (ASKS_NAME.test(each.text) || isAfresh)) {
        runs.push([]);
        scorers.clear();
        [rolled, won] = [false, false];
      } else won ||= rolled && WINS.test(each.text);
      for (const { label, score } of cells) if (score !== 0) scorers.add(label);
    }
    runs[runs.length - 1].push(each);
  }
  return runs;
}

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
interface Section {
  readonly lines: readonly Line[];
  readonly roll?: Roll;
}

/** A player may be called on a line above the roll. */
const LINES_TO_NAME: number = 4;
/** Enough to tell the names by. */
const FIRST_SECTIONS: number = 200;
const GAP: RegExp = /^[[(]?(?:(?:\. ?){3,}|(?:[…⋮] ?)+)(?:[\])]?$|.*(?:omit|skip|snip|truncat))/i;

const scoresIn = ({ line, text }: Line): number[] => cellsIn(line, text).map(({ score }) => score);

function sectionsIn(run: readonly Found[]): Section[] {
  const sections: Section[] = [];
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
      sections.push({ lines: [...lines, ...beside(ahead)], roll: each });
      lines = beside(each.after);
    }
  }
  return [...sections, { lines }];
}

/** Where the roller's name may be, the likeliest first. */
function around({ lines, roll }: Section, isScores: (line: Line) => boolean): string[] {
  if (!roll) return [];
  if (roll.isWorded && roll.before !== '') return [roll.before];
  const above = lines.slice(-LINES_TO_NAME).filter((line) => !isScores(line));
  const after = scoresIn({ line: roll.line, text: roll.after }).length > 1 ? [] : [roll.after];
  return [roll.before, ...after, ...above.map(({ text }) => text).reverse()];
}

function namesOf(sections: readonly Section[]): string[] {
  const byRolls = namesInRolls(sections.flatMap(({ roll }) => roll?.before ?? []));
  const isName = ({ label, isLabelled }: Cell): boolean =>
    isLabelled && (/\p{L}/u.test(label) || byRolls.includes(label));
  const isRow = ({ line, text }: Line): boolean =>
    bareScoresIn(text).length === byRolls.length && !cellsIn(line, text).some(isName);
  const tables = sections.filter(({ lines }) => lines.some(isRow));
  // A remark such as "Ann is 7 ahead" would pass for the scores where those are a bare row.
  if (byRolls.length > 1 && tables.length * 2 > sections.length) return byRolls;
  const cells = sections.flatMap(({ lines }) => [
    ...lines.map(({ line, text }) => cellsIn(line, beforeWinner(text))),
    [],
  ]);
  const words = sections.flatMap((section) => around(section, (line) => scoresIn(line).length > 0));
  const names = namesIn(cells, words);
  return names.length > 0 ? names : byRolls;
}

function entriesIn(section: Section, names: readonly string[], previous?: Section): Printed[] {
  const { lines, roll } = section;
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
  const seats = around(section, isScores).map((text) => seatsNamed(text, names, 'endsWith'));
  return [...others, { ...roll, seats: seats.find((found) => found.length > 0) ?? [] }];
}

/** The games in a program's output, in whatever words. Prompts, rules and a shell's lines are dropped. */
export function gamesIn(lines: readonly Line[]): Game[] {
  return runsIn(findRolls(lines))
    .map(sectionsIn)
    .filter((sections) => sections.length > 1)
    .map((sections) => {
      const names = namesOf(sections.slice(0, FIRST_SECTIONS));
      const entries = sections.flatMap((section, at) => entriesIn(section, names, sections[at - 1]));
      return { names, entries };
    });
}
