import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { fullName } from '../../source/engine/marks.ts';
import { exercise } from '../../source/games/dice/check/runs.ts';
import { markFor } from '../../source/homework/feedback.ts';
import { feedbackNames } from '../../source/homework/mark-files.ts';
import { tryProgram } from '../../source/homework/trial.ts';
import { brokenAtSpaces } from '../../source/presentation/fit.ts';
import { TRIES_ALL } from '../support/sample.ts';

const DONE = { status: 0, signal: null };
const SEEDS = range(TRIES_ALL ? 200 : 3);

function generator(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** What a solution prints, with no process. */
function game(names, seed, { goal = 100, die = (chance) => 1 + Math.floor(6 * chance()) } = {}) {
  const chance = generator(seed);
  const scores = names.map(() => 0);
  const board = () => `${names.map((name, seat) => `Scores: ${name} ${scores[seat]}`).join('   ')}\n`;
  let output = board();
  for (let seat = 0; ; seat = (seat + 1) % names.length) {
    const dice = range(5)
      .map(() => die(chance))
      .sort();
    const points =
      Math.round(dice.reduce((a, b) => a + b) / 5) + dice[2] + Math.ceil((dice[0] + dice[4]) / 2);
    scores[seat] += points;
    output += `${names[seat]}, you rolled ${dice.join(' ')} - that's ${points} points\n${board()}`;
    if (scores[seat] >= goal) return `${output}The winner is ${names[seat]}\n`;
  }
}

const namesIn = (input) => input.split('\n').slice(0, 4);

/** `run` gives what differs from a right program's run. */
async function markOf(run) {
  async function* runner(input) {
    for (let number = 0; ; number++) {
      const output = game(namesIn(input), number);
      yield { output, errors: [], end: DONE, ...run({ input, number, output, names: namesIn(input) }) };
    }
  }
  const student = { name: 'Ann', id: '1', isLate: false };
  return markFor(student, await tryProgram(runner, exercise), { title: 'Dice', exercise, fullPoints: 20 });
}

test.each(SEEDS)('"over 100" is caught, and a right program is not: %i', async (seed) => {
  const withGoal = (goal) =>
    markOf(({ names, number }) => ({ output: game(names, 1000 * seed + number, { goal }) }));
  expect(await withGoal(100)).toMatchObject({
    status: 'right',
    points: 20,
    message: expect.stringMatching(/^No mistake in \d+ games.$/),
  });
  const wrong = await withGoal(101);
  expect(wrong).toMatchObject({
    status: 'wrong',
    points: 17,
    message: expect.stringContaining('"over 100"'),
  });
  expect(wrong.feedback.join('\n')).toMatch(/ 100\b.*\n {2}> +\d+ \| \w+, you rolled/);
});

test.each(SEEDS)('a mistake in every game does not hide a rare one: %i', async (seed) => {
  const { mistakes, points, feedback, message } = await markOf(({ names, number }) => ({
    output: game(names, 1000 * seed + number, { goal: 101 }).replace(
      /rolled (\d) (\d) (\d) (\d) (\d)/g,
      'rolled $5 $4 $3 $2 $1',
    ),
  }));
  expect([mistakes.map(({ kind }) => kind).sort(), points]).toEqual([['ending', 'order'], 15]);
  expect(message.split(' | ')).toHaveLength(2);
  expect(feedback.join('\n')).toMatch(/ 100\b.*\n {2}> +\d+ \| \w+, you rolled/);
});

test('dice that one game cannot convict are judged over all the runs', async () => {
  const die = (chance) => (chance() < 0.15 ? 1 : 1 + Math.floor(6 * chance()));
  expect(exercise.check(game(['A', 'B', 'C', 'D'], 0, { die })).mistakes).toEqual([]);
  const { mistakes } = await markOf(({ names, number }) => ({ output: game(names, number, { die }) }));
  expect(mistakes).toMatchObject([{ kind: 'die' }]);
});

test('a fixed generator is judged on its one game, and pointed out', async () => {
  expect(await markOf(({ names }) => ({ output: game(names, 7) }))).toMatchObject({
    status: 'right',
    points: 20,
    notice: expect.stringContaining('fixed seed'),
  });
});

const thrown = (...errors) => ({ errors, end: { status: 1, signal: null } });
test.each([
  ["ModuleNotFoundError: No module named 'colorama'", 'colorama'],
  ["Error: Cannot find module 'prompt-sync'", 'prompt-sync'],
])('a module that this machine lacks is left to the teacher: %s', async (error, name) => {
  expect(await markOf(() => ({ output: '', ...thrown(error) }))).toMatchObject({
    status: 'unchecked',
    points: undefined,
    message: expect.stringContaining(`needs the module "${name}"`),
  });
});

const EOF_ERROR = thrown('EOFError: EOF when reading a line');

test.each([
  ['for ever', { output: 'Type r to roll: '.repeat(500), end: 'flood' }],
  ['until the input ends', { output: 'Type r to roll: '.repeat(500), ...EOF_ERROR }],
  [
    'through a Scanner',
    {
      output: 'Welcome\nType r to roll: ',
      ...thrown('java.util.NoSuchElementException', 'at java.base/java.util.Scanner.throwFor'),
    },
  ],
])('a program that asks %s before any roll is left to the teacher', async (_, run) => {
  const { status, points, faults, message, feedback } = await markOf(() => run);
  expect([status, points, faults]).toEqual(['unchecked', undefined, []]);
  expect(message).toMatch(/waits for more input.*"Type r to roll:"/);
  expect(feedback.join('\n')).not.toMatch(/never ends|crashed/);
});

test.each([
  [
    'has names built in',
    () => ({ output: game(['John', 'Paul', 'George', 'Ringo'], 1) }),
    'wrong',
    'none of them',
  ],
  ['seats two', ({ names }) => ({ output: game(names.slice(0, 2), 1) }), 'wrong', 'without Chloe and Dario'],
  ['has an odd exit status', () => ({ end: { status: 14, signal: null } }), 'right', 'No mistake'],
  [
    'dies silently at the end',
    () => ({ end: { status: null, signal: 'SIGSEGV' } }),
    'crashed',
    'segmentation',
  ],
  [
    'crashes in a later run',
    ({ number }) => number === 1 && { end: { status: null, signal: 'SIGFPE' } },
    'crashed',
    'by zero',
  ],
  [
    'fails with no game',
    () => ({ output: '', end: { status: 3, signal: null } }),
    'crashed',
    'exit status 3',
  ],
  ['prints no game', () => ({ output: 'Hello\n' }), 'unchecked', 'no game'],
  ['spins', () => ({ output: '', end: 'busy' }), 'endless', 'stuck in a loop'],
  ['loops aloud', () => ({ output: 'Rolling again\n'.repeat(500), end: 'flood' }), 'endless', 'the limit'],
  [
    'asks for ever after its rolls',
    ({ output }) => ({ output: output + 'Type r to roll: '.repeat(500), end: 'flood' }),
    'endless',
    'more input',
  ],
  [
    'takes from an empty list',
    () => ({ ...thrown('java.util.NoSuchElementException', 'at java.util.LinkedList.pop'), output: '' }),
    'crashed',
    'NoSuchElement',
  ],
  [
    'plays again, with no names, unless it is told no',
    ({ input, output }) =>
      !input.includes('\nn\n') && { output: `${output}Name?\n${game(['', '', '', ''], 9)}` },
    'format',
    'play again',
  ],
  ['asks after its game', () => EOF_ERROR, 'format', 'more input'],
  ['asks to play again', ({ input }) => !input.includes('\nn\n') && { end: 'flood' }, 'format', 'play again'],
  [
    'asks how many play',
    ({ input, number }) =>
      input.startsWith('4\n') ? { output: game(namesIn(input.slice(2)), number) } : { output: '' },
    'format',
    'number of players',
  ],
])('a program that %s', async (_, run, status, said) => {
  expect(await markOf(run)).toMatchObject({ status, message: expect.stringContaining(said) });
});

test('other wording is set beside a pattern, and not beside another name', async () => {
  const { feedback } = await markOf(({ output }) => ({ output: `${output.trimEnd()}!\n` }));
  expect(feedback.join('\n')).toContain('"The winner is NAME", and punctuation counts.');
});

test.each([
  ['  what():  vector::_M_range_check: __n (which is 4) >= this->size() (which is 4)', 'an index outside'],
  ['Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 4', 'an index outside'],
  ['IndexError: list index out of range', 'an index outside'],
  ['Exception in thread "main" java.lang.ArithmeticException: / by zero', 'a division by zero'],
  ['ZeroDivisionError: integer modulo by zero', 'a division by zero'],
  ["KeyError: 'Amara'", 'KeyError'],
])('the cause of "%s" is plain', async (error, cause) => {
  const { message, feedback } = await markOf(() => thrown(error));
  expect(message).toContain(`crashed (${cause}`);
  expect(feedback.join('\n')).toContain(error);
});

test('rolls that repeat are shown, and put down to seeding', async () => {
  const { message } = await markOf(({ names }) => {
    let dice = 0;
    return { output: game(names, 0, { die: () => [1, 2, 2, 4, 6][dice++ % 5] }) };
  });
  expect(message).toMatch(/Lines 2 and 4 both have 1 2 2 4 6\..*seeded more than once/);
});

test('only namesakes are shown with their ids', () => {
  const students = ['Ann', 'Bo', 'ann'].map((name, at) => ({ name, id: String(at) }));
  expect(students.map((student) => fullName({ students }, student))).toEqual(['Ann (0)', 'Bo', 'ann (2)']);
});

test('the summary breaks between words, and leaves a path whole', () => {
  expect(brokenAtSpaces('They are in week-eight/marks.csv now', 8)).toBe(
    'They are\nin\nweek-eight/marks.csv\nnow',
  );
});

test('feedback files have safe and distinct names', () => {
  const students = [
    ['Ann', '1'],
    ['ann', '2'],
    ['Bo', ''],
    ['Bo', ''],
    ['Bo 2', ''],
    ['../x', ''],
    ['Con', ''],
    ['Zoë', '3'],
  ];
  expect(feedbackNames(students.map(([name, id]) => ({ name, id })))).toEqual(
    ['Ann (1)', 'ann (2)', 'Bo', 'Bo 2', 'Bo 2 2', '_._x', 'Con_', 'Zoë'].map((name) => `${name}.txt`),
  );
});

test("the manual's table of costs is the exercise's", () => {
  const rows = [
    ...readFileSync('docs/homework.md', 'utf8').matchAll(/^\| `([\w-]+)` \| (.*) \| (\d+)% \|/gm),
  ];
  expect(rows.map(([, kind, title, percent]) => ({ kind, title, percent: Number(percent) }))).toEqual(
    exercise.costs,
  );
});
