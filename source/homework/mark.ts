/** From what one student handed in to their mark. */

import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, type Warn } from '../engine/errors.ts';
import { type Exercise, unchecked } from '../engine/homework.ts';
import type { Mark } from '../engine/marks.ts';
import { count, quote, sentence } from '../engine/text.ts';
import { type Built, build, CompileError } from '../programs/build.ts';
import type { Entry } from '../programs/download.ts';
import type { Sandbox } from '../programs/sandbox.ts';
import { submissionAt } from '../programs/submission.ts';
import { isFolder } from '../storage/entries.ts';
import { causeOf } from '../system/causes.ts';
import { markFor, type Scheme } from './feedback.ts';
import { runsOf } from './run.ts';
import { tryProgram, type Verdict } from './trial.ts';

interface Machine {
  readonly sandbox: Sandbox;
  readonly signal: AbortSignal;
  /** For what is wrong with this machine, and not with the student's work. */
  readonly warn: Warn;
}

const TEXT: RegExp = /\.(txt|html?|pdf|docx?|odt|rtf|md|out|log|png|jpe?g)$/i;

/** Output or typed text in place of a program is common, and may deserve points that only the teacher can give. */
function checkHasProgram(path: string): void {
  const inside = isFolder(path) ? readdirSync(path, { recursive: true, encoding: 'utf8' }).sort() : [''];
  const files = inside
    .map((name) => join(path, name))
    .filter((file) => !isFolder(file) && statSync(file).size > 0);
  if (files.length === 0) throw new Error('what was handed in is empty');
  if (files.every((file) => TEXT.test(file)))
    throw new Error(
      `no program was handed in, only ${quote(basename(files[0]))}${files.length > 1 ? ` and ${count(files.length - 1, 'other file')}` : ''}`,
    );
}

async function builtFrom(entry: Entry, { sandbox, signal }: Machine): Promise<Built> {
  const { path, remove } = await entry.unpack();
  try {
    checkHasProgram(path);
    return await build(submissionAt(path), sandbox, { signal, variesChance: true });
  } finally {
    remove();
  }
}

async function verdictOn(entry: Entry, exercise: Exercise, machine: Machine): Promise<Verdict> {
  const built = await builtFrom(entry, machine);
  try {
    return await tryProgram((input) => runsOf(built, input, machine.signal), exercise);
  } finally {
    built.remove();
  }
}

/** Whatever goes wrong costs only this row. */
export async function markStudent(entry: Entry, scheme: Scheme, machine: Machine): Promise<Mark> {
  try {
    return markFor(entry, await verdictOn(entry, scheme.exercise, machine), scheme);
  } catch (error) {
    const cause = `${causeOf(error).replace(/\.$/, '')}.`;
    const verdict = { ...unchecked(cause), runs: 0 };
    if (error instanceof CompileError) {
      const mistakes = [{ kind: 'program', line: 1, count: 1, message: cause }];
      return markFor(entry, { ...verdict, status: 'no-compile', mistakes }, scheme, error.lines);
    }
    if (!(error instanceof InputError)) return markFor(entry, verdict, scheme);
    if (!machine.signal.aborted) machine.warn(sentence(cause));
    return markFor(
      entry,
      { ...verdict, summary: `the fault is this machine's, and not the student's: ${cause}` },
      scheme,
    );
  }
}
