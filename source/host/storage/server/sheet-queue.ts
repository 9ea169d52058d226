import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { causeOf } from '../../causes.ts';
import { readText } from '../../files.ts';
import { LARGEST_RECORD_MB, writeOwn } from '../write.ts';
import { editSheet, type RowEdit, type SheetOrder } from './sheets.ts';

/** After an edit, a sheet rests this many times as long as the edit took, so that a large one takes no whole core. */
const REST: number = 4;

type Outcome = Promise<string | undefined>;

/** The changes that wait for one file. They become one write, and after a failure they wait for the next. */
export function sheetQueue(path: string): (order: SheetOrder) => Outcome {
  const waiting: RowEdit[] = [];
  let last: Promise<unknown> = Promise.resolve();
  let next: Outcome | undefined;
  let restUntil = 0;

  async function write(sheet: SheetOrder['sheet']): Outcome {
    await setTimeout(Math.max(0, restUntil - performance.now()));
    next = undefined;
    const changes = [...waiting];
    const start = performance.now();
    try {
      const text = editSheet(existsSync(path) ? readText(path, LARGEST_RECORD_MB) : '', { sheet, changes });
      restUntil = performance.now() + REST * (performance.now() - start);
      await writeOwn(path, text);
      waiting.splice(0, changes.length);
      return undefined;
    } catch (error) {
      return causeOf(error);
    }
  }

  return ({ sheet, changes }) => {
    waiting.push(...changes);
    next ??= last.then(() => write(sheet));
    last = next;
    return next;
  };
}
