import { expect, test } from 'vitest';
import { SCHEMES } from '../../source/ui/theme/schemes.ts';
import { Emulator } from '../support/emulator.ts';
import { sample } from '../support/sample.ts';
import { faintText } from './contrast.ts';
import { checkLayout, crookedBorders, MAIN_SIZES, NARROW_SIZES } from './layout.ts';
import { reach } from './reach.ts';
import { allScreens, SHORT_NAMES } from './screens.ts';

// Every screen is seen at the main sizes. The other sizes and the themes are shared out among the screens.
const OTHER_SIZES = [
  [79, 23],
  [61, 45],
  [100, 32],
  [131, 19],
  [132, 43],
];
const HUGE = [500, 200];
const TOO_SMALL = [
  [59, 19, '40x20'],
  [39, 30, '40x20'],
  [60, 17, '60x18'],
  [12, 2, '40x20'],
];
const LOOKS = [
  [80, 24],
  [132, 43],
].flatMap((size) =>
  Object.keys(SCHEMES).flatMap((theme) => [256, 16].map((palette) => ({ size, theme, palette }))),
);

/** The painter may write either half block, with its colours swapped, to save bytes. */
const shapeOf = ({ text }) => text.replaceAll('▀', '▄');

async function change(terminal, settings, palette = 256) {
  terminal.host.palette = palette;
  terminal.host.settings.set({ ...terminal.host.settings.get(), ...settings });
  await terminal.wait(0);
}

async function checkResizes(terminal, name, { shows, narrow }, turn) {
  const first = shapeOf(terminal);
  const huge = sample([true, false, false, false, false], 1, turn).includes(true) ? [HUGE] : [];
  for (const size of [
    ...MAIN_SIZES,
    ...sample(OTHER_SIZES, 2, turn),
    ...huge,
    ...(narrow ? NARROW_SIZES : []),
  ]) {
    const where = await checkLayout(terminal, size, NARROW_SIZES.includes(size) ? narrow : shows);
    // The inspector's values and a student's mistakes have no bound, and a phone has no room for eight long head starts.
    const mayBeCut =
      /inspector|^marks: (?!feedback|costs)|owners$/.test(name) ||
      (name === 'house rules, set-up' && size[0] < 60);
    if (!mayBeCut) expect(terminal.text, where).not.toContain('…');
  }
  for (const [columns, rows, needed] of sample(TOO_SMALL, 1, turn)) {
    await terminal.resize(columns, rows);
    expect(terminal.text).toContain(needed);
  }
  await terminal.resize(1, 1);
  await terminal.resize(80, 24);
  expect(shapeOf(terminal)).toBe(first);
}

async function checkContrast(terminal, turn) {
  for (const { size, theme, palette } of sample(LOOKS, 3, turn)) {
    await change(terminal, { theme }, palette);
    await terminal.resize(...size);
    expect(faintText(terminal), `${theme} in ${palette} colours at ${size}`).toEqual([]);
  }
}

async function checkAscii(terminal, { shows }, turn) {
  await terminal.resize(1, 1);
  await change(terminal, { theme: 'dark', ascii: true, color: false });
  terminal.screen.written = '';
  for (const size of sample(MAIN_SIZES, 2, turn)) await checkLayout(terminal, size, shows);
  expect(terminal.screen.written.match(/[^\0-\x7f]/g)).toBeNull();
  expect(terminal.screen.written).not.toMatch(/\x1b\[(\d+;)*([349]\d|10\d)[;m](?!\d+H)/);
}

test('the check of borders sees a crooked one', () => {
  const screen = new Emulator(20, 3);
  screen.write('╭──────────╮\r\n│ 王王王王王│\r\n╰──────────╯');
  expect(crookedBorders({ screen })).toEqual(['row 1, column 11']);
});

const SCREENS = Object.entries(allScreens(SHORT_NAMES)).map(([name, screen], turn) => [name, screen, turn]);

test.each(SCREENS)(
  '%s: fits each size, and can be read in each theme and in ASCII',
  async (name, screen, turn) => {
    const terminal = await reach(screen);
    await checkResizes(terminal, name, screen, turn);
    await checkContrast(terminal, turn);
    await checkAscii(terminal, screen, turn);
  },
);
