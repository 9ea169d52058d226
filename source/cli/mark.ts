import { availableParallelism } from 'node:os';
import { resolve, sep } from 'node:path';
import { FULL_POINTS } from '../commands/flags.ts';
import type { Request } from '../commands/request.ts';
import { InputError, type Warn } from '../engine/errors.ts';
import {
  type ClassMarks,
  commonest,
  fullName,
  type Mark,
  markedText,
  marksIn,
  statusesText,
} from '../engine/marks.ts';
import { printable } from '../engine/text.ts';
import { exitStatusOf, markAsJson, markAsText } from '../homework/formats.ts';
import { markStudent } from '../homework/mark.ts';
import { MarkFiles } from '../homework/mark-files.ts';
import { brokenAtSpaces } from '../presentation/fit.ts';
import { openDownload } from '../programs/download.ts';
import { findSandbox } from '../programs/find-sandbox.ts';
import { createStore } from '../room/store.ts';
import { STATUS } from '../system/ending.ts';
import type { Lifetime } from '../system/lifetime.ts';
import { inParallel } from '../system/parallel.ts';
import { ownConsole } from '../text/console.ts';
import type { Host } from '../ui/context/host.ts';

type MarkRequest = Extract<Request, { command: 'mark' }>;

const MOST_FAULTS: number = 3;

function folderFor({ download, flags: { out } }: MarkRequest): string {
  if (out === undefined)
    throw new InputError('mark needs --out DIR, the folder for the marks and the feedback.');
  if ((resolve(out) + sep).startsWith(resolve(download) + sep))
    throw new InputError(
      '--out is inside the download, where it would pass for a student. Choose another folder.',
    );
  return out;
}

function summaryOf(marks: ClassMarks): string[] {
  const all = marksIn(marks);
  const faults = commonest(all.flatMap((mark) => mark.faults)).slice(0, MOST_FAULTS);
  return [
    ...all.flatMap((mark) => (mark.notice ? `${fullName(marks, mark)}: ${mark.notice}` : [])),
    `${all.length < marks.students.length ? 'Stopped after' : 'Marked'} ${markedText(marks)}: ${statusesText(marks)}.`,
    ...(faults.length > 0
      ? [`Commonest: ${faults.map(([title, times]) => `${title} (${times})`).join(', ')}.`]
      : []),
    `The marks are in ${printable(marks.sheet ?? '')}, and the feedback is beside them.`,
  ];
}

/** With a host, it is shown on the full screen. However it ends, it saves the rows that it has. */
export async function markClass(request: MarkRequest, lifetime: Lifetime, host?: Host): Promise<void> {
  const { game, flags } = request;
  const console = ownConsole(flags);
  const out = folderFor(request);
  const scheme = {
    title: game.title,
    exercise: await request.exercise(),
    fullPoints: flags.points ?? FULL_POINTS,
  };
  const download = await openDownload(request.download);
  lifetime.atEnd(() => download.close());
  const { entries } = download;
  const sandbox = findSandbox(flags.unconfined);
  const warnings = new Set<string>();
  const warn: Warn = (text) => {
    if (!warnings.has(text)) host?.warning.set(text);
    warnings.add(text);
  };
  const about = { command: 'mark', game: game.id, download: request.download, points: scheme.fullPoints };
  const files = await MarkFiles.open(out, entries, about, warn);
  const marks = createStore<ClassMarks>({
    title: game.title,
    fullPoints: scheme.fullPoints,
    costs: scheme.exercise.costs,
    students: entries.map(({ name, id }) => ({ name, id })),
  });
  const stopped = new AbortController();

  let rows = 0;
  let written: Promise<void> | undefined;
  /** Rows are in the download's order, so each waits for those above it until the marking stops. */
  const addRows = (): void => {
    const { students } = marks.get();
    for (; rows < students.length && (students[rows].mark || stopped.signal.aborted); rows++) {
      const { mark } = students[rows];
      if (!mark) continue;
      files.addRow(mark);
      if (!host) written = console.write(flags.json ? markAsJson(mark) : markAsText(mark, scheme.fullPoints));
    }
  };
  const add = (student: number, mark: Mark): void => {
    files.addFeedback(student, mark);
    marks.set({
      ...marks.get(),
      students: marks.get().students.with(student, { name: mark.name, id: mark.id, mark }),
    });
    addRows();
  };

  let saved: Promise<string[]> | undefined;
  /** It gives what there is to say at the end. */
  const save = async (): Promise<string[]> => {
    stopped.abort();
    addRows();
    if (marksIn(marks.get()).length === 0) {
      files.discard();
      return ['Stopped before anybody was marked.'];
    }
    const { sheet, earlier } = await files.finish();
    marks.set({ ...marks.get(), sheet });
    return [
      ...summaryOf(marks.get()),
      ...(earlier ? [`The earlier results are now in ${printable(earlier)}.`] : []),
    ];
  };
  lifetime.atEnd(async () => {
    saved ??= save();
    for (const line of [...(await saved), ...warnings])
      console.note(brokenAtSpaces(line, process.stderr.columns));
  });

  const status = (): number =>
    marksIn(marks.get()).reduce<number>(
      (worst, mark) => Math.max(worst, exitStatusOf(mark.status)),
      warnings.size > 0 ? STATUS.failure : STATUS.done,
    );
  if (host) {
    const { openLocally } = await import('../terminal/local.ts');
    const quit = (): void => lifetime.end({ status: saved ? status() : STATUS.interrupted });
    openLocally({ ...host, quit }, { to: 'marks', marks }, lifetime);
  }

  const { signal } = stopped;
  await inParallel([...entries.entries()], availableParallelism(), async ([student, entry]) => {
    if (signal.aborted) return;
    const mark = await markStudent(entry, scheme, { sandbox, signal, warn });
    if (!signal.aborted) add(student, mark);
  });
  saved ??= save();
  await saved;
  if (host) return;
  // A slow reader gets all of it, which the deadline of an ending would not allow.
  await written;
  lifetime.end({ status: status() });
}
