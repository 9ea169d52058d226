import { describe, expect, test } from 'vitest';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';
import { playing } from '../support/hosts.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };
const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const NOT_KEYS = [KEY.up.repeat(3), KEY.down, KEY.left, paste('Sam\r'), paste(' '), '\x1b]11;rgb:0/0/0\x07'];

const dice = () => Terminal.open(playing('dice', ['Ann', 'Bob']), STILL);
const mille = () => Terminal.open(playing('mille', ['Ann', 'bot:easy']), STILL);

describe('on the full screen', () => {
  test('the wheel, a paste and a reply change nothing, and an ordinary key goes on', async () => {
    const terminal = await dice();
    const before = terminal.text;
    await terminal.press(...NOT_KEYS, '\x17');
    expect(terminal.text).toBe(before);
    await terminal.press('ü');
    expect(terminal.text).not.toBe(before);
  });

  test('a paste discards no card', async () => {
    const terminal = await mille();
    const before = terminal.text;
    await terminal.press(paste('card 4'));
    expect(terminal.text).toBe(before);
  });

  test.each([...'йςשก'])('%s takes no turn, and a line says why', async (letter) => {
    const terminal = await dice();
    const { header, footer } = terminal;
    await terminal.press(letter);
    expect(terminal.text).toContain('Switch the keyboard to Latin letters.');
    expect([terminal.header, terminal.footer]).toEqual([header, footer]);
  });

  test.each([...'&é"\'(-è'])('%s in place of a digit tells of Shift and the arrows', async (key) => {
    const terminal = await mille();
    await terminal.press(key);
    expect(terminal.text).toContain('hold Shift, or choose with the arrows');
  });

  test('a change of speed is shown, for a while', async () => {
    const terminal = await dice();
    await terminal.press('-');
    expect(terminal.text).toContain('Speed: slow.');
    await terminal.wait(2000);
    expect(terminal.text).not.toContain('Speed');
  });

  test('a name takes the first line of a paste and any alphabet, and Ctrl+W deletes a word', async () => {
    const terminal = await Terminal.open({ to: 'menu' }, STILL);
    await terminal.press(KEY.enter, paste('Mary Ann\rBob\r\r'));
    expect(terminal.text).toMatch(/▶.*Mary Ann/);
    expect(terminal.text).not.toContain('Bob');
    await terminal.press('\x17', 'й');
    expect(terminal.text).toMatch(/▶.*Mary й/);
    expect(terminal.text).not.toContain('Latin');
  });

  test("nothing but a key moves the teacher's lesson on", async () => {
    const { enter, hostFor } = fakeClass();
    const terminal = await Terminal.open({ to: 'menu' }, { host: hostFor(enter('Teacher', 'teacher')) });
    await terminal.press(...NOT_KEYS, paste('4 '), 'й');
    expect(terminal.footer).toContain('Space ask a question');
  });
});

async function inClass(kind, command) {
  const { classroom, clock, enter, hostFor } = fakeClass();
  const client = new FakeClient(serverContextOf({ classroom, clock }), kind, 'ann', command);
  await clock.advance(1000);
  const answerTo = async (...reads) => {
    client.news();
    for (const read of reads) {
      client.type(read);
      await clock.advance(60);
    }
    await clock.advance(1500);
    return client.news();
  };
  return { client, clock, answerTo, teacherHost: () => hostFor(enter('Teacher', 'teacher')) };
}

test("a plain client's pause waits through all but a key, and writes no escape code", async () => {
  const { answerTo } = await inClass('plain', 'dice Ann bot');
  expect(await answerTo(KEY.down.repeat(3), ...KEY.up, '\x1b]11;rg', 'b:0/0/0\x07')).toBe('');
  for (const reads of [['Sam\r'], ['card', ' ', '4'], [paste('q')]])
    expect(await answerTo(...reads)).toBe('A paste does nothing here.\n');
  expect(await answerTo('й')).toMatch(/^.*Latin letters\.\n$/);
  expect(await answerTo('z')).toMatch(/^[^\x1b]*points[^\x1b]*$/);
});

test.each(['screen', 'plain'])('a %s client votes only with a digit', async (kind) => {
  const { client, clock, answerTo, teacherHost } = await inClass(kind);
  await (await Terminal.open({ to: 'menu' }, { host: teacherHost() })).press(' ', ' ');
  await clock.advance(1000);
  await answerTo(paste('1'), KEY.down, '\x1b[1;2R');
  expect(await answerTo('é')).toContain('hold Shift');
  expect(await answerTo('й')).toContain('Latin letters');
  expect(client.me.place.get().vote).toBeUndefined();
  await answerTo('\x1bOr');
  expect(client.me.place.get().vote).toBe(1);
});
