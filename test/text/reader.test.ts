import { expect, it, vi } from 'vitest';
import { readText } from '../../source/system/files.ts';
import { Reader, textOf } from '../../source/text/reader.ts';
import { newHome } from '../support/command.ts';

const { write } = newHome();

function readerOf(...chunks) {
  async function* bytes() {
    for (const chunk of chunks) yield Buffer.from(chunk);
  }
  return new Reader(textOf(bytes()));
}

const TEXT = 'Zoë O’Neil\r\nBob\rCy\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['code page 1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('reads %s with any line ending, from a file or a pipe', async (_, bytes) => {
  expect(readText(write('names', bytes), 1)).toBe('Zoë O’Neil\nBob\nCy\n');
  const reader = readerOf(bytes);
  expect([await reader.line(), await reader.line(), await reader.line(), await reader.line()]).toEqual([
    'Zoë O’Neil',
    'Bob',
    'Cy',
    undefined,
  ]);
});

it('keeps the last letter of a file in code page 1252', () => {
  expect(readText(write('names', Buffer.from('José', 'latin1')), 1)).toBe('José');
});

it('joins a character or a line ending that arrives in two pieces', async () => {
  const reader = readerOf([0x41, 0xc3], [0xab, 0x0d], '\nB');
  expect([await reader.line(), await reader.line()]).toEqual(['Aë', 'B']);
});

it('takes Ctrl+Space as a key, and an arrow as none', async () => {
  const reader = readerOf('\0', '\x1b[A', 'q');
  expect([await reader.key(), await reader.key()]).toEqual(['\0', 'q']);
});

it('leaves nothing on the awaited input for a read that is aborted, and loses no text', async () => {
  let give = null;
  const coming = new Promise((resolve) => (give = resolve));
  const handlers = vi.spyOn(coming, 'then');
  const reader = new Reader({ next: () => coming });
  for (let read = 0; read < 20; read++) {
    const control = new AbortController();
    const line = reader.line(control.signal);
    control.abort('moved on');
    await expect(line).rejects.toBe('moved on');
  }
  expect(handlers).toHaveBeenCalledOnce();
  give({ value: 'Ann\n' });
  expect(await reader.line(new AbortController().signal)).toBe('Ann');
});
