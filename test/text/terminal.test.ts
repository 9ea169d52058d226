import { expect, it } from 'vitest';
import { openSession } from '../../source/engine/session.ts';
import { dice } from '../../source/games/dice/index.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { OWN_CLOCK } from '../../source/system/clock.ts';
import { followPlainly } from '../../source/text/follow.ts';
import { matchOf } from '../support/matches.ts';
import { SAME_THREAD } from '../support/same-thread.ts';

/** All that a terminal shows of a game. `typed` lists the keys or lines, or gives each for the screen so far. */
async function screenOf(match, typed) {
  let screen = '';
  const read = async () => (Array.isArray(typed) ? typed.shift() : typed(screen));
  const console = {
    write: async (text) => (screen += text),
    note: (text) => (screen += `${text}\n`),
    readLine: read,
    readKey: read,
    echoes: true,
    interactive: true,
    rows: 24,
  };
  await followPlainly(
    { to: 'game', session: openSession(match) },
    {},
    { console, clock: OWN_CLOCK, workers: SAME_THREAD },
  );
  return screen;
}

it('waits for a key at each turn, and obeys the keys of the full screen', async () => {
  const screen = await screenOf(matchOf(dice, { seats: 2, script: '11111\n22222' }), [
    'o',
    ' ',
    ' ',
    'u',
    'f',
    '66666',
    'q',
  ]);
  expect(screen).toContain('Ann: 69.2% to win');
  expect(screen.match(/\d+(?= points)|Going back|What if/g)).toEqual([
    '3',
    '6',
    'Going back',
    '3',
    'What if',
    '18',
  ]);
});

it('plays on by itself with autoplay', async () => {
  expect(await screenOf(matchOf(dice), ['a'])).toMatch(/The winner is \w+\n$/);
});

it("scrolls one person's cards away, and shows the next only for their own key", async () => {
  const before = await screenOf(matchOf(mille), ['v', '1', '1', '', 'q']);
  const [seen, after] = before.split('\n'.repeat(24));
  expect(seen).toContain('Ann holds');
  expect(after).toMatch(/Ann (plays|discards|gives).*Pass the keyboard to Bob/s);
  expect(before.split('\n'.repeat(24))).toHaveLength(2);
  expect(after).not.toContain('holds');
  expect(await screenOf(matchOf(mille), ['v', '1', 'v', 'q'])).toContain('Bob holds');
});

it('says that a score sheet waits for a key', async () => {
  const players = ['Turbo', 'Axle'].map((name) => ({ name, bot: 'easy' }));
  expect(await screenOf(matchOf(mille, { players }), ['q'])).toMatch(
    /Totals: .*\n\nPress a key for the next hand\.\n$/,
  );
});

it.each([
  ['n', 'The turns are kept.'],
  ['y', 'What if?'],
])('asks before it drops many turns, and takes %s for an answer', async (answer, said) => {
  const screen = await screenOf(matchOf(dice, { seats: 2 }), [...'   uuuf', '66666', answer, 'q']);
  expect(screen).toContain(`This drops the 3 turns that lie ahead. Go on? y or n => ${said}`);
});

it('skips the hand-overs while the hands are open', async () => {
  const open = await screenOf(matchOf(mille), ['e', '1', 'q']);
  expect(open).toMatch(/e opens the hands.*Ann holds.*Bob holds/s);
  expect(open).not.toContain('Pass the keyboard to Bob');
});

it('covers the cards as soon as the hands are hidden again', async () => {
  const screen = await screenOf(matchOf(mille), ['e', 'e', 'k', 'v', 'q']);
  const hidden = screen.split('The hands are hidden.')[1];
  expect(hidden).not.toContain('yours included');
  expect(hidden).toMatch(/^\n{24}.*Pass the keyboard to Ann.*Ann holds/s);
});

it('hands over after a score sheet, which everybody reads, even to the person who moved last', async () => {
  const answer = (screen) => (screen.includes('Hand 2:') ? 'q' : screen.endsWith('Enter => ') ? 'v' : '1');
  const screens = await Promise.all([1, 2, 3, 4].map((seed) => screenOf(matchOf(mille, { seed }), answer)));
  const bobMovedLast = screens.filter(
    (screen) =>
      screen
        .split('Hand 1 is over')[0]
        .match(/\w+(?= holds)/g)
        .at(-1) === 'Bob',
  );
  expect(bobMovedLast).not.toEqual([]);
  for (const screen of bobMovedLast) {
    expect(screen.split('Hand 2:')[1]).not.toContain('holds');
    expect(screen).toMatch(/Pass the keyboard to Bob[^\n]*$/);
  }
});

it("lists the cards seen, and none of another's hand", async () => {
  const screen = await screenOf(matchOf(mille, { script: 'Flat Tire\nAccident\nFlat Tire' }), [
    'v',
    'k',
    'q',
  ]);
  expect(screen).toContain('7 of 101 cards seen since the deal, yours included:');
  expect(screen).toContain('Flat Tire 2 of 2, Accident 0 of 2');
});
