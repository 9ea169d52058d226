import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clientRequest } from '../../source/host/ssh/client-request.ts';
import { newHome, objectsIn } from '../support/command.ts';
import { fixtureText } from '../support/matches.ts';

const RIGHT = fixtureText('homework/dice-handout.txt');
const WRONG = RIGHT.replace('winner is John', 'winner is Ringo');
const home = newHome();
mkdirSync(home.path('class'));
home.write('class/ann.txt', WRONG);
home.write('class/bob.txt', Buffer.from(`\ufeff${RIGHT.replaceAll('\n', '\r\n')}`, 'utf16le'));
home.write('class/a.txt', RIGHT.repeat(400));
home.write('class/.hidden', '');
home.write('=1+1,.txt', 'Segmentation fault');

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
    out: 'class/ann.txt:61: the winner is not Ringo: John has 108.\nclass/bob.txt: right: 17 rolls, and John wins.\n',
    err: '',
  });
});

test('a file that cannot be checked gives status 2, and stops no other', async () => {
  const { status, out } = await home.run('check dice class gone --json');
  expect(status).toBe(2);
  expect(objectsIn(out)).toMatchObject([
    {
      file: 'class/a.txt',
      ok: false,
      error: expect.stringMatching(/1 MB, so the program probably never ends/),
    },
    { file: 'class/ann.txt', ok: false, rolls: 17, mistakes: [{ kind: 'ending', line: 61, count: 1 }] },
    { file: 'class/bob.txt', ok: true, rolls: 17, mistakes: [] },
    { file: 'gone', error: 'there is no such file or folder.' },
  ]);
});

test('folders are read to a stated depth', async () => {
  const inside = (depth) => `deep${'/a'.repeat(depth)}`;
  mkdirSync(home.path(inside(60)), { recursive: true });
  home.write(`${inside(50)}/ann.txt`, RIGHT);
  expect(await home.run('check dice deep')).toEqual({
    status: 2,
    out: expect.stringContaining('ann.txt: right'),
    err: `${inside(51)}: not checked: it lies deeper than the limit of 50 folders.\n`,
  });
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is given as the cause', async () => {
  mkdirSync(home.path('zip'));
  writeFileSync(Buffer.from(home.path('zip/Zoë.py'), 'latin1'), RIGHT);
  for (const line of ['check dice zip', 'tournament race zip', 'dice --script zip/Zo\ufffd.py'])
    expect((await home.run(line)).err).toMatch(/Zo\ufffd\.py: .*name is not in UTF-8/);
});

test('endless input is cut short', async () => {
  const { status, err } = await home.run('check dice -', RIGHT.repeat(400));
  expect([status, err]).toEqual([2, expect.stringMatching(/^-: not checked: .*never ends/)]);
});

test('in CSV, a file name is no formula', async () => {
  const { out } = await home.run('check dice =1+1,.txt --csv');
  expect(out).toMatch(
    /^file,ok,rolls,mistakes,kinds,line,message\n"'=1\+1,\.txt",false,0,0,,,"it holds no game/,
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
