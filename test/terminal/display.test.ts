import { expect, test } from 'vitest';
import { impliedSettings, paletteOf } from '../../source/commands/environment.ts';
import { fakeHost, playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

const race = () => playing('race', ['Ann', 'Bob']);

test('it uses the alternate screen, and leaves the terminal and its scrollback as they were', async () => {
  const terminal = new Terminal([80, 24], fakeHost(), { burst: 9, interval: 0, backlog: 9 });
  terminal.screen.write('older\r\n'.repeat(40));
  const before = [terminal.text, terminal.screen.terminal.buffer.normal.length];
  terminal.display.open(race());
  await terminal.press(' ');
  await terminal.wait(2000);
  expect(terminal.screen.restored).toBe(false);
  terminal.display.close();
  expect(terminal.screen.restored).toBe(true);
  expect([terminal.text, terminal.screen.terminal.buffer.normal.length]).toEqual(before);
});

test('an animation never clears the screen, and a paused game writes nothing and has no timer', async () => {
  const terminal = await Terminal.open(race());
  terminal.screen.written = '';
  await terminal.type(' ');
  await terminal.wait(1000);
  expect(terminal.screen.written.split('\x1b[?2026h').length).toBeGreaterThan(4);
  expect(terminal.screen.written).not.toMatch(/\x1b\[\d*J/);
  expect(terminal.host.clock.timers.size).toBe(0);
  terminal.screen.written = '';
  await terminal.wait(60_000);
  expect(terminal.screen.written).toBe('');
});

test('a reader that is behind misses frames, and then gets the latest', async () => {
  const terminal = await Terminal.open(race(), { settings: { animation: false } });
  terminal.behind = true;
  await terminal.type('     ');
  expect(terminal.header).toContain('turn 0');
  terminal.behind = false;
  terminal.display.paint();
  expect(terminal.header).toContain('turn 5');
});

test('Ctrl+L mends a damaged screen, and Ctrl+Z and Ctrl+C go to the host', async () => {
  const terminal = await Terminal.open(race());
  const whole = terminal.text;
  terminal.screen.write('\x1b[5;5Hrubbish');
  await terminal.press('\x0c', '\x1a', '\x03');
  expect(terminal.text).toBe(whole);
  expect(terminal.signals).toEqual(['suspend', 'interrupt']);
});

test('a size of 0x0 is drawn as 80x24, and 9999x9999 as 500x200', async () => {
  const terminal = await Terminal.open(race(), { size: [500, 200] });
  const largest = terminal.text;
  terminal.display.resize({ columns: 9999, rows: 9999 });
  expect(terminal.text).toBe(largest);
  terminal.display.resize({ columns: 0, rows: 0 });
  expect(terminal.screen.lines[23]).toContain('q quit');
});

test("a fault in a screen goes to the host, and not to Ink's stack trace", async () => {
  const route = race();
  const broken = { ...route.plan.game, words: { ...route.plan.game.words, log: () => JSON.parse('{') } };
  const terminal = await Terminal.open(
    { ...route, plan: { ...route.plan, game: broken } },
    { settings: { animation: false } },
  );
  await expect(terminal.type('  ')).rejects.toThrow(SyntaxError);
  expect(terminal.screen.written).not.toContain('ERROR');
});

test.each([
  [{ TERM: 'xterm-256color', CI: 'true' }, 256],
  [{ WT_SESSION: '1' }, 256],
  [{ TERM: 'screen', TERM_PROGRAM: 'tmux' }, 16],
  [{ TERM: 'linux' }, 16],
  [{ TERM: 'vt100' }, 'none'],
])('the palette of %o is %s', (environment, palette) => {
  expect(paletteOf(environment)).toBe(palette);
});

test.each([
  [{}, {}],
  [{ NO_COLOR: '1', LANG: 'en_GB.utf8' }, { color: false }],
  [{ NO_COLOR: '', LANG: 'C' }, { ascii: true }],
  [{ LANG: 'en_IN' }, {}],
  [{ LANG: 'sr_RS@latin' }, {}],
  [{ LANG: 'C.UTF-8' }, {}],
  [{ LC_CTYPE: 'UTF-8', LANG: 'C' }, {}],
  [{ LANG: 'de_DE@euro' }, { ascii: true }],
  [{ LANG: 'ru_RU.KOI8-R' }, { ascii: true }],
  [{ LC_ALL: 'POSIX', LANG: 'en_US.UTF-8' }, { ascii: true }],
])('%o implies %o', (environment, settings) => {
  expect(impliedSettings(environment)).toEqual(settings);
});
