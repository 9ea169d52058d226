import { InputError } from '../../../engine/errors.ts';
import { printable, quote } from '../../../engine/text.ts';
import type { Dice } from '../dice.ts';

export interface Roll {
  readonly kind: 'roll';
  readonly line: number;
  /** The name, after any prompt that did not end its line. */
  readonly who: string;
  readonly dice: Dice;
  readonly points: number;
}

export interface PrintedScores {
  readonly kind: 'board';
  readonly line: number;
  /** Each is a name and a score. Only the whole game shows where a name such as "Player 1" ends. */
  readonly cells: string[];
}

export interface Winner {
  readonly kind: 'winner';
  readonly line: number;
  /** The name, and any shell prompt that followed on its line. */
  readonly who: string;
}

export type Printed = Roll | PrintedScores | Winner | { readonly kind: 'gap'; readonly line: number };

const LONGEST_LINE: number = 2000;
const GAP: RegExp = /^[[(]?(?:(?:\. ?){3,}|(?:… ?)+)[\])]?$/;
const RULE: RegExp = /^[-=_–—─]{3}/;
/** As a compiler's warning quotes it. */
const SOURCE_CODE: RegExp = /" ?<<|<< ?"|printf ?\(/;
const ROLLED: RegExp = / ?,? ?you ?rolled[ :[(]*(?=-?\d)/i;
const DICE_AND_POINTS: RegExp = /^([-\d ,]+)[^\da-z]*that(?:\S{0,3} ?s| is)[ :]*(-?\d+(?:\.\d+)?) ?point/i;
const SCORES: RegExp = /scores? ?:/i;
const WINNER: RegExp = /the ?winner ?is ?:? ?/i;

function tidy(line: string): string {
  return printable(line.slice(-LONGEST_LINE).replaceAll('\t', ' ')).replace(/\s+/g, ' ').trim().normalize();
}

function diceIn(text: string): Dice {
  const numbers = text.match(/(?<!\d)-\d+|\d+/g) ?? [];
  return (numbers.length === 1 ? (numbers[0].match(/-?\d/g) ?? []) : numbers).map(Number);
}

function cellsIn(text: string): string[] {
  return text
    .split(SCORES)
    .slice(1)
    .flatMap((cell) => /^.*\d/.exec(cell.trim()) ?? []);
}

/** Whether a line carries on the scores above it, and does not print them afresh. */
function continues({ cells: above }: PrintedScores, cells: readonly string[]): boolean {
  const name = (cell: string): string => cell.replace(/\d+$/, '');
  return cells.length === 1 || name(cells[0]) !== name(above[0]);
}

/** The lines that belong to a game. Prompts, rules and a shell's lines are dropped. */
export function readTranscript(transcript: string): Printed[] {
  const entries: Printed[] = [];
  const lines = transcript.trimEnd().split('\n');
  let open: PrintedScores | undefined;
  for (const [index, raw] of lines.entries()) {
    const [line, text] = [index + 1, tidy(raw)];
    if (text === '' || SOURCE_CODE.test(text)) continue;
    const rolled = ROLLED.exec(text);
    const rest = rolled ? text.slice(rolled.index + rolled[0].length) : text;
    const roll = rolled && DICE_AND_POINTS.exec(rest);
    if (roll) {
      const who = text.slice(0, rolled.index);
      entries.push({ kind: 'roll', line, who, dice: diceIn(roll[1]), points: Number(roll[2]) });
    } else if (rolled && line < lines.length) {
      // A last line may have been cut short, which shows as a game with no end.
      throw new InputError(`line ${line} is a roll with no "that's N points": ${quote(text)}`);
    }
    const [before, winner] = rest.split(WINNER);
    const cells = cellsIn(before);
    if (rolled || cells.length === 0 || RULE.test(text)) open = undefined;
    if (open && continues(open, cells)) open.cells.push(...cells);
    else if (cells.length > 0) {
      open = { kind: 'board', line, cells };
      entries.push(open);
    }
    if (winner !== undefined) entries.push({ kind: 'winner', line, who: winner });
    if (GAP.test(text)) entries.push({ kind: 'gap', line });
  }
  return entries;
}

/** A program may be run several times into one file. A new game opens with scores of 0, after a winner. */
export function gamesIn(entries: readonly Printed[]): Printed[][] {
  const games: Printed[][] = [[]];
  let won = false;
  for (const entry of entries) {
    if (won && entry.kind === 'board' && entry.cells.every((cell) => cell.endsWith(' 0'))) {
      games.push([]);
      won = false;
    }
    won ||= entry.kind === 'winner';
    games[games.length - 1].push(entry);
  }
  return games;
}
