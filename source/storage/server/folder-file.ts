import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { fieldsIn } from '../../engine/record-json.ts';
import { readText } from '../../system/files.ts';
import { writeVersioned } from '../versioned.ts';
import { LARGEST_RECORD_MB, writeOwn } from '../write.ts';
import type { Totals } from './sheets.ts';

const VERSION: number = 2;
/** The version has a file of its own, which leaves the sheets nothing but their columns. */
const NAME: string = 'milepost-class.json';

/** What a class's folder says of itself. The totals are those of the last of its lessons. */
export interface FolderFile extends Totals {
  /** When each began. */
  readonly lessons: readonly number[];
}

const EMPTY: FolderFile = { lessons: [], before: {}, numbers: [] };

const schema: z.ZodType<FolderFile> = z.object({
  lessons: z.array(z.number()),
  // Not z.record, which would drop a student called __proto__.
  before: z.custom<Totals['before']>(
    (value) => z.array(z.array(z.string()).nullable()).safeParse(Object.values(Object(value))).success,
  ),
  numbers: z.array(z.string()),
});

/** It throws for a folder that a newer Milepost made. Version 1 holds nothing but its version. */
export function readFolderFile(folder: string): FolderFile {
  const path = join(folder, NAME);
  const fields = existsSync(path) ? fieldsIn(readText(path, LARGEST_RECORD_MB)) : undefined;
  if (Number(fields?.version) > VERSION) throw new Error('a newer Milepost made that folder');
  return schema.safeParse(fields).data ?? EMPTY;
}

export function writeFolderFile(folder: string, content: FolderFile): Promise<void> {
  return writeOwn(join(folder, NAME), writeVersioned(VERSION, content));
}
