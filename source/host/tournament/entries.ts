import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, type Warn } from '../../engine/errors.ts';
import { LEVELS } from '../../engine/game.ts';
import { type Computer, nameOfComputer, readComputer } from '../../engine/players.ts';
import { listed, printable } from '../../engine/text.ts';
import { causeOf } from '../causes.ts';
import { interpreterOf, NEEDS_COMPILING } from '../programs/launch.ts';

/** The grid grows with the square of it. */
const MOST_ENTRIES: number = 200;
/** In hexadecimal: "#!", and a compiled program on Linux, macOS and Windows. */
const PROGRAM_START: RegExp = /^(2321|7f454c46|cffaedfe|cafebabe|4d5a)/;
const PART_OF_A_PROGRAM: RegExp = /\.(o|so|dylib|dll|class)$/i;

export interface Entry {
  /** No other entry has it, in any letter case, so it can name a file. */
  readonly name: string;
  readonly computer: Computer;
}

function startsLikeProgram(path: string): boolean {
  const start = Buffer.alloc(4);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return PROGRAM_START.test(start.toString('hex'));
}

/** The run bit says nothing: some disks give it to every file, and a program that lacks it should be told so. */
function whyNoEntry(path: string): string | undefined {
  try {
    const found = statSync(path);
    if (found.isDirectory()) return 'it is a folder';
    if (found.isFile() && interpreterOf(path)) return undefined;
    if (NEEDS_COMPILING.test(path)) return 'it is source code, which must be compiled first';
    const isProgram = found.isFile() && !PART_OF_A_PROGRAM.test(path) && startsLikeProgram(path);
    return isProgram ? undefined : 'it is not a program';
  } catch (error) {
    return causeOf(error);
  }
}

function programsIn(folder: string, note: Warn): Computer[] {
  const visible = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const programs = visible.sort().flatMap((name) => {
    const file = join(folder, name);
    const reason = whyNoEntry(file);
    if (reason) note(`Skipped ${printable(file)}: ${reason}.`);
    return reason ? [] : [{ file }];
  });
  if (programs.length === 0) note(`There is no program in ${printable(folder)}.`);
  return programs;
}

function computersIn(player: string, note: Warn): Computer[] {
  const path = player.replace(/^bot:/i, '');
  if (LEVELS.some((level) => level === path)) return [readComputer(path)];
  try {
    return statSync(path).isDirectory() ? programsIn(path, note) : [{ file: path }];
  } catch (error) {
    const computer = readComputer(path);
    if (typeof computer === 'string') return [computer];
    throw new InputError(`cannot read ${printable(path)}: ${causeOf(error)}.`);
  }
}

function named(computers: readonly Computer[], note: Warn): Entry[] {
  const taken = new Set<string>();
  const keyOf = (name: string): string => name.normalize().toLowerCase();
  return computers.map((computer) => {
    const plain = nameOfComputer(computer);
    let name = plain;
    for (let copy = 2; taken.has(keyOf(name)); copy++) name = `${plain} ${copy}`;
    taken.add(keyOf(name));
    if (name !== plain && typeof computer !== 'string')
      note(`${printable(computer.file)} plays as "${name}", since its name is taken.`);
    return { name, computer };
  });
}

/** The entries that levels, programs and folders stand for. It throws an InputError. */
export function entriesOf(players: readonly string[], note: Warn): Entry[] {
  const computers = players.flatMap((player) => computersIn(player, note));
  if (computers.length < 2 || computers.length > MOST_ENTRIES) {
    throw new InputError(
      `a tournament is for 2 to ${MOST_ENTRIES} entries, not ${computers.length}. Name programs, folders of them, or the levels ${listed(LEVELS, 'and')}.`,
    );
  }
  return named(computers, note);
}
