import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Flags } from '../commands/request.ts';
import { InputError } from '../engine/errors.ts';
import { type Checker, isOk, unchecked } from '../engine/homework.ts';
import { isFolder } from '../storage/entries.ts';
import { causeOf } from '../system/causes.ts';
import { STATUS } from '../system/ending.ts';
import { readBytes, readInputBytes, readStream, startOf } from '../system/files.ts';
import type { Console } from '../text/console.ts';
import { asCsv, asJson, asText, type Checked, CSV_HEADER } from './formats.ts';
import { withoutHtml } from './html.ts';

const MEGABYTES: number = 1;
const DEEPEST: number = 50;

/** What one student handed in. */
interface Submission {
  readonly file: string;
  read(): Buffer | Promise<Buffer>;
}

/** Links to folders are not followed, since they may go round in a circle. */
function inFolder(folder: string, depth: number = 0): Submission[] {
  try {
    if (depth > DEEPEST) throw new InputError(`it lies deeper than the limit of ${DEEPEST} folders`);
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    if (entries.length === 0) throw new InputError('the folder holds no files');
    return entries.flatMap((entry) => {
      const file = join(folder, entry.name);
      return entry.isDirectory()
        ? inFolder(file, depth + 1)
        : [{ file, read: () => readBytes(file, MEGABYTES) }];
    });
  } catch (error) {
    return [{ file: folder, read: () => Promise.reject(error) }];
  }
}

function submissionsAt(path: string): Submission[] {
  if (path === '-') return [{ file: path, read: () => readStream(process.stdin, MEGABYTES) }];
  return isFolder(path) ? inFolder(path) : [{ file: path, read: () => readInputBytes(path, MEGABYTES) }];
}

async function checkOne({ file, read }: Submission, checker: Checker): Promise<Checked> {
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
  for (const submission of [...new Set(paths)].flatMap(submissionsAt)) {
    const checked = await checkOne(submission, checker);
    const isUnchecked = checked.status === 'unchecked';
    if (isUnchecked && format === asText) console.note(format(checked).trimEnd());
    else await console.write(format(checked));
    if (!isOk(checked.status)) status = Math.max(status, isUnchecked ? STATUS.wrongCall : STATUS.failure);
  }
  return status;
}
