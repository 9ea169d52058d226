import { range } from '../../../engine/lists.ts';
import { bareScoresIn, type Cell, cellsIn } from './cells.ts';
import type { Line } from './lines.ts';
import { seatsNamed } from './names.ts';

export type Scores = readonly number[];

export interface Board {
  readonly kind: 'board';
  readonly line: number;
  readonly lastLine: number;
  /** By seat. Undefined if it does not list each player once. */
  readonly scores?: Scores;
  readonly isWorded: boolean;
}

interface Entry extends Cell {
  readonly name?: string;
  readonly isWorded: boolean;
}

function entryOf(cell: Cell, names: readonly string[]): Entry {
  if (!cell.isLabelled) return { ...cell, name: names[seatsNamed(cell.label, names)[0]], isWorded: false };
  const rest = (name: string): string => cell.text.slice(name.length);
  const fitting = names.filter((name) => cell.text.startsWith(name) && /^ ?-?\d+$/.test(rest(name)));
  const name = fitting.find((each) => each === cell.label) ?? fitting.sort((a, b) => b.length - a.length)[0];
  if (name !== undefined) return { ...cell, name, score: Number(rest(name)), isWorded: true };
  return { ...cell, name: names.find((each) => each === cell.label), isWorded: false };
}

function boardOf(entries: readonly Entry[], names: readonly string[]): Board {
  const left = [...entries];
  const scores = names.flatMap((name) => {
    const at = left.findIndex((entry) => entry.name === name);
    return at < 0 ? [] : left.splice(at, 1)[0].score;
  });
  return {
    kind: 'board',
    line: entries[0].line,
    lastLine: entries[entries.length - 1].line,
    scores: scores.length === names.length && left.length === 0 ? scores : undefined,
    isWorded: entries.every(({ isWorded }) => isWorded),
  };
}

function bareBoards(lines: readonly Line[], names: readonly string[]): Board[] {
  return lines.flatMap(({ line, text }): Board[] => {
    const scores = bareScoresIn(text);
    const isBoard = names.length > 1 && scores.length === names.length;
    return isBoard ? [{ kind: 'board', line, lastLine: line, scores, isWorded: false }] : [];
  });
}

/** The lists of everybody's scores between two rolls. A remark such as "Ann leads with 40" is passed over. */
export function boardsIn(lines: readonly Line[], names: readonly string[]): Board[] {
  if (names.length === 0) return [];
  const entries = lines
    .flatMap(({ line, text }) => cellsIn(line, text))
    .map((cell) => entryOf(cell, names))
    .filter(({ name, isLabelled }) => name !== undefined || isLabelled);
  const from = (at: number): Board => boardOf(entries.slice(at, at + names.length), names);
  const [boards, strays]: [Board[], Entry[]] = [[], []];
  for (let at = 0; at < entries.length; at++) {
    if (names.every((name, seat) => entries[at + seat]?.name === name)) {
      boards.push(from(at));
      at += names.length - 1;
    } else strays.push(entries[at]);
  }
  if (boards.length === 0) {
    // The leader may come first.
    const starts = range(Math.min(Math.max(entries.length - names.length + 1, 0), names.length));
    const ranking = starts.map(from).find(({ scores }) => scores);
    const others = ranking ? [ranking] : bareBoards(lines, names);
    if (others.length > 0) return others;
  }
  const labelled = strays.filter(({ isLabelled }) => isLabelled);
  return labelled.length > 0 ? [...boards, boardOf(labelled, names)] : boards;
}
