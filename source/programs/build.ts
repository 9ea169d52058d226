/** The one way from a submission to something that can be started. */

import { chmodSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { printable } from '../engine/text.ts';
import { causeOf } from '../system/causes.ts';
import { CompileError } from './compiler.ts';
import { checkTools, type Language, languageOf, ToolError } from './languages.ts';
import { newFolder, removeFolder } from './leftovers.ts';
import { type Job, type Launch, prepare } from './recipes.ts';
import type { Sandbox } from './sandbox.ts';
import { copySubmission, type Submission } from './submission.ts';

export { CompileError };

/** What `Child` and `runs` start, any number of times. It no longer needs the submission's own files. */
export interface Built extends Pick<Submission, 'folder' | 'files'> {
  readonly submission: Submission;
  readonly sandbox: Sandbox;
  readonly launch: Launch;
  remove(): void;
}

/** With `variesChance`, it is built for `runs`, whose numbers then decide its chance and its clock. */
type Options = Pick<Job, 'signal' | 'variesChance'>;

/** Programs that any working compiler takes. */
const TRIALS: Readonly<Partial<Record<Language, readonly [name: string, text: string]>>> = {
  c: ['main.c', '#include <stdio.h>\nint main(void) {}'],
  cpp: ['main.cpp', '#include <cstdio>\nint main() {}'],
  java: ['Main.java', 'class Main { public static void main(String[] words) {} }'],
};

type Cache<Value> = WeakMap<Sandbox, Map<string, Promise<Value>>>;

const trials: Cache<void> = new WeakMap();
const builds: Cache<Built> = new WeakMap();

function once<Value>(
  cache: Cache<Value>,
  sandbox: Sandbox,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  const made = cache.get(sandbox) ?? new Map<string, Promise<Value>>();
  const value = made.get(key) ?? make();
  cache.set(sandbox, made.set(key, value));
  return value;
}

/** Or a broken installation would cost students their marks. */
async function checkCompiler({ main, sandbox, variesChance }: Job): Promise<void> {
  const language = languageOf(main);
  const trial = language && TRIALS[language];
  if (!trial) return;
  const [name, text] = trial;
  await once(trials, sandbox, `${name} ${variesChance}`, async () => {
    const folder = newFolder();
    try {
      writeFileSync(join(folder, name), text);
      chmodSync(join(folder, name), 0o644);
      await prepare({ folder, main: name, files: [name], sandbox, variesChance });
    } catch (error) {
      throw new ToolError(
        `the compiler for ${printable(main)} does not work, even on an empty program: ${causeOf(error)}.`,
      );
    } finally {
      removeFolder(folder);
    }
  });
}

/** It rejects with a CompileError for the student's fault, a ToolError (an InputError) for ours, or the signal's reason. */
export async function build(submission: Submission, sandbox: Sandbox, options: Options = {}): Promise<Built> {
  checkTools(submission.main, sandbox.interpreters);
  const folder = newFolder();
  const remove = (): void => removeFolder(folder);
  const job = { ...submission, ...options, folder, sandbox };
  try {
    copySubmission(submission, folder);
    const launch = await prepare(job);
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    return { submission, sandbox, folder, files, launch, remove };
  } catch (error) {
    remove();
    if (!options.signal?.aborted) await checkCompiler(job);
    throw error;
  }
}

/** For a player, which is started again and again. It is built anew only if it has been edited, and kept to the end. */
export function buildOnce(submission: Submission, sandbox: Sandbox): Promise<Built> {
  const { folder, files } = submission;
  const versions = files.map((name) => {
    const { size, ctimeMs } = statSync(join(folder, name));
    return [name, size, ctimeMs];
  });
  return once(builds, sandbox, JSON.stringify([resolve(folder), versions]), () => build(submission, sandbox));
}
