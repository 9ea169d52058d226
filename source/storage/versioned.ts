import { fieldsIn } from '../engine/record-json.ts';
import { attempt } from '../system/causes.ts';
import { readText } from '../system/files.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** Why a file is of no use. */
export type Fault = 'damaged' | 'newer';

export const FAULTS: Readonly<Record<Fault, string>> = { damaged: 'damaged', newer: 'from a newer Milepost' };

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads one of Milepost's own small JSON files. It never throws, and never waits. */
export function readVersioned<Content extends object>(
  path: string,
  version: number,
  isContent: (fields: object) => fields is Content,
): Content | Fault {
  const fields = attempt(() => fieldsIn(readText(path, 1))) ?? {};
  if (typeof fields.version === 'number' && fields.version > version) return 'newer';
  return fields.version === version && isContent(fields) ? fields : 'damaged';
}

export function writeVersioned(version: number, content: object): string {
  return `${JSON.stringify({ version, ...content }, null, 2)}\n`;
}
