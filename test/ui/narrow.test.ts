import { describe, expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { gameNamed } from '../../source/games/index.ts';
import { headerText } from '../../source/ui/components/header.tsx';
import { fakeClass } from '../support/class.ts';
import { KEY, Terminal } from '../support/terminal.ts';
import { checkLayout } from './layout.ts';
import { reach } from './reach.ts';
import { allScreens, SHORT_NAMES } from './screens.ts';

const PHONE = [40, 20];
const dice = gameNamed('dice');
const SCREENS = allScreens(SHORT_NAMES);
const words = ({ text }) => text.replace(/\s+/g, ' ');

async function inClass(size) {
  const { classroom, enter, hostFor } = fakeClass();
  const [teacher, ann] = [enter('Teacher', 'teacher'), enter('Ann')];
  const open = (member) => Terminal.open({ to: 'menu' }, { host: hostFor(member), size });
  return { classroom, teacher, ann, enter, open };
}

test.each([
  [
    'Five Dice',
    ['game 1 of 3', 'rejoin WHVX-GXZVQD', 'turn 12', 'seed 7'],
    ' Five Dice WHVX-GXZVQD · turn 12',
  ],
  ['Mille Bornes', ['rejoin WHVX-GXZVQD', '88 cards left'], 'rejoin WHVX-GXZVQD · 88 cards left'],
  ['Five Dice', ['watching WHVX', 'turn 12'], ' Five Dice watching WHVX · turn 12'],
  ['Lobby', ['A name that is long'], ' Lobby rejoin LXR-DHZ-XMC'],
])('a narrow header keeps a code and the turn: %s, %j', (title, facts, expected) => {
  const { badge, info } = headerText(title, facts, 'LXR-DHZ-XMC', 40);
  expect(badge + info).toBe(expected);
});

test('a long warning can be read whole', async () => {
  const terminal = await reach(SCREENS.lobby, {}, 256, PHONE);
  const warning = `${'All of this must be read. '.repeat(8)}The end.`;
  terminal.host.warning.set(warning);
  await checkLayout(terminal, PHONE, 'The end.');
  expect(words(terminal)).toContain(warning);
});

test('the longest question fits, and a taller phone has all of it', async () => {
  const { classroom, teacher, ann, open } = await inClass(PHONE);
  const text = 'Is it so? '.repeat(16).trim();
  const answers = range(6).map((answer) => `${'yes, or no, '.repeat(4)}or maybe ${answer}`);
  const terminal = await open(ann);
  classroom.lesson.ask(teacher, { text, answers });
  await terminal.wait(500);
  await checkLayout(terminal, PHONE, /6 +yes/);
  expect(words(terminal)).toContain(text);
  classroom.lesson.reveal(teacher);
  await terminal.wait(500);
  await checkLayout(terminal, PHONE, /6 +yes.*\n.*0 votes/);
  await checkLayout(terminal, [45, 30], 'or maybe 5');
  expect(terminal.text).not.toContain('…');
});

test('the arrows turn the cards of the record', async () => {
  const terminal = await reach(SCREENS['an empty record']);
  await terminal.resize(...PHONE);
  await terminal.press(KEY.left);
  await checkLayout(terminal, PHONE, /Mille Bornes[\s\S]*Best hand/);
});

test('the console takes no keys while it is too narrow', async () => {
  const terminal = await reach(SCREENS['teacher: typing a question']);
  await terminal.resize(...PHONE);
  await terminal.press(...'zzz');
  await terminal.resize(80, 24);
  expect(terminal.text).toContain('Your own question');
  expect(terminal.text).not.toContain('zzz');
});

describe.each([[PHONE], [[80, 24]]])('the lobby at %j', (size) => {
  test('has the lesson first, and Enter leads into its round', async () => {
    const { classroom, teacher, ann, enter, open } = await inClass(size);
    const terminal = await open(ann);
    expect(terminal.text).not.toContain('lesson');
    classroom.lesson.ask(teacher, { text: 'Fair?', answers: ['Yes', 'No'] });
    classroom.show(teacher, undefined);
    await terminal.until(/The lesson is on\.[\s\S]*Start a game/);

    classroom.seatEveryone(teacher, { game: dice, options: dice.usualOptions, seats: 3, games: 1 });
    const [table] = classroom.lesson.get().round.tables;
    await terminal.until('turn 0');
    await terminal.press(KEY.esc);
    await terminal.until(/▶ +Back to your seat[\s\S]*Start a game/);
    await terminal.press(KEY.enter);
    expect(table.seatOf(ann)).toBe(0);

    const bob = enter('Bob');
    const late = await open(bob);
    await late.until(/▶ +Join the round/);
    await late.press(KEY.enter);
    expect(table.seatOf(bob)).toBe(1);
  });
});
