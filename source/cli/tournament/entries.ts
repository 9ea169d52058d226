import { availableParallelism } from 'node:os';
import type { Flags } from '../../commands/request.ts';
import { InputError, type Warn } from '../../engine/errors.ts';
import { LEVELS } from '../../engine/game.ts';
import { count, listed } from '../../engine/text.ts';
import { buildOnce, CompileError } from '../../programs/build.ts';
import { findSandbox } from '../../programs/find-sandbox.ts';
import { checkTools, isCompiled } from '../../programs/languages.ts';
import type { Sandbox } from '../../programs/sandbox.ts';
import { type Submission, submissionAt } from '../../programs/submission.ts';
import { distinctNames } from '../../storage/file-names.ts';
import { attempt } from '../../system/causes.ts';
import { inParallel } from '../../system/parallel.ts';
import type { LeftOut } from '../../tournament/tournament.ts';
import { type Entry, playersIn, type Unfit } from './players.ts';

/** The grid grows with the square of it. */
const MOST_ENTRIES: number = 200;

/** No two have the same name, in any letter case, so it can name a file. */
export interface Field {
  readonly entries: readonly Entry[];
  readonly leftOut: readonly LeftOut[];
  /** There is one if any entry is a program. */
  readonly sandbox?: Sandbox;
}

function isEntry(each: Entry | Unfit): each is Entry {
  return 'computer' in each;
}

function checkCount(entries: number): void {
  if (entries < 2 || entries > MOST_ENTRIES)
    throw new InputError(
      `a tournament is for 2 to ${MOST_ENTRIES} entries, not ${entries}. Name programs, folders or zips of them, or the levels ${listed(LEVELS, 'and')}.`,
    );
}

function named(all: readonly (Entry | Unfit)[], note: Warn): (Entry | Unfit)[] {
  return distinctNames(all).map(({ wanted, name }, index) => {
    const each = all[index];
    if (name !== wanted && isEntry(each) && typeof each.computer !== 'string')
      note(`${each.label} plays as "${name}", since its name is taken.`);
    return { ...each, name, label: each.id ? name : each.label };
  });
}

/** A terminal has a count, on a line that is written over. */
function showProgress(done: number, total: number): void {
  const text = `Compiling ${count(total, 'program')}`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? `${text}: ${done} done ` : ''}`);
  else if (done === 0 && total > 0) process.stderr.write(`${text}.\n`);
}

/** Builds all that need a compiler before any game, and gives the errors of those that fail. */
async function compile(
  entries: readonly Entry[],
  sandbox: Sandbox,
  threads: number,
): Promise<Map<Entry, CompileError>> {
  const jobs = entries.flatMap((entry): [Entry, Submission][] => {
    const { computer } = entry;
    // One that cannot be started says why at its first game.
    const submission = typeof computer === 'string' ? undefined : attempt(() => submissionAt(computer.file));
    if (submission) checkTools(submission.main, sandbox.interpreters);
    return submission && isCompiled(submission.main) ? [[entry, submission]] : [];
  });
  const failures = new Map<Entry, CompileError>();
  let done = 0;
  showProgress(done, jobs.length);
  await inParallel(jobs, threads, async ([entry, submission]) => {
    await buildOnce(submission, sandbox).catch((error: unknown) => {
      if (!(error instanceof CompileError)) throw error;
      failures.set(entry, error);
    });
    showProgress(++done, jobs.length);
  });
  return failures;
}

/** Who plays, ready to start, and who cannot. It throws an InputError. */
export async function fieldOf(players: readonly string[], flags: Flags, note: Warn): Promise<Field> {
  const found: (Entry | Unfit)[] = [];
  for (const player of players) found.push(...(await playersIn(player, note)));
  const hopeful = found.filter(isEntry);
  if (hopeful.length > MOST_ENTRIES) checkCount(hopeful.length);
  const hasPrograms = hopeful.some(({ computer }) => typeof computer !== 'string');
  const sandbox = hasPrograms ? findSandbox(flags.unconfined) : undefined;
  const failures = sandbox && (await compile(hopeful, sandbox, flags.threads ?? availableParallelism()));
  const built = found.map((each): Entry | Unfit => {
    const failure = isEntry(each) && failures?.get(each);
    const { name, id, label } = each;
    return failure ? { name, id, label, cause: failure.message, errors: failure.lines } : each;
  });
  // Those who play choose their names first.
  const all = named([...built.filter(isEntry), ...built.filter((each) => !isEntry(each))], note);
  const [entries, unfit] = [all.filter(isEntry), all.flatMap((each) => (isEntry(each) ? [] : [each]))];
  for (const { label, cause } of unfit) note(`Left out ${label}: ${cause}.`);
  checkCount(entries.length);
  return { entries, leftOut: unfit.map(({ name, cause, errors }) => ({ name, cause, errors })), sandbox };
}
