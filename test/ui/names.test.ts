import { expect, test, vi } from 'vitest';
import { playing } from '../support/hosts.ts';
import { KEY, Terminal } from '../support/terminal.ts';

/** Types into the first name, starts the game, and gives the name that the game got. */
async function nameAfter(...reads) {
  const files = { keep: vi.fn() };
  const terminal = await Terminal.open(playing('race', [], { seats: 2 }), { files });
  for (const read of [...reads, '\r\n\r\n']) await terminal.type(read);
  return files.keep.mock.calls[0][0].session.match.players[0].name;
}

test.each([
  ['letters that are keys elsewhere', ['q?uafs 1'], 'q?uafs 1'],
  ['a backspace in a burst', ['Anx\x7fm\bn'], 'Ann'],
  ['a backspace after an emoji', ['A👩‍👩‍👧🇫🇷', '\x7f'], 'A👩‍👩‍👧'],
  ['an accent that comes after its letter', ['Zoe', '\u0308', 'x\x7f'], 'Zoe\u0308'],
  ['a backspace after an accented letter', ['Ngue\u0302\u0303\x7f'], 'Ngu'],
  ['an insertion between wide characters', ['王明', KEY.left, '小'], '王小明'],
  ['Home, Delete and End', ['🎲ob', KEY.home, '\x1b[3~', 'B', KEY.end, '!'], 'Bob!'],
  ['application-mode arrows', ['ac\x1bODb\x1bOCd'], 'abcd'],
  ['Arabic', ['محمدد\x7f'], 'محمد'],
  ['Ctrl+U', ['wrong\x15Ann'], 'Ann'],
  ['unknown sequences and control characters', ['A\x1b[15~\x1b[31m\x02nn'], 'Ann'],
  ['more than 64 characters', ['王'.repeat(70)], '王'.repeat(64)],
  ['only spaces', ['  '], 'Player 1'],
  ['bot', ['bot:easy'], 'Turbo'],
])('%s', async (_, reads, name) => {
  expect(await nameAfter(...reads)).toBe(name);
});

test('a paste of several lines fills several names', async () => {
  const terminal = await Terminal.open(playing('dice', [], { seats: 3 }));
  await terminal.type('Ann\r\nBob\nCy\r');
  expect(terminal.text).toMatch(/▶ Ann .*\n+ +Bob .*\n+ +Cy /);
  expect(terminal.header).toContain('turn 0');
});

test('a long name scrolls, so that its end stays in sight', async () => {
  const terminal = await Terminal.open(playing('race', [], { seats: 2 }), { size: [60, 18] });
  await terminal.type(`${'王'.repeat(61)}end!`);
  expect(terminal.text).toMatch(/王end +│/);
  expect(terminal.text).toContain('A name has at most 64 characters.');
});
