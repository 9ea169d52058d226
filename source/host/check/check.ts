import type { Checker } from '../../engine/homework.ts';
import type { Flags } from '../command-line/request.ts';
import { STATUS } from '../ending.ts';
import type { Console } from '../plain/console.ts';
import { asCsv, asJson, asText, type Checked, CSV_HEADER, isRight } from './formats.ts';
import { type Submission, submissionsAt, whyUnchecked } from './submissions.ts';

async function checkOne({ file, read }: Submission, checker: Checker): Promise<Checked> {
  try {
    return { file, ...checker(await read()) };
  } catch (error) {
    return { file, rolls: 0, mistakes: [], summary: '', error: whyUnchecked(error) };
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
    if (checked.error && format === asText) console.note(format(checked).trimEnd());
    else await console.write(format(checked));
    if (!isRight(checked)) status = Math.max(status, checked.error ? STATUS.wrongCall : STATUS.failure);
  }
  return status;
}
