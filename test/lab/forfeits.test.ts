import { expect, test } from 'vitest';
import { Forfeits } from '../../source/tournament/forfeits.ts';

const crash = (error, line) => [`it crashed (${error})`, [`  File "my.py", line ${line}, in rate`, error]];
const printed = (text) => [`it printed "${text}" on standard output`, []];
const answered = (most) => [`it answered "0", but the moves are numbered from 1 to ${most}`, []];

test.each([
  [[crash("KeyError: 'Stop'", 7), crash("KeyError: 'Roll'", 7)], [2]],
  [
    [crash('IndexError', 7), crash('IndexError', 9), crash('IndexError', 9)],
    [2, 1],
  ],
  [
    [crash('IndexError', 7), crash('KeyError', 7)],
    [1, 1],
  ],
  [
    [crash('exit status 11', 7), crash('exit status 12', 7)],
    [1, 1],
  ],
  [
    [printed('["25"]'), printed('["Roll"]'), answered(3), answered(7), answered(12)],
    [3, 2],
  ],
])('%j are counted as %j, with the same example in any order', (faults, counts) => {
  const causesOf = (games) => {
    const forfeits = new Forfeits();
    for (const [deal, [cause, errors]] of games)
      forfeits.add({ pair: [0, 1], deal }, { seat: 1, cause, errors });
    return forfeits.of(1);
  };
  const games = [...faults.entries()];
  expect(causesOf(games).map(({ games }) => games)).toEqual(counts);
  expect(causesOf(games.toReversed())).toEqual(causesOf(games));
});
