import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, type Warn } from '../../engine/errors.ts';
import { LEVELS } from '../../engine/game.ts';
import { type Computer, nameOfComputer, readComputer } from '../../engine/players.ts';
import { listed, printable } from '../../engine/text.ts';
import {
  isNamedMain,
  pathOfSubmission,
  submissionAt,
  visibleNamesIn,
  whyNoProgram,
} from '../../programs/submission.ts';
import { isFolder } from '../../storage/entries.ts';
import { causeOf } from '../../system/causes.ts';

/** The grid grows with the square of it. */
const MOST_ENTRIES: number = 200;

export interface Entry {
  /** No other entry has it, in any letter case, so it can name a file. */
  readonly name: string;
  readonly computer: Computer;
}

function whyNoEntry(path: string): string | undefined {
  // It could lead to a rival, or to any file of the teacher's.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    return 'it is a link. To enter it, name it';
  if (!isFolder(path)) return whyNoProgram(path);
  try {
    return void submissionAt(path);
  } catch (error) {
    return causeOf(error);
  }
}

function programsIn(folder: string, note: Warn): Computer[] {
  const programs = visibleNamesIn(folder).flatMap((name) => {
    const file = pathOfSubmission(join(folder, name));
    const reason = whyNoEntry(join(folder, name));
    if (reason) note(`Skipped ${printable(file)}: ${reason}.`);
    else if (isNamedMain(name) && !isFolder(file))
      note(
        `Each program in ${printable(folder)} is an entry. If they are one, name it as bot:${printable(folder)}`,
      );
    return reason ? [] : [{ file }];
  });
  if (programs.length === 0) note(`There is no program in ${printable(folder)}.`);
  return programs;
}

/** A folder is a folder of entries, unless `bot:` makes it one. */
function computersIn(player: string, note: Warn): Computer[] {
  const path = player.replace(/^bot:/i, '');
  if (LEVELS.some((level) => level === path)) return [readComputer(path)];
  try {
    return statSync(path).isDirectory() && path === player
      ? programsIn(path, note)
      : [{ file: pathOfSubmission(path) }];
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
