import { expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { fakeHost, planFor, playing } from '../support/hosts.ts';
import { sample } from '../support/sample.ts';
import { playedUntil } from '../support/sessions.ts';
import { Terminal } from '../support/terminal.ts';
import { checkLayout } from './layout.ts';
import { reach } from './reach.ts';
import { allScreens, SHORT_NAMES } from './screens.ts';

const PHONE = [40, 20];
const SCREENS = allScreens(SHORT_NAMES);
const LONG_NAMES = ['Alexandria Jones', '王小明'.repeat(4), 'Bartholomew', 'Dominique', 'Evangeline', 'Flo'];

function onPhone(name, settings) {
  return reach({ ...SCREENS[name], shows: SCREENS[name].narrow }, settings, 256, PHONE);
}

test.each([
  ['race for 2: under way', [/Ann ─+╮╭─ ▶ Bob/, /1 gal.*2 gal/, /\[R\].*\[F\]/, / Bob +\*{11}-{14}\S/]],
  ['race with a hand', [/260 points.*600 points/, /\[1\] move 100 miles/, /7 {2}roll/, 'already full.']],
  ['dice for 8: under way', ['Hal rolled 2 4 4 5 5: 12 points', /median 4 .* = +12/, /Hal .* 20\n/]],
  ['house rules, a roll', [/2 +3 +4 +5 +5 +5 +6 +6/, 'Last round!']],
  ['dice for 8: the winner', [/Flo +109 +9 +12.1 +15/, /Di +86/]],
  ['mille for 6: under way', [/ROLLING.*ROLLING.*ROLLING/, 'Ann+Di 350', 'Bob+Ed 450', 'Cy+Flo 500']],
  ['mille for 6: score sheet', ['Ann+Di Bob+Ed Cy+Flo', /Game so far +975 +625 +1200/]],
  ['mille for 6: cards seen', [/100 miles +8\/12/, 'Puncture-Proof 0/1']],
  ['mille: target', [/1 Bob.*2 Cy/]],
  ['mille: extension', ['Extend the trip', 'each rival gets 200.', 'Gasoline', /y extend.*n finish/]],
  ['mille for 6: a hint', ['[4] 100 miles', 'Hint: play 100 miles', 'close to call.']],
])('at 40x20, %s says all that a player needs', async (name, texts) => {
  const terminal = await onPhone(name);
  const text = terminal.screen.lines.map((line) => line.trimEnd()).join('\n');
  for (const each of texts) expect(text).toMatch(each);
});

test('a third of 40 columns holds a hazard, its cure, a limit and three safeties', async () => {
  const { session } = playedUntil(planFor('mille', ['Ann', 'Bob', 'Cy']), () => true);
  const { sides } = session.history.now.state;
  const safeties = ['Right of Way', 'Extra Tank', 'Driving Ace'];
  sides[0] = { ...sides[0], safeties, battle: 'Flat Tire', limited: true };
  const terminal = await Terminal.open({ to: 'game', session }, { size: PHONE });
  for (const text of ['│ FLAT TIRE │', /│Spare +\(50\)│/, /│Wa +Ta +Ac *│/])
    expect(terminal.text).toMatch(text);
});

const GAMES = [
  ['race', 2, {}],
  ['race', 2, { hand: true, extras: true, score: true }],
  ['dice', 8, { dice: 8 }],
  ...[2, 3, 4, 6].map((seats) => ['mille', seats, {}]),
];

test.each(GAMES)('%s for %i %j fits while it moves', async (id, seats, options) => {
  const host = fakeHost();
  const terminal = await Terminal.open(playing(id, Array(seats).fill('bot:easy'), options), {
    host,
    size: PHONE,
  });
  for (const _ of sample(range(40), 3, 0)) {
    await terminal.press(' ');
    for (const ms of [200, 300]) {
      await terminal.wait(ms);
      expect(terminal.screen.lines.at(-1), terminal.text).toMatch(/quit|Esc|help/);
    }
    await terminal.wait(3000);
    await checkLayout(terminal, PHONE, /\S/);
  }
});

const SIZES = [40, 41, 44, 48, 53, 59].flatMap((columns) =>
  [20, 21, 23, 26, 31, 40].map((rows) => [columns, rows]),
);
const LONG = Object.entries(allScreens(LONG_NAMES.concat('Gus', 'Hal')))
  .filter(
    ([name, { narrow }]) =>
      narrow && /^(race|mille|dice).*(under way|hand|sheet|winner|hint|coup|a turn)$/.test(name),
  )
  .map(([name, screen], turn) => [name, screen, turn]);

test.each(sample(LONG, 6, 1))('%s: fits narrow sizes with long names', async (_, screen, turn) => {
  const terminal = await reach(screen, { color: turn % 2 === 0 });
  for (const size of sample(SIZES, 3, turn)) await checkLayout(terminal, size, /\S/);
});
