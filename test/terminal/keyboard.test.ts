import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PASTED } from '../../source/presentation/keys.ts';
import { Keyboard, UNLIMITED } from '../../source/terminal/keyboard.ts';
import { ESCAPE } from '../../source/terminal/split-keys.ts';
import { FakeClock } from '../support/fake-clock.ts';

function keyboard(rateLimit = UNLIMITED) {
  const [clock, keys] = [new FakeClock(), []];
  return { clock, keys, board: new Keyboard(clock, rateLimit, (key) => keys.push(key)) };
}

async function keysIn(...reads) {
  const { clock, keys, board } = keyboard();
  for (const read of reads) board.type(read);
  await clock.advance(100);
  return keys;
}

test.each([
  ['three spaces', ['   '], [' ', ' ', ' ']],
  ['CR, LF and CRLF', ['\ra\nb\r\n'], ['\r', 'a', '\r', 'b', '\r']],
  ['CRLF over two reads', ['\r', '\n', '\n'], ['\r', '\r']],
  ['both backspaces', ['\x7f\b'], ['\b', '\b']],
  ['application-mode arrows', ['\x1bOA\x1b[A\x1bOD'], ['\x1b[A', '\x1b[A', '\x1b[D']],
  ['an arrow over three reads', ['\x1b', '[', 'C'], ['\x1b[C']],
  ['Esc alone, and twice', ['\x1b\x1b'], [ESCAPE, ESCAPE]],
  ['Esc before an arrow', ['\x1b\x1b[B'], [ESCAPE, '\x1b[B']],
  ['a family and a flag', ['👩‍👩‍👧🇫🇷'], ['👩‍👩‍👧', '🇫🇷']],
  ['a bracketed paste', ['\x1b[200~Al\x1b[201~'], [`${PASTED}Al`]],
  ['a paste of lines, between keys', ['a\x1b[200~\rA\tl\rq\r\x1b[201~b'], ['a', `${PASTED}A l`, 'b']],
  ['a huge paste', ['\x1b[200~Al\r', 'q'.repeat(1e6), '\x1b[201~b'], [`${PASTED}Al`, 'b']],
  ['Ctrl+C in a paste with no end', ['\x1b[200~Al', '\x03'], ['\x03']],
  ['the keypad in application mode', ['\x1bOq\x1bOp\x1bOy\x1bOk\x1bOM'], ['1', '0', '9', '+', '\r']],
  ['Esc and Space in one read', ['\x1b '], [ESCAPE, ' ']],
  ['Esc, and a letter soon after', ['\x1b', 'q'], [ESCAPE, 'q']],
  ['function keys and Alt', ['\x1bOP\x1b[15~\x1b[1;5C\x1b[[A\x1bq'], []],
  ['mouse and focus reports', ['\x1b[<0;3;4M\x1b[M #!\x1b[I'], []],
  ["a terminal's answers", ['\x1b]11;rgb:0/0/0\x07\x1bP>|term\x1b\\\x1b[?62;4c'], []],
  ['control characters with no meaning', ['\0\x02\x04\x1c\x9b'], []],
])('%s', async (_, reads, keys) => {
  expect(await keysIn(...reads)).toEqual(keys);
});

test('where the reads fall makes no difference', async () => {
  const key = fc.constantFrom(
    'a',
    '王',
    '\r\n',
    '\x7f',
    '\x1b[A',
    '\x1bOB',
    '\x1b[3~',
    '\x1b[15~',
    '\x1b]0;x\x07',
    '\x1b[200~q\rq\x1b[201~',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(key), fc.nat(), async (keys, cut) => {
      const all = keys.join('');
      const at = cut % (all.length + 1);
      expect(await keysIn(all.slice(0, at), all.slice(at))).toEqual(await keysIn(all));
    }),
    { seed: 3 },
  );
});

async function keysAtGaps(gap, reads) {
  const { clock, keys, board } = keyboard();
  for (const read of reads) {
    board.type(read);
    await clock.advance(gap);
  }
  return keys;
}

test.each([
  ['\x1b[A', ['\x1b[A']],
  ['\x1b[200~card 4\r\x1b[201~', [`${PASTED}card 4`]],
  ['\x1b]11;rgb:ffff/ffff/ffff\x1b\\', []],
  ['\x1b]11;rgb:ffff/ffff/ffff\x07', []],
  ['\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c', []],
  ['\x1b[12;40R', []],
  ['\x1b[M #!', []],
])('%j is read whole when its bytes come 60 ms apart', async (input, keys) => {
  expect(await keysAtGaps(60, [...input, ' '])).toEqual([...keys, ' ']);
});

test('the end of a reply or a paste is no key, however late it comes', async () => {
  expect(await keysAtGaps(5000, ['\x1b]11;rgb:ff', 'ff/ffff/ffff\x07', ' '])).toEqual([' ']);
  expect(await keysAtGaps(5000, ['\x1b[200~A', 'q\x1b[201~', ' '])).toEqual([`${PASTED}A`, ' ']);
});

test('a paste whose end never comes gives the keys back, even to somebody who keeps pressing', async () => {
  expect(await keysAtGaps(1100, ['\x1b[200~Al', 'q'])).toEqual([`${PASTED}Al`, 'q']);
  expect((await keysAtGaps(400, ['\x1b[200~Al\r', ...'qqqqqqqqq'])).at(-1)).toBe('q');
});

test('a flood is slowed and cut short, and Ctrl+C goes ahead of it', async () => {
  const { clock, keys, board } = keyboard({ burst: 10, interval: 30, backlog: 100 });
  for (let read = 0; read < 50; read++) board.type('x'.repeat(10_000));
  await clock.advance(300);
  expect(keys).toHaveLength(21);
  board.type('\x03');
  expect(keys.at(-1)).toBe('\x03');
  await clock.advance(60_000);
  expect(keys).toHaveLength(401);
});

test('no key is answered while a huge paste is still coming, on a local terminal too', async () => {
  const { clock, keys, board } = keyboard();
  for (let read = 0; read < 4; read++) board.type('x'.repeat(4096));
  for (let read = 0; read < 20; read++) {
    board.type('x'.repeat(4096));
    await clock.advance(1);
  }
  board.type('\x03');
  expect(keys).toEqual(['x', '\x03']);
});
