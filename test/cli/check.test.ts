import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withoutHtml } from '../../source/homework/html.ts';
import { clientRequest } from '../../source/server/client-request.ts';
import { newHome, objectsIn } from '../support/command.ts';
import { mockDownload, writeFiles, zipOf } from '../support/downloads.ts';
import { fixture, fixtureText } from '../support/matches.ts';

const RIGHT = fixtureText('homework/dice-handout.txt');
const WRONG = RIGHT.replace('winner is John', 'winner is Ringo');
const home = newHome();
mkdirSync(home.path('class'));
home.write('class/ann.txt', WRONG);
home.write('class/bob.txt', Buffer.from(`\ufeff${RIGHT.replaceAll('\n', '\r\n')}`, 'utf16le'));
home.write('class/a.txt', RIGHT.repeat(400));
home.write('class/.hidden', '');
home.write('=1+1,.txt', 'Hello');

test('right, from a pipe', async () => {
  const { out } = await home.run(['dice', 'Mary Ann', 'Ann', '--seed', '3']);
  expect(await home.run('check dice -', out)).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^-: right: /),
  });
});

test('a mistake gives status 1', async () => {
  expect(await home.run('check dice class/ann.txt class/bob.txt')).toEqual({
    status: 1,
    out: 'class/ann.txt:61: the winner is not Ringo: John has 108.\nclass/bob.txt: partial: 17 rolls, and John wins. A part is left out at line 48.\n  It does not show a win with exactly 100, a win by any but the first player or dice enough to judge the die.\n',
    err: '',
  });
});

test('a file that cannot be checked gives status 2, and stops no other', async () => {
  const { status, out } = await home.run('check dice class gone --json');
  expect(status).toBe(2);
  expect(objectsIn(out)).toMatchObject([
    { file: 'class/a.txt', ok: false, status: 'endless' },
    { file: 'class/ann.txt', ok: false, rolls: 17, mistakes: [{ kind: 'ending', line: 61, count: 1 }] },
    { file: 'class/bob.txt', ok: true, rolls: 17, mistakes: [] },
    { file: 'gone', status: 'unchecked', error: 'there is no such file or folder.' },
  ]);
});

test('a download is read student by student, and nothing in it is run', async () => {
  await mockDownload(home.path('download.zip'), 'Moodle', [
    { name: 'Ann Mock', files: { 'hw.zip': await zipOf({ 'hw/out.txt': WRONG, 'hw/.hidden': '' }) } },
    { name: 'Bob Mock', files: { 'dice.py': `open(${JSON.stringify(home.path('ran'))}, 'w')` } },
    { name: 'Ed Empty', files: {} },
  ]);
  await writeFiles(home.path('flat.zip'), { 'class/ann.txt': RIGHT, 'class/bob.txt': WRONG });
  home.write('cut.zip', 'PK');
  const { status, out } = await home.run('check dice download.zip cut.zip flat.zip --json');
  expect([status, existsSync(home.path('ran'))]).toEqual([2, false]);
  expect(objectsIn(out)).toMatchObject([
    { file: 'download.zip/Ann Mock (1001)/out.txt', status: 'wrong' },
    { file: 'download.zip/Bob Mock (1002)/dice.py', status: 'unchecked' },
    { file: 'download.zip/Ed Empty (1003)', error: 'nothing was handed in.' },
    { file: 'cut.zip', error: 'it is damaged, or not a zip.' },
    { file: 'flat.zip/ann.txt', status: 'partial' },
    { file: 'flat.zip/bob.txt', status: 'wrong' },
  ]);
});

test('folders are read to a stated depth', async () => {
  const inside = (depth) => `deep${'/a'.repeat(depth)}`;
  mkdirSync(home.path(inside(60)), { recursive: true });
  home.write(`${inside(50)}/ann.txt`, RIGHT);
  expect(await home.run('check dice deep')).toEqual({
    status: 2,
    out: expect.stringContaining('ann.txt: partial'),
    err: `${inside(51)}: not checked: it lies deeper than the limit of 50 folders.\n`,
  });
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is given as the cause', async () => {
  mkdirSync(home.path('zip'));
  writeFileSync(Buffer.from(home.path('zip/Zoë.py'), 'latin1'), RIGHT);
  for (const line of ['check dice zip', 'tournament race zip', 'dice --script zip/Zo\ufffd.py'])
    expect((await home.run(line)).err).toMatch(/Zo\ufffd\.py: .*name is not in UTF-8/);
});

test('endless input is cut short, and checked from its start', async () => {
  const { status, out } = await home.run('check dice - --json', WRONG + 'Zoë?\n'.repeat(300_000));
  expect(status).toBe(1);
  expect(objectsIn(out)).toMatchObject([
    { status: 'endless', rolls: 17, mistakes: [{ kind: 'ending' }, { kind: 'program' }] },
  ]);
});

test('each sample has the status that its name starts with', async () => {
  const files = readdirSync(fixture('homework')).filter((name) =>
    /^(right|format|wrong|crashed)-/.test(name),
  );
  const { out } = await home.run([
    'check',
    'dice',
    '--json',
    ...files.map((name) => fixture(`homework/${name}`)),
  ]);
  expect(files).not.toEqual([]);
  expect(objectsIn(out).map(({ status, ok }) => [status, ok])).toEqual(
    files.map((name) => [name.split('-')[0], /^(right|format)/.test(name)]),
  );
});

test('other wording is no mistake, and the message says where it is', async () => {
  const { status, out } = await home.run(
    'check dice - --json',
    fixtureText('homework/format-congratulations.txt'),
  );
  expect(status).toBe(0);
  expect(objectsIn(out)).toMatchObject([
    {
      mistakes: [],
      wording: [{ line: 114, count: 1 }],
      unshown: ['past-goal', 'later-winner'],
      message: expect.stringContaining('Line 114: the exercise has "The winner is'),
    },
  ]);
});

test.each([
  ['<p>a&nbsp;&amp; <b>b</b></p>\n<p>that&#39;s<br />\nc</p>', "a\u00a0& b\nthat's\n c\n"],
  ['<html><style>p {}</style><pre>a\nb</pre>c\nd', 'a\nb\nc d'],
  ['<Ann> rolled 1 &lt; 2', '<Ann> rolled 1 &lt; 2'],
])('%j is read as a browser shows it', (html, text) => {
  expect(withoutHtml(html)).toBe(text);
});

test('the race is said to have nothing to check', async () => {
  expect((await home.run('check race x')).err).toMatch(/race cannot be checked, since no exercise\s+fixes/);
});

test('in CSV, a file name is no formula', async () => {
  const { out } = await home.run('check dice =1+1,.txt --csv');
  expect(out).toMatch(
    /^file,ok,rolls,mistakes,kinds,line,message,status\n"'=1\+1,\.txt",false,0,0,,,"it holds no game.*,unchecked\n$/,
  );
});

test.each(['check', 'check dice', 'check race x'])('"%s" says what to write', async (line) => {
  expect(await home.run(line)).toMatchObject({
    status: 2,
    err: expect.stringContaining('"check dice PATH"'),
  });
});

test('it is not available over SSH', () => {
  expect(() => clientRequest('check dice notes.txt')).toThrow('check is not available over SSH');
});
