import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../source/engine/errors.ts';
import { openDownload } from '../../source/programs/download.ts';
import { submissionAt } from '../../source/programs/submission.ts';
import { newHome, objectsIn } from '../support/command.ts';
import {
  filesOfDownload,
  LAYOUTS,
  mockDownload,
  ownerIn,
  receiptOf,
  under,
  writeFiles,
  zipOf,
} from '../support/downloads.ts';
import { TRIES_ALL } from '../support/sample.ts';

const home = newHome();
let made = 0;
const newZip = () => home.path(`${made++}.zip`);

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

/** Of a zip of these files, or of these bytes: the files or the cause, by "name #id". */
async function rowsOf(files) {
  const path = Buffer.isBuffer(files)
    ? home.write(`${made++}.zip`, files)
    : await writeFiles(newZip(), files);
  const { rows } = await read(path);
  const byOwner = Object.fromEntries(
    rows.map(({ name, id, files }) => [id ? `${name} #${id}` : name, files]),
  );
  expect(Object.keys(byOwner)).toHaveLength(rows.length);
  return byOwner;
}

/** For what the writer refuses to write. Each character is a byte, and the length must stay. */
const patched = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

/** Changes a field of every entry in the zip's directory. */
function withField(zip, offset, value, bytes = 4) {
  const copy = Buffer.from(zip);
  for (const { index } of zip.toString('latin1').matchAll(/PK\x01\x02/g))
    copy.writeUIntLE(value, index + offset, bytes);
  return copy;
}
const [FLAGS, METHOD, CHECKSUM, SIZE] = [8, 10, 16, 24];

const many = (count, pathOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [pathOf(at), '']));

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

  test('keeps any name and file name', async () => {
    const word = fc.string({ unit: fc.constantFrom(..."abZé李ñ'_-(),"), minLength: 1, maxLength: 6 });
    const student = fc.record({
      name: fc.tuple(word, word).map(([first, last]) => `A${first} ${last}`),
      file: fc
        .tuple(word, fc.constantFrom('', '_1_2_', ' 2', '_LATE_3_4_'))
        .map((parts) => `${parts.join('')}x.py`),
      isLate: fc.boolean(),
    });
    const classes = fc.uniqueArray(student, { minLength: 2, maxLength: 4, selector: ({ name }) => name });
    const property = fc.asyncProperty(classes, fc.constantFrom('', 'week 8/'), async (drawn, wrapping) => {
      const students = drawn.map((one) => ({ ...one, files: { [one.file]: one.name } }));
      const owners = students.map((one, index) => ownerIn(layout, one, index));
      expect(await rowsOf(under(wrapping, await filesOfDownload(layout, students)))).toEqual(
        Object.fromEntries(
          owners.map(({ name, id }, at) => [id ? `${name} #${id}` : name, students[at].files]),
        ),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: TRIES_ALL ? 300 : 10 });
  });

  test('gives a stray file an entry', async () => {
    const students = ['Ann', 'Bob'].map((name) => ({ name, files: { 'a.py': '' } }));
    const rows = await rowsOf({ ...(await filesOfDownload(layout, students)), 'notes.txt': 'mine' });
    expect([Object.keys(rows).length, rows.notes]).toEqual([3, { 'notes.txt': 'mine' }]);
  });
});

test("Moodle's prefixes of all ages, and typed text", async () => {
  expect(
    await rowsOf({
      'Ann_1_assignsubmission_file_/a.py': 'a',
      'Ann_1_assignsubmission_onlinetext_/onlinetext.html': 'typed',
      'Bob_2_assignsubmission_file__b_3_c.py': 'b',
      'Bob_2_assignsubmission_onlinetext_onlinetext.html': 'typed',
      '. Mono_3_assignsubmission_file/c.py': 'c',
      'Sol_4_assignsubmission_file_dice.sln': '',
    }),
  ).toEqual({
    'Ann #1': { 'a.py': 'a', 'onlinetext.html': 'typed' },
    'Bob #2': { '_b_3_c.py': 'b', 'onlinetext.html': 'typed' },
    '. Mono #3': { 'c.py': 'c' },
    'Sol #4': 'nothing was handed in',
  });
});

test("Canvas's counters are taken off, and its other names are read", async () => {
  expect(
    await rowsOf({
      'ann_1_10_Dice-1.java': 'a',
      'ann_1_11_die-2-1.h': 'h',
      'mock_bob_late_2_12_part-1.c': '1',
      'mock_bob_late_2_13_part-2.c': '2',
      'cy_LATE_3_text.html': 'typed',
      'LATE_anon_x7Kq2_14_a.py': 'a',
      'anon_55555_15_a.py': 'b',
      '_4_16_a.py': 'c',
    }),
  ).toEqual({
    'ann #1': { 'Dice.java': 'a', 'die.h': 'h' },
    'mock_bob #2': { 'part-1.c': '1', 'part-2.c': '2' },
    'cy #3': { 'text.html': 'typed' },
    'anon_x7Kq2 #anon_x7Kq2': { 'a.py': 'a' },
    'anon_55555 #anon_55555': { 'a.py': 'b' },
    '4 #4': { 'a.py': 'c' },
  });
});

test.each(['output_2030-03-04-09-15-00_a.txt', 'Bob_7_assignsubmission_file_a.txt'])(
  "one student's %s does not change the layout of the class",
  async (name) => {
    expect(
      await rowsOf({ 'ann_1_10_main.c': 'a', 'ann_1_11_die.c': 'd', [`bob_2_12_${name}`]: 'b' }),
    ).toEqual({ 'ann #1': { 'main.c': 'a', 'die.c': 'd' }, 'bob #2': { [name]: 'b' } });
  },
);

test("Blackboard's user names may hold underscores, with or without a receipt", async () => {
  const attempt = (user, day) => `week_8_${user}_attempt_2030-03-${day}-09-15-00`;
  expect(
    await rowsOf({
      [`${attempt('a_mock', 10)}.txt`]: `\ufeff${receiptOf('Ann (Annie) Mock', 'a_mock').replaceAll('\n', '\r\n')}`,
      [`${attempt('a_mock', 10)}_out.txt`]: 'new',
      [`${attempt('a_mock', '09')}_old.py`]: 'old',
      [`${attempt('b_mock', 10)}_b.py`]: 'b',
    }),
  ).toEqual({ 'Ann (Annie) Mock #a_mock': { 'out.txt': 'new' }, 'b_mock #b_mock': { 'b.py': 'b' } });
});

test("Gradescope's groups, and metadata that is partly or wholly unreadable", async () => {
  const folders = { 'submission_1/a.py': 'a', 'submission_2/b.py': 'b' };
  const metadata = `submission_1:
  :submitters:
  - :name: "Zo\\xEB: Mock"
    :sid: 007
  - :name: Bob Mock
    :sid:
    :email: bob@example.edu
  :history:
  - :submitters:
    - :name: Left Early
submission_2:
  :submitters: [
submission_3:
  :score: 0.0
  :submitters:
  - :name: No Files
`;
  expect(await rowsOf({ ...folders, 'submission_metadata.yml': metadata })).toEqual({
    'Zoë: Mock #007': { 'a.py': 'a' },
    'Bob Mock #bob@example.edu': { 'a.py': 'a' },
    submission_2: { 'b.py': 'b' },
    'No Files #submission_3': 'nothing was handed in',
  });
  expect(await rowsOf({ ...folders, 'submission_metadata.yml': '?' })).toMatchObject({
    submission_1: { 'a.py': 'a' },
    submission_metadata: 'submission_metadata.yml: it names no students',
  });
});

test.each([
  [
    ['class/ann.py', 'class/bob/a.py', 'class/cy.zip'],
    ['ann', 'bob', 'cy'],
  ],
  [
    ['class/ann/a.cpp', 'class/bob/a.cpp', 'class/given.h'],
    ['ann', 'bob', 'given'],
  ],
  [
    ['dice-submissions/dice-ann/a.py', 'dice-submissions/dice-b-c/.git/HEAD'],
    ['ann', 'b-c'],
  ],
  [['class/ann/a.py', 'class/ann/README.md'], ['ann']],
  [['ann/main.py', 'ann/helper.py'], ['ann']],
  [
    ['ann/a.py', 'ann/b.py', 'bob'],
    ['ann', 'bob'],
  ],
  [
    ['hw_8_2030_ann.py', 'hw_8_2030_bob.py'],
    ['hw_8_2030_ann', 'hw_8_2030_bob'],
  ],
  [
    ['hw_8_1_ann/a.py', 'hw_8_2_bob/a.py'],
    ['hw_8_1_ann', 'hw_8_2_bob'],
  ],
])('by hand, %j are the work of %j', async (paths, names) => {
  expect(Object.keys(await rowsOf(many(paths.length, (at) => paths[at])))).toEqual(names);
});

test('names without the flag for UTF-8, in code page 437, from a Mac and from Windows', async () => {
  const zip = await zipOf({
    'Zoë/a.py': '',
    'Ren#/a.py': '',
    'Jose\u0301/e\u0301.py': '',
    'Win/a.py': '',
    'x/A/a.py': '',
  });
  const renamed = patched(patched(patched(zip, 'Ren#', 'Ren\x82'), 'Win/', 'Win\\'), 'x/A', './A');
  const files = { 'a.py': '' };
  expect(await rowsOf(withField(renamed, FLAGS, 0, 2))).toEqual({
    Zoë: files,
    René: files,
    José: { 'é.py': '' },
    Win: files,
    A: files,
  });
});

test("tools' files are left out unread, and count towards no limit", async () => {
  const junk = [
    '.vs/a',
    'x64/Debug/a.txt',
    'cmake-build-debug/id.cpp',
    'build/CMakeFiles/id.c',
    'venv/a.py',
    'a.sln',
    'a.exe',
    'a.o',
  ];
  const project = await zipOf(
    {
      ...many(junk.length, (at) => `hw/${junk[at]}`),
      ...many(1001, (at) => `hw/node_modules/${at}.js`),
    },
    { compress: false },
  );
  const huge = withField(await zipOf({ 'a.pdb': '', '.vs/a.db': '' }), SIZE, 2 ** 31);
  const rows = await rowsOf({
    'ann/hw.zip': project,
    'ann/old.zip': huge,
    'bob/a.cpp': '',
    'bob/a.exe': '',
    'bob/backup.rar': '',
    'cy/hw.tar.gz': '',
    'cy/README.txt': '',
  });
  expect(rows).toEqual({
    ann: { 'a.exe': '' },
    bob: { 'a.cpp': '' },
    cy: 'hw.tar.gz: only zips are opened, so it must be handed in as one',
  });
});

test('the program is found in a zip that comes with typed text', async () => {
  const files = {
    'Ann_1_assignsubmission_file/hw.zip': await zipOf({ 'hw/dice.py': '', 'hw/venv/bin/a.py': '' }),
    'Ann_1_assignsubmission_onlinetext/onlinetext.html': 'Here it is.',
  };
  const { entries, close } = await openDownload(await writeFiles(newZip(), files));
  const { path, remove } = await entries[0].unpack();
  expect(submissionAt(path).main).toMatch(/dice\.py$/);
  remove();
  close();
  expect(existsSync(path)).toBe(false);
});

test('links are neither followed nor made', async () => {
  const folder = await writeFiles(home.path('links'), {
    'ann/a.py': 'a',
    'cy.zip': await zipOf({ 'a.py': '/' }, { mode: 0o120777 }),
  });
  symlinkSync(home.write('secret.py', 'secret'), join(folder, 'ann/b.py'));
  symlinkSync(home.path(), join(folder, 'bob'));
  const refusal = expect.stringContaining('links are not followed');
  expect((await read(folder)).rows.map(({ files }) => files)).toEqual([{ 'a.py': 'a' }, refusal, refusal]);
});

test.each([
  ['Ann_1_assignsubmission_file/##/##/##/escaped', 'Ann #1'],
  ['Ann_1_assignsubmission_file_##/escaped', 'Ann #1'],
  ['##/##/##/escaped', '../../../escaped'],
])('%s in the download itself costs one entry', async (path, owner) => {
  const zip = await zipOf({ [path]: '', 'Bob_2_assignsubmission_file/b.py': 'b' });
  expect(await rowsOf(patched(zip, '##/', '../'))).toEqual({
    [owner]: expect.stringContaining('it leads outside its folder'),
    'Bob #2': { 'b.py': 'b' },
  });
});

test('a damaged file in the download itself costs one entry', async () => {
  const zip = await zipOf({ 'ann/a.py': 'right', 'bob/b.py': 'b' }, { compress: false });
  expect(await rowsOf(patched(zip, 'right', 'wrong'))).toEqual({
    ann: 'a.py: it is damaged',
    bob: { 'b.py': 'b' },
  });
});

test('whatever byte of a download is changed, it is read or refused', async () => {
  const zip = await zipOf({ 'ann/a.py': 'a'.repeat(99), 'bob.zip': await zipOf({ 'b.py': 'b' }) });
  const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    const changed = Buffer.from(zip).fill(byte, at, at + 1);
    const rows = await rowsOf(changed).catch((error) =>
      error instanceof InputError ? {} : Promise.reject(error),
    );
    for (const files of Object.values(rows).filter((files) => typeof files !== 'string' && 'a.py' in files))
      expect(files['a.py']).toBe('a'.repeat(99));
  });
  await fc.assert(property, { seed: 1, numRuns: TRIES_ALL ? 3000 : 40 });
});

test('a download that cannot be read at all is refused', async () => {
  const zip = await zipOf({ 'a.py': '' }, { forceZip64Format: true });
  const refusal = (path) => openDownload(path).catch((error) => error instanceof InputError && error.message);
  expect(await refusal(home.path('gone.zip'))).toMatch(/gone.zip: there is no such file or folder\.$/);
  expect(await refusal(home.write('cut.zip', zip.subarray(0, -9)))).toMatch(/it is damaged, or not a zip/);
  expect(await refusal(await writeFiles(newZip(), { '.DS_Store': '' }))).toMatch(/it holds no files/);
});

test('bombs and bad archives each cost one entry, under a cap on memory', async () => {
  const plain = await zipOf({ 'a.txt': 'a' });
  const zeros = await zipOf({ 'a.txt': Buffer.alloc(100 * 2 ** 20) }, { compressionLevel: 1 });
  const named = async (name) =>
    patched(await zipOf({ ['#'.repeat(name.length)]: '' }), '#'.repeat(name.length), name);
  let nested = plain;
  for (let depth = 0; depth < 3; depth++) nested = await zipOf({ 'a.zip': nested });
  const swarm = Buffer.from(plain);
  swarm.writeUInt16LE(60_000, swarm.length - 12);
  const cases = [
    [zeros, 'it is larger than the limit of 50 MB'],
    [withField(zeros, SIZE, 10), 'a.txt: it is damaged'],
    [
      withField(await zipOf(many(9, (at) => `${at}.txt`)), SIZE, 6 * 2 ** 20),
      'larger than the limit of 50 MB',
    ],
    [withField(await zipOf({ 'a.zip': '' }), SIZE, 2 ** 31), 'larger than the limit of 500 MB'],
    [await zipOf(many(1001, String), { compress: false }), 'more than the limit of 1,000 files'],
    [swarm, 'more than the limit of 50,000 files'],
    [nested, 'deeper than the limit of 3 zips'],
    [await named(`${'a/'.repeat(60)}a`), 'deeper than the limit of 50 folders'],
    [await named('a'.repeat(5000)), 'the name is too long'],
    [withField(plain, CHECKSUM, 1), 'a.txt: it is damaged'],
    [withField(plain, FLAGS, 1, 2), 'locked with a password'],
    [withField(plain, METHOD, 14, 2), 'compressed in an unusual way'],
    [await zipOf({ a: '', 'a/b': '' }), 'a file and a folder have the same name'],
    [await named('../../../../escaped'), 'leads outside'],
    [await named('..\\..\\..\\..\\escaped'), 'leads outside'],
    [await named(home.path('escaped')), 'leads outside'],
    [await named('C:\\escaped'), 'leads outside'],
    [plain, 'no game'],
  ];
  const students = cases.map(([zip], at) => ({ name: `Mock ${at}`, files: { 'hw.zip': zip } }));
  const capped = newHome({
    NODE_OPTIONS: '--max-old-space-size=32',
    TMPDIR: await writeFiles(home.path('tmp'), { kept: '' }),
  });
  await mockDownload(capped.path('bombs.zip'), 'Moodle', students);
  const { out, err } = await capped.run('check dice bombs.zip --json');
  expect(err).toBe('');
  expect(objectsIn(out).map(({ error }) => error)).toEqual(
    cases.map(([, cause]) => expect.stringContaining(cause)),
  );
  expect([readdirSync(home.path('tmp')), existsSync(home.path('escaped'))]).toEqual([['kept'], false]);
});
