import { describe, expect, test } from 'vitest';
import { InputError } from '../../source/engine/errors.ts';
import { range } from '../../source/engine/lists.ts';
import { fileOptionOf } from '../../source/engine/options.ts';
import { gameNamed } from '../../source/games/index.ts';
import { createStore } from '../../source/room/store.ts';
import { tilesFor } from '../../source/ui/screens/class/views/table-grid.ts';
import { fakeClass } from '../support/class.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const DICE = gameNamed('dice');
/** With no colour, small screens have their words as text and not in large letters. */
const PLAIN = { palette: 'none' };

async function openConsole({ students = 8, size = [80, 24], results, ...parts } = {}) {
  const { classroom, clock, enter, hostFor } = fakeClass({ mostConnections: 2000 });
  const guests = range(students).map((index) => enter(NAMES[index] ?? `Student ${index}`));
  const teacher = enter('Teacher', 'teacher');
  const host = hostFor(teacher, { ...PLAIN, ...parts });
  host.inClass.results = results;
  const screen = await Terminal.open({ to: 'menu' }, { size, host });
  const playOut = async () => {
    while (!classroom.lesson.get().round.tables.every((table) => table.isDone())) {
      for (const guest of guests) guest.place.get().table.accessFor(guest).act({ type: 'continue' });
      await clock.advance(3000);
    }
  };
  const vote = (...answers) => {
    for (const [index, answer] of answers.entries()) classroom.lesson.vote(guests[index], answer);
  };
  return { classroom, lesson: classroom.lesson, guests, teacher, screen, playOut, vote };
}

test('one key hides the names on every screen of the console, and shows them again', async () => {
  const { classroom, guests, teacher, screen } = await openConsole({ size: [120, 36] });
  const named = new RegExp(`\\b(${NAMES.join('|')})\\b`);
  const hides = async (shows, ...keys) => {
    await screen.press(...keys);
    await screen.wait(600);
    expect(screen.text).toMatch(shows);
    expect(screen.text).not.toMatch(named);
  };
  classroom.open(guests[0], { game: DICE, options: DICE.usualOptions, seats: 2, players: [] });
  await hides('Names hidden', 'h');
  await hides('Seat 1  Player 1', 'w');
  await screen.press(KEY.esc);
  classroom.seatEveryone(teacher, { game: DICE, options: DICE.usualOptions, seats: 4, games: 1 });
  classroom.leave(guests[1]);
  classroom.enter({ name: 'Bob', role: 'guest', address: '10.0.0.7', dismiss() {} });
  await hides(/Player 2[\s\S]*Student 9 claims to be Student 2/, '3');
  await hides('Student 8', KEY.tab);
  await hides('the address', KEY.esc, 'f');
  await hides(/Player 4[\s\S]*log/, KEY.esc, 'w');
  await screen.press(KEY.esc, 'h');
  expect(screen.text).toMatch(named);
});

test('Space alone runs the lesson, and the footer always says what it does next', async () => {
  const { classroom, lesson, screen, playOut, vote } = await openConsole();
  const next = async (label, step) => {
    expect(screen.footer).toContain(`Space ${label}`);
    expect(screen.text).toContain(`▶${step}`);
    await screen.press(' ');
  };
  await next('ask a question', '1 Join');
  await screen.press(' ');
  vote(0, 0, 0, 1, 2, 0);
  await screen.wait(400);
  expect(screen.text).toContain('of 8 have answered');
  expect(screen.text).not.toContain('votes');
  await next('reveal the answers', '2 Ask');
  expect(screen.text).toMatch(/Yes .* 67% +4 votes/);
  await next('seat everyone', '2 Ask');
  expect(screen.text).toContain('4 games at each of 2 tables');
  await next('seat everyone', '3 Play');
  expect([classroom.get().shown, lesson.get().oddsHidden]).toEqual([undefined, true]);
  expect(screen.text).toContain('2 playing');
  await playOut();
  expect(screen.text).toMatch(/★ \w+ won[\s\S]*2 finished/);
  await next('pool the results', '3 Play');
  expect(screen.text).toContain('Five Dice for 4 · 8 games');
  expect(screen.text).not.toContain('47.0%');
  await next('reveal the exact odds', '4 Pool');
  expect(screen.text).toMatch(/exact 47.0% +exact 25.7%/);
  await next('simulate', '4 Pool');
  await screen.until('100 games');
  await screen.wait(10_000);
  await next('play new rules', '5 Simulate');
  await screen.press(...Array(6).fill(KEY.down), KEY.right);
  await next('seat everyone', '6 Change the rules');
  expect(lesson.rulesFor(DICE)).toEqual({ ending: 'round' });
  await playOut();
  await next('pool the results', '3 Play');
  expect(screen.text).toMatch(/the usual rules +ending round/);
}, 60_000);

test('Space seats everyone after a number is typed, and parts the numbers of a list', async () => {
  const { lesson, screen } = await openConsole();
  await screen.press('6', ...Array(7).fill(KEY.down), '1', ' ', '2');
  expect(screen.text).toContain('1,2_');
  expect(screen.footer).toContain('Enter seat everyone');
  await screen.press(...Array(4).fill(KEY.up), '0', ' ');
  expect(lesson.get().round).toBeUndefined();
  await screen.press('\x7f', '6', '0', ' ');
  expect(lesson.get().round.options).toEqual({ goal: 60, headStart: [1, 2] });
});

test('Esc leads from the simulation back to the lesson', async () => {
  const { screen } = await openConsole();
  await screen.press('4', '5');
  await screen.until('100 games');
  await screen.press(KEY.esc);
  await screen.wait(200);
  expect(screen.text).toContain('▶4 Pool');
});

test('the wall names somebody who has dropped out, before it is their turn', async () => {
  const { classroom, guests, screen } = await openConsole({ students: 4 });
  await screen.press('s', ' ');
  classroom.leave(guests[2]);
  await screen.wait(2000);
  expect(screen.text).toContain(`${guests[2].name} is missing`);
});

test('a new round does not tell the old tables that their players have left', async () => {
  const { lesson, screen } = await openConsole({ students: 4 });
  await screen.press('s', ' ');
  const { room } = lesson.get().round.tables[0].get();
  const notices = [];
  room.subscribe(() => notices.push(room.get().notice));
  await screen.press('s', ' ');
  expect(lesson.get().round.tables[0].get().room).not.toBe(room);
  expect(notices.join()).not.toContain('has left');
});

test('the pool gives the fair share as a figure, which the axis has too', async () => {
  const { screen, playOut } = await openConsole({ students: 4 });
  await screen.press('s', ' ');
  await playOut();
  await screen.press('4');
  expect(screen.text).toMatch(/ 25% ═[\s\S]*fair share 25%/);
});

describe('a question', () => {
  test('can be typed, and a faulty one is refused with its text kept', async () => {
    const { lesson, screen } = await openConsole();
    await screen.press('a', KEY.up, KEY.enter);
    for (const line of ['Best of 3? q b o', 'Tea', 'Tea', '']) await screen.type(`${line}\r`);
    expect(screen.text).toContain('The answer "Tea" is there twice.');
    await screen.press(KEY.up, 's', KEY.enter, KEY.enter);
    expect(lesson.get().question).toEqual({ text: 'Best of 3? q b o', answers: ['Tea', 'Teas'] });
  });

  test('is not revealed by one press too many', async () => {
    const { lesson, screen, vote } = await openConsole();
    await screen.press(' ', ' ');
    vote(1);
    await screen.press(' ', ' ');
    expect(screen.text).toContain('Only 1 of 8 have answered');
    expect(lesson.get().counts).toBeUndefined();
    await screen.press('y');
    expect(lesson.get().counts).toEqual([0, 1, 0]);
  });

  test('in the middle of a round leads back to the games', async () => {
    const { classroom, screen, vote } = await openConsole({ students: 2 });
    await screen.press('s', ' ', 'a', ' ');
    vote(0, 0);
    await screen.press(' ');
    expect(screen.footer).toContain('Space back to the games');
    await screen.press(' ');
    expect(classroom.get().shown).toBeUndefined();
  });
});

test("each screen can go on everybody's, and the class follows from the pool to the lab", async () => {
  const { classroom, lesson, screen } = await openConsole();
  const after = async (...keys) => {
    await screen.press(...keys);
    return classroom.get().shown?.kind;
  };
  await screen.press('s', ' ');
  expect([await after('e'), await after('e'), await after('t'), await after('b'), await after('b')]).toEqual([
    'table',
    undefined,
    'tables',
    'pause',
    undefined,
  ]);
  expect([await after('4', 'e'), await after('5')]).toEqual(['pool', 'lab']);
  expect(lesson.lab.get().report.seats[0].exact).toBeUndefined();
  await screen.press('o');
  expect(lesson.lab.get().report.seats[0].exact).toBeCloseTo(0.47);
  expect([await after('4'), await after('e')]).toEqual(['pool', undefined]);
});

test('the rules tried in the lab are the ones offered to the class', async () => {
  const { lesson, screen } = await openConsole();
  await screen.press('5', 'r', KEY.down, KEY.left, ' ', ' ');
  expect(lesson.get().round.options).toEqual({ goal: 90 });
});

test('a deck comes from a file, and a file that cannot be read is named', async () => {
  const readOption = async (path, option, options) => {
    if (path !== 'short.toml') throw new InputError(`cannot read ${path}.`);
    return option.read('[race]\ngoal = 300', path, options);
  };
  const { lesson, screen } = await openConsole({ files: { readOption } });
  await screen.press('6');
  await screen.until('Road Race', () => screen.press(KEY.left));
  await screen.press('d', KEY.enter);
  await screen.wait(50);
  expect(screen.text).toContain(`Cannot read ${fileOptionOf(gameNamed('race')).usualFile}.`);
  await screen.type('short.toml\r');
  await screen.until('Road Race, own deck');
  await screen.press('g');
  expect(lesson.rulesFor(gameNamed('race')).deck.race.goal).toBe(300);
  expect(lesson.get().round).toBeUndefined();
});

test('seating an empty room is refused, and changes nothing', async () => {
  const { lesson, screen } = await openConsole({ students: 0 });
  await screen.press('s', ' ');
  expect(screen.text).toContain('Nobody has joined yet.');
  expect([lesson.get().oddsHidden, lesson.get().rules.size]).toEqual([false, 0]);
});

test("the folder of the class's files is named, and trouble with it stays in sight until it ends", async () => {
  const trouble = createStore(undefined);
  const { screen } = await openConsole({ results: { path: `/${'deep/'.repeat(30)}monday`, trouble } });
  expect(screen.text).toMatch(/The class's files: ….*deep\/monday/);
  trouble.set('the disk is full');
  await screen.press('3');
  expect(screen.text).toContain('not being saved: the disk is full.');
  await screen.press('b');
  expect(screen.header).toContain('FILES NOT SAVED');
  trouble.set(undefined);
  await screen.wait(0);
  expect(screen.header).not.toContain('SAVED');
});

test.each([
  ['the help', '?', KEY.esc],
  ['the people', KEY.tab, KEY.tab],
  ['a question about closing', 'x', 'n'],
  ['a new table', 'n', KEY.esc],
  ['a visit', 'w', KEY.esc],
])('the step and the selected table outlast %s', async (_, there, back) => {
  const { classroom, screen } = await openConsole();
  await screen.press('s', ' ', KEY.right, there, back);
  expect(screen.text).toContain('▶3 Play');
  expect(screen.text).toContain(`Table ${classroom.get().tables[1].code}`);
});

describe('the wall', () => {
  test('names who keeps a table waiting', async () => {
    const { classroom, guests, screen } = await openConsole();
    await screen.press('s', ' ');
    classroom.leave(guests[4]);
    await screen.wait(61_000);
    expect(screen.text).toMatch(/! waits for Ann.*! Ed is missing/);
  });

  test('leaves out the games of an earlier round, and usual rules are not announced as new', async () => {
    const { classroom, lesson, screen } = await openConsole();
    await screen.press('s', ' ', 's', ' ');
    expect([classroom.get().tables.length, lesson.get().rules.size]).toEqual([4, 0]);
    expect(screen.text).toMatch(/ 2 playing *\n/);
    await screen.press('s', 'x');
    expect(screen.text).toContain('4 left');
  });

  test('has all the tables of 1,000 people on a projector, and each within reach on a small screen', async () => {
    const { classroom, screen } = await openConsole({ students: 1000, size: [120, 34] });
    await screen.press('s', ' ');
    const codes = classroom.get().tables.map(({ code }) => code);
    const { text } = screen;
    expect([codes.length, codes.filter((code) => !text.includes(code))]).toEqual([250, []]);
    await screen.resize(60, 18);
    await screen.press(...Array(25).fill(KEY.down));
    expect(screen.text).toContain(`▶${codes.at(-1)}`);
  }, 60_000);

  test('has tiles that fit, for any number of tables', () => {
    for (const tables of range(250).map((index) => index + 1)) {
      const { across, columns, rows } = tilesFor(tables, 4, { columns: 120, rows: 27 });
      expect([across * columns <= 120, Math.ceil(tables / across) * rows <= 27]).toEqual([true, true]);
    }
  });
});

test.each([0, 1, 2, 3])(
  'hiding the odds clears chart %i of a lab that the teacher has left',
  async (page) => {
    const { lesson, teacher, screen } = await openConsole();
    const exactValues = () => JSON.stringify(lesson.lab.get()).match(/"exact"/g) ?? [];
    await screen.press('5', ...Array(page).fill('\t'), '1');
    const { length } = exactValues();
    expect([lesson.lab.get().page, length > 0]).toEqual([page, true]);
    lesson.hideOdds(teacher, true);
    expect(exactValues()).toEqual([]);
    lesson.hideOdds(teacher, false);
    expect(exactValues()).toHaveLength(length);
  },
);

test.each([
  ['b', 'Whose seat'],
  ['f', 'What if?'],
])('the dialog of %s goes with its game, and does not come back in the next', async (key, dialog) => {
  const { guests, screen } = await openConsole({ students: 4 });
  await screen.press('s', ' ', 'w', key);
  expect(screen.text).toContain(dialog);
  const { table } = guests[0].place.get();
  while (table.get().room.session.phase !== 'over') {
    for (const guest of guests) table.accessFor(guest).act({ type: 'continue' });
    await screen.wait(3000);
  }
  await screen.wait(16_000);
  expect(screen.text).toContain('game 2 of');
});
