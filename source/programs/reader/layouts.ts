/** Whose each file is, by the way in which a system names the files of its download. */

import { groupsOf } from '../../engine/lists.ts';
import { grouped } from '../../engine/text.ts';
import { decode } from '../../system/encodings.ts';
import type { Item } from './items.ts';
import { BINARY, isSource, OTHER_ARCHIVE, topOf, withoutEnding, ZIP } from './names.ts';

export interface Student {
  readonly name: string;
  readonly id: string;
  readonly isLate?: boolean;
  readonly isLoneFile?: boolean;
  /** The file or folder in the download; the first, if there are several. */
  readonly file: string;
  /** Under the names that the student gave them. */
  readonly items: readonly Item[];
}

/** A download has this layout if it finds a student. The strays fit none. */
export type Layout = (items: readonly Item[]) => Sorted | Promise<Sorted>;

export interface Sorted {
  readonly students: readonly Student[];
  readonly strays: readonly Item[];
}

const MOODLE: RegExp = /^(?<name>[^/]*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?\/|_|$)(?<own>.*)$/s;
/** With anonymous grading there is no name, and the id has letters. */
const CANVAS: RegExp =
  /^(?:(?<name>[^/]*?)_)??(?:(?<late>LATE|late)_)?(?<id>\d+|anon_[a-zA-Z\d]+)_(?:(?<upload>\d+)_|(?=(?:text|link)\.html$))(?<own>.+)$/s;
/** "attempt" is in the teacher's language. */
const BLACKBOARD: RegExp = /^(?<head>[^/]+?)_[^\d_/]+_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<own>.+))$/s;
const RECEIPT: RegExp = /^[^:：\n]+[:：](?<name>.*)\((?<id>[^()\n]+)\)/m;

const MOST_STUDENTS: number = 10_000;

export function checkClassSize(students: number): void {
  if (students > MOST_STUDENTS)
    throw new Error(`it holds more than the limit of ${grouped(MOST_STUDENTS)} submissions`);
}

type Fields = Readonly<Record<string, string>>;

interface Match {
  readonly item: Item;
  readonly fields: Fields;
}

function matching(items: readonly Item[], pattern: RegExp): { matches: Match[]; strays: Item[] } {
  const [matches, strays]: [Match[], Item[]] = [[], []];
  for (const item of items) {
    const fields = pattern.exec(item.path)?.groups;
    if (fields) matches.push({ item, fields });
    else strays.push(item);
  }
  return { matches, strays };
}

const asNamed = ({ item, fields }: Match): Item => ({ ...item, path: fields.own });

function byStudent(matches: readonly Match[]): Student[] {
  return [...groupsOf(matches, ({ fields }) => `${fields.id} ${fields.name}`).values()].map((own) => ({
    name: own[0].fields.name ?? '',
    id: own[0].fields.id,
    isLate: own.some(({ fields }) => fields.late),
    file: topOf(own[0].item.path),
    items: own.map(asNamed),
  }));
}

export function moodle(items: readonly Item[]): Sorted {
  const { matches, strays } = matching(items, MOODLE);
  return { students: byStudent(matches), strays };
}

/** Canvas calls a file that is handed in again Dice-1.java. But part-1.c and part-2.c are the student's names. */
function withoutCounters(items: readonly Item[]): Item[] {
  const groups = groupsOf(items, ({ path }) => path.replace(/^([^/]+?)(?:-\d\d?){1,3}(\.\w+)$/, '$1$2'));
  return [...groups].flatMap(([path, same]) => (same.length === 1 ? [{ ...same[0], path }] : same));
}

export function canvas(items: readonly Item[]): Sorted {
  const { matches, strays } = matching(items, CANVAS);
  // Names like week_8_2030_ann.py also fit, but Canvas gives each file a number of its own.
  const files = matches.filter(({ item }) => item.kind !== 'folder' && !item.path.includes('/'));
  const uploads = new Set(files.map(({ fields }) => `${fields.name} ${fields.id} ${fields.upload}`));
  const others = new Set(strays.map(({ path }) => topOf(path)).filter((top) => isWork(top)));
  if (files.length === 0 || uploads.size < files.length || files.length < others.size)
    return { students: [], strays: items };
  const students = byStudent(matches).map((one) => ({ ...one, items: withoutCounters(one.items) }));
  return { students, strays };
}

/** Its first line is "Name: Ann Lee (alee)". Without it, the student still has a user name. */
async function readReceipt(item: Item | undefined): Promise<Fields | undefined> {
  if (item?.kind !== 'file' || item.fault) return undefined;
  try {
    for await (const start of item.read())
      return RECEIPT.exec(decode(start).trimStart().split('\n', 1)[0].slice(0, 500))?.groups;
  } catch {
    return undefined;
  }
}

/** Both the assignment's title and a user name may hold underscores, but all have the same title. */
function titleOf(heads: readonly string[]): string {
  const shorter = (text: string): string => text.replace(/[^_]*_?$/, '');
  return heads.reduce(
    (title, head) => {
      let shared = title;
      while (!head.startsWith(shared)) shared = shorter(shared);
      return shared;
    },
    shorter(heads[0] ?? ''),
  );
}

export async function blackboard(items: readonly Item[]): Promise<Sorted> {
  const { matches, strays } = matching(items, BLACKBOARD);
  const groups = groupsOf(matches, ({ fields }) => fields.head);
  const title = titleOf([...groups.keys()]);
  const students: Student[] = [];
  for (const [head, attempts] of groups) {
    const time = attempts.map(({ fields }) => fields.time).sort()[attempts.length - 1];
    const latest = attempts.filter(({ fields }) => fields.time === time);
    const receipt = await readReceipt(attempts.findLast(({ fields }) => !fields.own)?.item);
    students.push({
      name: receipt?.name ?? '',
      id: receipt && head.endsWith(`_${receipt.id}`) ? receipt.id : head.slice(title.length),
      file: topOf(latest[0].item.path),
      items: latest.filter(({ fields }) => fields.own).map(asNamed),
    });
  }
  return { students, strays };
}

/** It could be all that a student handed in. */
export function isWork(name: string): boolean {
  return (
    !name.includes('.') || isSource(name) || [BINARY, ZIP, OTHER_ARCHIVE].some((kind) => kind.test(name))
  );
}

export function isInFolder({ path, kind }: Item): boolean {
  return kind === 'folder' || path.includes('/');
}

/** With paths from that folder. A file of its name stays as it is. */
export function inside(folder: string, items: readonly Item[]): Item[] {
  return items.map((item) =>
    isInFolder(item) ? { ...item, path: item.path.slice(folder.length + 1) } : item,
  );
}

/** A folder, a zip or a lone file for each student. GitHub Classroom puts dice-ann in dice-submissions. */
export function byHand(items: readonly Item[], wrapping: string): Student[] {
  const assignment = /^(.+-)submissions$/.exec(wrapping)?.[1] ?? '';
  return [...groupsOf(items, ({ path }) => topOf(path))].map(([file, own]) => {
    if (!own.some(isInFolder))
      return { name: withoutEnding(file), id: '', isLoneFile: !ZIP.test(file), file, items: own };
    const name = file.startsWith(assignment) ? file.slice(assignment.length) : file;
    return { name, id: '', file, items: inside(file, own) };
  });
}
