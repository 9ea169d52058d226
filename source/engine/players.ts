import { InputError } from './errors.ts';
import { type Game, LEVELS, type Level, type Seat } from './game.ts';
import { alternatives, graphemes, listed, nameFinder, printable, quote } from './text.ts';

export interface Player {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: Level;
  /** The seat is a program's. `bot` plays for it when it fails or is absent. */
  readonly program?: true;
  /** The program itself. A record never holds it, and so can start none. */
  readonly file?: string;
  /** What was typed at plain output's prompt for a name, which a replay prints again. */
  readonly typed?: string;
}

export const LONGEST_NAME: number = 64;
/** Room for the longest emoji, but not for a letter under a thousand accents. */
const UNITS_PER_CHARACTER: number = 16;

const BOT_NAMES: readonly string[] = 'Turbo Sprocket Dynamo Piston Gasket Clutch Axle Hubcap'.split(' ');

export function cleanName(typed: string): string {
  return printable(typed).replace(/\s/g, ' ').trim();
}

export function isTooLong(name: string): boolean {
  return name.length > LONGEST_NAME * UNITS_PER_CHARACTER || graphemes(name).length > LONGEST_NAME;
}

export function computer(bot: Level, seat: Seat): Player {
  return { name: BOT_NAMES[seat], bot };
}

function isPath(text: string): boolean {
  return /[./\\]/.test(text);
}

export function readLevel(text: string): Level {
  if (isPath(text))
    throw new InputError(
      `${quote(text)} is not a computer level, and a program cannot be started from here. Use ${alternatives(LEVELS)}.`,
    );
  return nameFinder('computer level', LEVELS)(text);
}

/** A built-in level, or the file or folder of somebody's program. */
export type Computer = Level | { readonly file: string };

/** A level's name means the level. Anything with a dot or a slash is a file. */
export function readComputer(text: string): Computer {
  return isPath(text) ? { file: text } : readLevel(text);
}

/** As much of it as a name may hold. */
export function fitName(name: string): string {
  return cleanName(graphemes(name).slice(0, LONGEST_NAME).join('')) || 'program';
}

/** A program is named after its folder, or after its file without the ending. */
export function nameOfComputer(computer: Computer): string {
  if (typeof computer === 'string') return computer;
  const last = computer.file.replace(/^.*[/\\](?=.)/s, '');
  const name = last.replace(/^\.*[/\\]$|[/\\]$|(?<=.)\.\w*$/, '');
  return fitName(name);
}

/** What follows `bot:` in a typed name. */
export function computerNamedIn(typed: string): string | undefined {
  return /^bot:(.*)$/is.exec(typed.trim())?.[1].trim();
}

/** The player that a typed name stands for: a person, or `bot` or `bot:LEVEL`. */
export function readPlayer(typed: string, seat: Seat): Player {
  const name = cleanName(typed);
  if (isTooLong(name)) {
    throw new InputError(
      `the name ${quote(name)} is too long. A name has at most ${LONGEST_NAME} characters.`,
    );
  }
  const level = /^bot$/i.test(name) ? 'normal' : computerNamedIn(name);
  if (level !== undefined) return computer(readLevel(level), seat);
  return { name: name || `Player ${seat + 1}` };
}

export function checkSeats({ title, seatCounts }: Game, seats: number): void {
  if (seatCounts.includes(seats)) return;
  throw new InputError(`${title} is for ${listed(seatCounts, 'or')} players, not ${seats}.`);
}

/** "Ann", or "Ann and Cy" for partners. */
export function sideNames(names: readonly string[], sides: number, joint: string = ' and '): string[] {
  return names.slice(0, sides).map((_, side) => names.filter((_, seat) => seat % sides === side).join(joint));
}
