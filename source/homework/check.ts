import { join, sep } from 'node:path';
import type { Flags } from '../commands/request.ts';
import { type Checker, unchecked } from '../engine/homework.ts';
import type { Entry } from '../programs/download.ts';
import { itemsInFolder } from '../programs/reader/items.ts';
import { ZIP } from '../programs/reader/names.ts';
import { isFolder } from '../storage/entries.ts';
import { causeOf } from '../system/causes.ts';
import { STATUS } from '../system/ending.ts';
import { readBytes, readInputBytes, readStream, startOf } from '../system/files.ts';
import type { Console } from '../text/console.ts';
import { asCsv, asJson, asText, type Checked, CSV_HEADER, exitStatusOf } from './formats.ts';
import { withoutHtml } from './html.ts';

const MEGABYTES: number = 1;

/** What a program printed. */
interface Output {
  readonly file: string;
  read(): Buffer | Promise<Buffer>;
}

function unreadable(file: string, error: unknown): Output {
  return { file, read: () => Promise.reject(error) };
}

/** `shown` stands for the folder in the report. */
function* inFolder(folder: string, shown: string = folder): Iterable<Output> {
  for (const { path, kind, fault } of itemsInFolder(folder, (name) => name.startsWith('.'))) {
    const file = path === '' ? shown : join(shown, path);
    yield kind === 'folder'
      ? unreadable(file, new Error(fault ?? 'the folder holds no files'))
      : { file, read: () => readBytes(join(folder, path), MEGABYTES) };
  }
}

/** A student's files last only until the next student's are asked for. */
async function* inEntry(zip: string, { name, id, file, unpack }: Entry): AsyncIterable<Output> {
  const shown = `${zip}${sep}${id === '' || id === name ? name : `${name} (${id})`}`;
  try {
    const { path, remove } = await unpack();
    try {
      yield* isFolder(path)
        ? inFolder(path, shown)
        : [{ file: `${zip}${sep}${file}`, read: () => readBytes(path, MEGABYTES) }];
    } finally {
      remove();
    }
  } catch (error) {
    yield unreadable(shown, error);
  }
}

async function* inZip(zip: string): AsyncIterable<Output> {
  const { openDownload } = await import('../programs/download.ts');
  try {
    const { entries, close } = await openDownload(zip);
    try {
      for (const entry of entries) yield* inEntry(zip, entry);
    } finally {
      close();
    }
  } catch (error) {
    yield unreadable(zip, error);
  }
}

async function* outputsAt(paths: readonly string[]): AsyncIterable<Output> {
  for (const path of new Set(paths)) {
    if (path === '-') yield { file: path, read: () => readStream(process.stdin, MEGABYTES) };
    else if (isFolder(path)) yield* inFolder(path);
    else if (ZIP.test(path)) yield* inZip(path);
    else yield { file: path, read: () => readInputBytes(path, MEGABYTES) };
  }
}

async function checkOne({ file, read }: Output, checker: Checker): Promise<Checked> {
  try {
    const { text, isCut } = startOf(await read(), MEGABYTES);
    return { file, ...checker(withoutHtml(text), isCut) };
  } catch (error) {
    return { file, ...unchecked(`${causeOf(error)}.`) };
  }
}

/** Reports on every file, and gives the exit status of the worst. */
export async function checkHomework(
  checker: Checker,
  paths: readonly string[],
  flags: Flags,
  console: Console,
): Promise<number> {
  const format = flags.json ? asJson : flags.csv ? asCsv : asText;
  let status: number = STATUS.done;
  if (flags.csv) await console.write(CSV_HEADER);
  for await (const output of outputsAt(paths)) {
    const checked = await checkOne(output, checker);
    const isUnchecked = checked.status === 'unchecked';
    if (isUnchecked && format === asText) console.note(format(checked).trimEnd());
    else await console.write(format(checked));
    status = Math.max(status, exitStatusOf(checked.status));
  }
  return status;
}
