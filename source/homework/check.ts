import type { Flags } from '../commands/request.ts';
import { type Checker, isOk, unchecked } from '../engine/homework.ts';
import { causeOf } from '../system/causes.ts';
import { STATUS } from '../system/ending.ts';
import type { Console } from '../text/console.ts';
import { asCsv, asJson, asText, type Checked, CSV_HEADER } from './formats.ts';
import { withoutHtml } from './html.ts';
import { type Submission, submissionsAt } from './submissions.ts';

async function checkOne({ file, read }: Submission, checker: Checker): Promise<Checked> {
  try {
    const { text, isCut } = await read();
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
