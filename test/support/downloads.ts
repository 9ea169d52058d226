/** Mock downloads, named as each system names them. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** By path. One that ends in a slash is an empty folder. */
export type Files = Record<string, string | Buffer>;

export interface MockStudent {
  name: string;
  /** Digits. It is 1001, 1002… unless given. */
  id?: string;
  /** None is an empty submission. A zip is `{ 'dice.zip': await zipOf(files) }`. */
  files: Files;
  /** Only Canvas shows it. */
  isLate?: boolean;
  /** An attempt before the one that counts. Only Blackboard gives it. */
  earlier?: Files;
}

export const LAYOUTS = ['Moodle', 'Canvas', 'Blackboard', 'Gradescope', 'folders'] as const;
export type Layout = (typeof LAYOUTS)[number];

export function zipOf(files: Files, options = {}): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files))
    if (path.endsWith('/')) zip.addEmptyDirectory(path);
    else zip.addBuffer(Buffer.from(content), path, options);
  zip.end();
  return buffer(zip.outputStream);
}

/** As a zip if the path ends in .zip, or else as a folder. Gives the path. */
export async function writeFiles(path: string, files: Files): Promise<string> {
  mkdirSync(dirname(path), { recursive: true });
  if (path.endsWith('.zip')) writeFileSync(path, await zipOf(files));
  else
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(join(path, name.replace(/[^/]*$/, '')), { recursive: true });
      if (!name.endsWith('/')) writeFileSync(join(path, name), content);
    }
  return path;
}

export function under(prefix: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));
}

/** The name and id that the reader should give to the student at this place in the list. */
export function ownerIn(layout: Layout, { name, id }: MockStudent, index: number) {
  const [first, ...last] = name.toLowerCase().split(' ');
  return {
    name: layout === 'Canvas' ? [...last, first].join('').replace(/[^\p{L}\d]/gu, '') : name,
    id: layout === 'folders' ? '' : (id ?? String(1001 + index)),
  };
}

export const receiptOf = (name: string, id: string): string =>
  `Name: ${name} (${id})\nAssignment: Week 8\nDate Submitted: Monday, March 4, 2030 9:15:00 AM EST\nCurrent Grade: Needs Grading\n\nSubmission Field:\nThere is no student submission text data for this assignment.\n`;

/** Canvas and Blackboard take no folders, so a student who has some hands in a zip. */
export async function filesOfDownload(layout: Layout, students: readonly MockStudent[]): Promise<Files> {
  const all: Files = {};
  const add = (prefix: string, files: Files) => Object.assign(all, under(prefix, files));
  const flat = async (files: Files) =>
    Object.keys(files).some((path) => path.includes('/')) ? { 'work.zip': await zipOf(files) } : files;
  let [upload, metadata] = [70_000, '---\n'];
  for (const [index, student] of students.entries()) {
    const { name, id } = ownerIn(layout, student, index);
    const isEmpty = Object.keys(student.files).length === 0;
    const inFolder = isEmpty ? { '': '' } : student.files;
    if (layout === 'Moodle') add(`${name}_${id}_assignsubmission_file/`, inFolder);
    if (layout === 'folders') add(`${name}/`, inFolder);
    if (layout === 'Canvas') {
      const files = isEmpty ? { 'work.zip': await zipOf({}) } : await flat(student.files);
      for (const [path, content] of Object.entries(files))
        all[`${name}${student.isLate ? '_LATE' : ''}_${id}_${upload++}_${path}`] = content;
    }
    if (layout === 'Blackboard')
      for (const [day, files] of [student.earlier, student.files].entries()) {
        if (!files) continue;
        const attempt = `Week 8_${id}_attempt_2030-03-0${day + 3}-09-15-00`;
        all[`${attempt}.txt`] = receiptOf(name, id);
        add(`${attempt}_`, await flat(files));
      }
    if (layout === 'Gradescope') {
      add(`assignment_42_export/submission_${500 + index}/`, inFolder);
      metadata += `submission_${500 + index}:\n  :submitters:\n  - :name: ${JSON.stringify(name)}\n    :sid: '${id}'\n    :email: s${id}@example.edu\n  :created_at: 2030-03-04 09:15:00.000000000 Z\n  :score: 0.0\n`;
      all['assignment_42_export/submission_metadata.yml'] = metadata;
    }
  }
  return all;
}

/** As a zip if the path ends in .zip, or else as a folder. Gives the path. */
export async function mockDownload(path: string, layout: Layout, students: readonly MockStudent[]) {
  return writeFiles(path, await filesOfDownload(layout, students));
}
