import { EXERCISE } from './exercise.ts';

/** A number, and the words before it. It is a score if those name a player. */
export interface Cell {
  readonly line: number;
  readonly label: string;
  readonly score: number;
  /** Whether it has a "Scores:" of its own, so that the label is the name. */
  readonly isLabelled: boolean;
  /** As it was printed. */
  readonly text: string;
}

export const WINS: RegExp = /winner|(?<!to )\bwins?\b|\bwon\b|congrat|champion|victor(?:y|ious)/i;
const COUNTER: RegExp = /\b(?:round|turn|roll|game) ?#?\d+/gi;
/** A number that is no part of a name, as those in "Player 1", "R2" and "Team 7: 12" are. */
const SCORE: RegExp = /(?<![\p{L}\d.]|player #?)-?\d+(?:\.\d+)?(?![\d.]?\d|(?!pt|point)\p{L}|[ :=>-]+\d)/giu;
const LAST_NUMBER: RegExp = /(?<![\d.])(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?(?=\D*$)/u;

export const withoutCounters = (text: string): string => text.replace(COUNTER, '');

function labelledCell(line: number, piece: string): Cell[] {
  const text = piece.trim();
  const found = LAST_NUMBER.exec(text);
  if (!found) return [];
  const label = text.slice(0, found.index).replace(/(?: has| is)? ?(?:[:=(-]|[-=]>)? ?$/, '');
  return [{ line, label, score: Number(found[0]), isLabelled: true, text }];
}

function looseCells(line: number, whole: string): Cell[] {
  const text = withoutCounters(whole);
  let from = 0;
  return [...text.matchAll(SCORE)].flatMap(({ 0: score, index }) => {
    const label = text.slice(from, index).trim();
    from = index + score.length;
    // "Ann wins with 104" is no part of the scores above it.
    if (WINS.test(label)) return [];
    return { line, label, score: Number(score), isLabelled: false, text: `${label} ${score}` };
  });
}

export function cellsIn(line: number, text: string): Cell[] {
  if (!/\d/.test(text)) return [];
  const [, ...pieces] = text.split(EXERCISE.scores);
  const isOneLabelForAll = pieces.length === 1 && looseCells(line, pieces[0]).length > 1;
  if (isOneLabelForAll) return looseCells(line, pieces[0]);
  const labelled = pieces.flatMap((piece) => labelledCell(line, piece));
  return labelled.length > 0 ? labelled : looseCells(line, text);
}

/** A row of scores with no names, as under a table's heading. */
export function bareScoresIn(text: string): number[] {
  const row = withoutCounters(text).replace(/^[^\d]*/, '');
  return /\p{L}/u.test(row) ? [] : (row.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}
