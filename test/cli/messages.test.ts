import { expect, it } from 'vitest';
import { parseCommandLine } from '../../source/commands/parse.ts';
import { privateRandom } from '../../source/engine/chance.ts';
import { readPlayer } from '../../source/engine/players.ts';
import { readText } from '../../source/system/files.ts';
import { newHome } from '../support/command.ts';

const home = newHome();
const bytes = (text) => Buffer.from(text, 'latin1');
const WORKBOOK = 'PK\x03\x04\x14\0\0\0xl/workbook.xml';

it.each([
  ['mile Ann Bob --seed 1', /unknown command "mile"\. Did you mean "mille"/],
  ['banana', /unknown command "banana"\. Use "race", "dice"/],
  ['help rcae', /Did you mean "race"\?/],
  ['odds chess', /Use "race", "dice" or "mille"/],
  ['tournament mile', /Did you mean "mille"\?/],
  ['race --theme purple', /Use .*"dark"/],
  ['race --banana', /Use "--hand", /],
  ['race -seed 1', /Did you mean "--seed"\?/],
  ['dice --extras', /It goes with "milepost race"/],
  ['race --hand=yes', /Write --hand with no value/],
  ['race --seed', /--seed <n> is missing its value/],
  ['starter', /Write: milepost starter LANGUAGE/],
  ['deck mine', /"mine" is a word too many/],
])('advises on %s', (line, message) => {
  expect(() => parseCommandLine(line.split(' '))).toThrow(message);
});

it('suggests no level that is far from what was typed', () => {
  expect(() => readPlayer('bot:expert', 0)).toThrow('Use "easy", "normal" or "hard".');
  expect(() => readPlayer('bot:./x.py', 0)).toThrow(/program cannot be started.*"easy", "normal" or "hard"/);
});

const random = privateRandom(1, 0);

it.each([
  [/an Excel workbook.*CSV/, WORKBOOK],
  [/an Excel workbook/, WORKBOOK + 'x'.repeat(2 ** 21)],
  [/a Word document.*Plain Text/, 'PK\x03\x04word/document.xml'],
  [/OpenDocument spreadsheet.*CSV/, 'PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet'],
  [/a ZIP archive/, 'PK\x03\x04rolls.txt'],
  [/an Office document/, '\xd0\xcf\x11\xe0\xa1\xb1'],
  [/RTF.*Plain Text/, '{\\rtf1\\ansi roll}'],
  [/a PDF/, '%PDF-1.7\n'],
  [/a picture/, '\x89PNG\r\n\x1a\n'],
  [/a binary file/, String.fromCharCode(...Array.from({ length: 999 }, () => Math.floor(random() * 256)))],
])('says that a file is %s', (message, content) => {
  expect(() => readText(home.write('file', bytes(content)), 1)).toThrow(message);
});

it.each([
  ['utf16le', '\ufeffроль 役\n'],
  ['latin1', 'crevé\n'],
  ['utf8', 'Ann rolls \x01 \x02 \x03 \x04 \x05\n'],
])('still reads text in %s', (encoding, text) => {
  expect(readText(home.write('text', Buffer.from(text, encoding)), 1)).toBe(text.replace('\ufeff', ''));
});

it.concurrent.each(['dice --script', 'race --deck', 'replay', 'check dice'])(
  'names a workbook given to %s',
  async (line) => {
    const name = `${line.split(' ')[0]}.xlsx`;
    home.write(name, bytes(WORKBOOK));
    const { out, err } = await home.run(`${line} ${name}`);
    expect(out + err).toMatch(/an\s+Excel\s+workbook/);
  },
);
