import { expect, test } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { fakeClass } from '../support/class.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

test.each([
  [false, 'Sprocket (bot)'],
  [true, 'Sprocket (normal)'],
])('with choices %s, a computer in the race is %s', async (hand, label) => {
  const terminal = await Terminal.open(playing('race', ['Ann', 'bot'], { hand }));
  expect(terminal.text).toContain(label);
});

test('a long warning is shown whole, and goes with the next key', async () => {
  const terminal = await Terminal.open(playing('race', ['Ann', 'Bob']), { size: [60, 18] });
  const { text, footer } = terminal;
  const warning = `This warning goes ${'on and '.repeat(15)}on to its end.`;
  terminal.host.warning.set(warning);
  await terminal.wait(100);
  expect(terminal.text.replace(/\s+/g, ' ')).toContain(warning);
  expect(terminal.footer).toBe(footer);
  await terminal.press('\x1b[B');
  expect(terminal.text).toBe(text);
});

test.each([
  ['race', /900 +1000/],
  ['dice', /(╭─+╮ +){4}/],
  ['mille', /Flat Tire.*Spare Tire/],
])('the set-up of %s has a picture only where there is room', async (id, picture) => {
  const terminal = await Terminal.open(playing(id, [], { seats: 2 }), { size: [200, 50], palette: 'none' });
  expect(terminal.text).toMatch(picture);
  await terminal.resize(60, 18);
  expect(terminal.text).toContain('Who plays?');
  expect(terminal.text).not.toMatch(picture);
});

test("a student's footer offers the odds only while the teacher shows them", async () => {
  const { classroom, enter, hostFor } = fakeClass();
  const [ann, teacher] = [enter('Ann'), enter('Teacher', 'teacher')];
  const game = gameNamed('dice');
  classroom.seatEveryone(teacher, { game, options: game.usualOptions, seats: 2, games: 1 });
  const terminal = await Terminal.open({ to: 'menu' }, { host: hostFor(ann) });
  for (const hidden of [true, false]) {
    classroom.lesson.hideOdds(teacher, hidden);
    await terminal.wait(1000);
    expect(terminal.footer.includes('o odds')).toBe(!hidden);
  }
});
