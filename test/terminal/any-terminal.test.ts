import { expect, test } from 'vitest';
import { widthOf } from '../../source/presentation/fit.ts';
import { Emulator } from '../support/emulator.ts';
import { playing } from '../support/hosts.ts';
import { KEY, Terminal } from '../support/terminal.ts';
import { HAS_TMUX, MILEPOST, tmux } from '../support/tmux.ts';

const NAMES = [
  'लक्ष्मी',
  'प्रिया',
  'น้ำฝน',
  'কৃষ্ণ',
  'லக்ஷ்மி',
  'శ్రీనివాస్',
  'ലക്ഷ്മി',
  'ಕೃಷ್ಣ',
  'ਪ੍ਰੀਤ',
  'ຄຳ',
  'ស្រីពៅ',
  'ကျော်',
  'བཀྲ་ཤིས',
  'مُحَمَّد',
  'ｶﾞｸ',
  '김민준'.normalize('NFD'),
];

const cursorOf = ({ terminal }) => [terminal.buffer.active.cursorY, terminal.buffer.active.cursorX];

test.each(NAMES)(
  '%s is as wide as xterm.js draws it, and is whole in a field and on a board',
  async (name) => {
    const screen = new Emulator();
    screen.write(name);
    expect(cursorOf(screen)).toEqual([0, widthOf(name)]);

    const terminal = await Terminal.open(playing('dice', [], { seats: 2 }));
    await terminal.type(name);
    const [row] = cursorOf(terminal.screen);
    const borderIn = (line) =>
      Array.from({ length: 80 }, (_, column) => terminal.screen.cell(line, column).getChars()).lastIndexOf(
        '│',
      );
    expect(terminal.screen.lines[row]).toContain(name);
    expect(borderIn(row)).toBe(borderIn(row + 1));

    const board = await Terminal.open(playing('dice', [name, 'Bob']));
    expect(board.text).toContain(`▶ ${name} `);
  },
);

test('the real cursor is at the caret, where an input method opens', async () => {
  const terminal = await Terminal.open(playing('race', [], { seats: 2 }), { size: [260, 80] });
  const underCursor = () => terminal.screen.cell(...cursorOf(terminal.screen));
  const [row, start] = cursorOf(terminal.screen);
  expect(underCursor().isInverse()).toBeTruthy();
  await terminal.type('山田');
  expect(cursorOf(terminal.screen)).toEqual([row, start + 4]);
  await terminal.type(KEY.left);
  expect(underCursor().getChars()).toBe('田');
  await terminal.type(KEY.enter);
  expect(cursorOf(terminal.screen)).toEqual([row + 1, start]);
  expect(terminal.screen.written).not.toContain('999');
});

test.skipIf(!HAS_TMUX)('names are whole in tmux', async () => {
  const pane = tmux();
  const names = NAMES.slice(0, 4);
  pane.enter(`clear; LC_ALL=en_IN ${MILEPOST} dice --players 4`);
  await pane.sees(/╭/);
  for (const name of names) {
    pane.keys('-l', name);
    await pane.sees(name);
    pane.keys('Enter');
  }
  await pane.sees(/turn 0|Start/);
  for (const name of names) await pane.sees(name);
});

test.skipIf(!HAS_TMUX)('--no-ascii overrides the locale, and DEV=true prints nothing', async () => {
  const pane = tmux();
  pane.enter(`clear; LC_ALL=C DEV=true ${MILEPOST} dice A B --no-ascii`);
  await pane.sees(/[▀▄╭]/);
  pane.keys('C-c');
  await pane.sees(/ready>\s*$/);
  expect(pane.text()).not.toMatch(/DEV|devtools/);
});
