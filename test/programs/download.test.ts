import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDownload } from '../../source/programs/download.ts';
import { newHome } from '../support/command.ts';
import { LAYOUTS, mockDownload, ownerIn, zipOf } from '../support/downloads.ts';

function contentsOf(path) {
  if (statSync(path).isFile()) return { [basename(path)]: readFileSync(path, 'utf8') };
  const names = readdirSync(path, { recursive: true }).filter((name) => statSync(join(path, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(path, name), 'utf8')]));
}

/** Each entry has its files, or the cause of their refusal. */
async function read(path) {
  const { system, entries, close } = await openDownload(path);
  const rows = await Promise.all(
    entries.map(async ({ name, id, isLate, unpack }) => {
      const files = await unpack().then(
        ({ path, remove }) => [contentsOf(path), remove()][0],
        (error) => error.message,
      );
      return { name, id, isLate, files };
    }),
  );
  close();
  return { system, rows };
}

describe.each(LAYOUTS)('a download of %s', (layout) => {
  test.each(['download.zip', 'download'])('as %s gives each student one entry', async (file) => {
    const several = { 'main.cpp': 'main', 'dice.h': 'header', 'lib/dice.cpp': 'dice' };
    const mac = await zipOf({ 'hw/a.py': 'mac', '__MACOSX/hw/._a.py': 'x', 'hw/.DS_Store': 'x' });
    const students = [
      { name: 'Ann Mock', files: { 'dice.py': 'new' }, earlier: { 'old.py': 'old' }, isLate: true },
      { name: "Zoë O'Fake-Núñez", files: several },
      { name: 'Mac de_Test', files: { 'outer.zip': await zipOf({ 'inner.zip': mac }) } },
      { name: 'Ed Empty', files: {} },
      { name: 'Dan Damaged', files: { 'dice.zip': mac.subarray(0, 100) } },
      ...(layout === 'folders' ? [] : [{ name: 'Ann Mock', files: { 'dice.py': 'twin' } }]),
    ];
    const files = [
      { 'dice.py': 'new' },
      several,
      { 'a.py': 'mac' },
      'nothing was handed in',
      'dice.zip: it is damaged, or not a zip',
      { 'dice.py': 'twin' },
    ];
    const { system, rows } = await read(await mockDownload(newHome().path(file), layout, students));
    expect([system, rows.length]).toEqual([layout, students.length]);
    for (const [index, student] of students.entries())
      expect(rows).toContainEqual({
        ...ownerIn(layout, student, index),
        isLate: layout === 'Canvas' && index === 0,
        files: files[index],
      });
  });
});
