/** Gradescope numbers its folders, and lists their owners in a file. */

import { parse } from 'yaml';
import * as z from 'zod';
import { groupsOf } from '../../engine/lists.ts';
import { attempt, causeOf } from '../../system/causes.ts';
import { decoder } from '../../system/encodings.ts';
import { checkSize } from '../../system/files.ts';
import type { Item } from './items.ts';
import { checkClassSize, inside, type Sorted, type Student } from './layouts.ts';
import { topOf } from './names.ts';

const METADATA: string = 'submission_metadata.yml';
const METADATA_MB: number = 200;
/** In characters, of a line and of a submission's list of owners. */
const LONGEST: number = 4000;

const TEXT = z.string().catch('');
/** The colons are Ruby's. */
const OWNERS = z.object({
  ':submitters': z.array(z.object({ ':name': TEXT, ':sid': TEXT, ':email': TEXT })).min(1),
});

async function* linesOf(item: Item): AsyncIterable<string[]> {
  const decode = decoder();
  let rest = '';
  for await (const chunk of item.read()) {
    const lines = (rest + decode(chunk)).split(/[\r\n]+/);
    rest = (lines.pop() ?? '').slice(0, LONGEST);
    yield lines;
  }
  yield [rest];
}

/**
 * The lines that list each submission's owners. The file also has the output of every test of every attempt,
 * and to parse all that would take a hundred times its size in memory.
 */
async function ownersIn(item: Item): Promise<Map<string, string>> {
  if (item.fault) throw new Error(item.fault);
  checkSize(item.size, METADATA_MB);
  const owners = new Map<string, string>();
  let [submission, level, isWanted] = ['', 0, false];
  for await (const lines of linesOf(item))
    for (const line of lines) {
      const indent = line.search(/\S/);
      if (indent < 0 || line[indent] === '#') continue;
      if (indent === 0) {
        [submission, level] = [/^["']?([\w.-]{1,100})["']?:/.exec(line)?.[1] ?? '', 0];
        continue;
      }
      level ||= indent;
      if (indent === level && line[indent] !== '-') isWanted = /^\s*["']?:submitters\b/.test(line);
      const sofar = owners.get(submission) ?? '';
      // As a copy, since a piece of a string keeps all of it in memory.
      if (submission && isWanted && sofar.length + line.length < LONGEST)
        owners.set(structuredClone(submission), structuredClone(`${sofar}${line}\n`));
      checkClassSize(owners.size);
    }
  if (owners.size === 0) throw new Error('it names no students');
  return owners;
}

/** Each member of a group has an entry, with the same files. A folder with no known owner is a stray. */
export async function gradescope(items: readonly Item[]): Promise<Sorted> {
  const metadata = items.find(({ path, kind }) => path === METADATA && kind === 'file');
  if (!metadata) return { students: [], strays: items };
  const others = items.filter((item) => item !== metadata);
  const folders = groupsOf(others, ({ path }) => topOf(path));
  const students: Student[] = [];
  try {
    for (const [file, text] of await ownersIn(metadata)) {
      // Every value stays text, so that an id keeps its zeros.
      const read = attempt(() => OWNERS.parse(parse(text, { schema: 'failsafe', logLevel: 'error' })));
      if (!read) continue;
      const own = inside(file, folders.get(file) ?? []);
      folders.delete(file);
      for (const { ':name': name, ':sid': sid, ':email': email } of read[':submitters'])
        students.push({ name, id: sid || email || file, file, items: own });
    }
    return { students, strays: [...folders.values()].flat() };
  } catch (error) {
    return { students: [], strays: [...others, { ...metadata, fault: causeOf(error) }] };
  }
}
