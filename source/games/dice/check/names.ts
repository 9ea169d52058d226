import type { Seat } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import type { Printed, PrintedScores } from './transcript.ts';

const SCORE: RegExp = /^[ :=]*(-?\d+)$/;
/** The characters that a score may take up, if it was never set to 0. */
const LONGEST_SCORE: number = 24;
/** More than any game seats, and few enough that a runaway file is read quickly. */
const MOST_NAMES: number = 32;

function scoreIn(cell: string, name: string): number | undefined {
  const found = cell.startsWith(name) ? SCORE.exec(cell.slice(name.length)) : null;
  return found ? Number(found[1]) : undefined;
}

function commonest(numbers: readonly number[]): number {
  const times = (number: number): number => numbers.filter((each) => each === number).length;
  return [...new Set(numbers)].sort((a, b) => times(b) - times(a) || b - a)[0] ?? 0;
}

/** The start that a column's cells share. Where digits leave a choice, it is the longest name that rolls. */
function nameOf(column: readonly string[], rollers: readonly string[]): string {
  const [first] = column;
  const ranked = range(LONGEST_SCORE)
    .map((cut) => first.slice(0, -cut - 1).replace(/[ :=]+$/, ''))
    .filter((name) => scoreIn(first, name) !== undefined)
    .map((name) => ({
      name,
      fits: column.filter((cell) => scoreIn(cell, name) !== undefined).length,
      rank: rollers.some((who) => name !== '' && who.endsWith(name)) ? name.length : -name.length,
    }))
    .sort((a, b) => b.fits - a.fits || b.rank - a.rank);
  return ranked[0].name;
}

/** Whether turns are left out next to an entry, so that a part of it may be missing too. */
export function touchesGap(game: readonly Printed[], at: number): boolean {
  return game[at - 1]?.kind === 'gap' || game[at + 1]?.kind === 'gap';
}

function rollersIn(game: readonly Printed[]): string[] {
  return [...new Set(game.flatMap((entry) => (entry.kind === 'roll' ? [entry.who] : [])))].slice(
    0,
    MOST_NAMES,
  );
}

/** Splits "Scores: Ann 9 Bob 12", which has one label for all, before each name that rolls. */
export function withCellsApart(game: readonly Printed[]): Printed[] {
  const rollers = rollersIn(game).filter(Boolean);
  const apart = (cell: string): string[] => {
    const ends = [...cell.matchAll(/(?<= -?\d+)[ ,;|]+/g)];
    const starts = ends
      .map((end) => end.index + end[0].length)
      .filter((at) => rollers.some((who) => cell.startsWith(`${who} `, at)));
    if (rollers.some((who) => scoreIn(cell, who) !== undefined)) return [cell];
    return [0, ...starts].map((from, nth) => cell.slice(from, starts[nth]).replace(/[ ,;|]+$/, ''));
  };
  return game.map((entry) =>
    entry.kind === 'board' && entry.cells.length === 1 ? { ...entry, cells: apart(entry.cells[0]) } : entry,
  );
}

/** In seat order, as the scores list them. */
export function namesIn(game: readonly Printed[]): string[] {
  const boards = game.filter((entry) => entry.kind === 'board');
  const whole = game.filter(
    (entry, at): entry is PrintedScores => entry.kind === 'board' && !touchesGap(game, at),
  );
  const sizes = (whole.length > 0 ? whole : boards).map(({ cells }) => cells.length);
  const seats = whole.length > 0 ? commonest(sizes) : Math.max(0, ...new Set(sizes));
  const full = boards.filter(({ cells }) => cells.length === seats);
  const rollers = rollersIn(game);
  return range(Math.min(seats, MOST_NAMES)).map((seat) =>
    nameOf(
      full.map(({ cells }) => cells[seat]),
      rollers,
    ),
  );
}

/** By seat, if the board lists each player once. */
export function scoresOn({ cells }: PrintedScores, names: readonly string[]): number[] | undefined {
  const left = [...cells];
  const scores = names.flatMap((name) => {
    const at = left.findIndex((cell) => scoreIn(cell, name) !== undefined);
    return at < 0 ? [] : (scoreIn(left.splice(at, 1)[0], name) ?? []);
  });
  return scores.length === names.length && left.length === 0 ? scores : undefined;
}

/** The seats that a text may mean: those of that very name, or else those whose name it has at one end. */
export function seatsNamed(who: string, names: readonly string[], end: 'startsWith' | 'endsWith'): Seat[] {
  const seats = range(names.length).sort((a, b) => names[b].length - names[a].length);
  const exact = seats.filter((seat) => [who, who.replace(/ ?[.!]+$/, '')].includes(names[seat]));
  return exact.length > 0 ? exact : seats.filter((seat) => who[end](names[seat]));
}
