import { expect, test } from 'vitest';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { readDeckFile } from '../../source/games/race/deck/read.ts';
import { race } from '../../source/games/race/index.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

test("the race's help has the deck's own figures and cards", async () => {
  const text =
    '[race]\ngoal = 300\n[weights]\n"gas can" = 0\n[[card]]\nname = "nail"\ntarget = "opponent"\nadd = { mpg = -2 }';
  const deck = readDeckFile(text, 'deck', race.usualOptions);
  const terminal = await Terminal.open(playing('race', ['Ann', 'Bob'], { deck }), { size: [100, 40] });
  await terminal.press('?');
  expect(terminal.text).toMatch(
    /over 300 miles[\s\S]*chances in 39[\s\S]*nail +1 {2}the opponent: 2 mpg less/,
  );
  expect(terminal.text).not.toMatch(/1000|gas can/);
});

test('Mille Bornes for four has a longer trip, partners and no extension', () => {
  const [two, four] = [2, 4].map((seats) => JSON.stringify(mille.guide({ seats })));
  expect(two).toMatch(/exactly 700 miles.*xtension/);
  expect([/exactly 1000 miles.*Partners/.test(four), /700|xtension/.test(four)]).toEqual([true, false]);
});
