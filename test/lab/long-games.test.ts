import { expect, test } from 'vitest';
import { race } from '../../source/games/race/index.ts';
import { simulate } from '../../source/lab/simulate.ts';
import { OWN_CLOCK } from '../../source/system/clock.ts';
import { followPlainly } from '../../source/text/follow.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

const { deck } = race.usualOptions;
const endlessRace = () =>
  playing('race', ['Ann', 'Bob'], { deck: { ...deck, race: { ...deck.race, goal: 1_000_000 } } });

/** Plays one game in earnest, and counts every other as the same. It refuses hours of work. */
function quickWorkers() {
  let [one, games] = [undefined, 0];
  const simulateAlike = async (batch) => {
    one ??= await simulate({ ...batch, count: 1 });
    games += batch.count;
    if (games > 300) throw new Error('too many games');
    return { ...one, games: batch.count, lengths: { [Object.keys(one.lengths)[0]]: batch.count } };
  };
  return { threads: 1, simulate: simulateAlike };
}

test('the odds panel of a race that nobody can finish says so', async () => {
  const terminal = await Terminal.open(endlessRace(), { workers: quickWorkers() });
  await terminal.press('o');
  expect(terminal.text).toContain('100% reach the turn limit with no winner');
});

test('before its first figures, the panel says that it is working', async () => {
  const workers = { threads: 1, simulate: () => new Promise(() => {}) };
  const terminal = await Terminal.open(endlessRace(), { workers });
  await terminal.press('o');
  expect(terminal.text).toContain('Simulating games');
});

test('plain output says that it is working, and then why nobody wins', async () => {
  const [keys, said] = [['o', 'q'], []];
  const say = async (text) => void said.push(text);
  const console = { write: say, note: say, readKey: async () => keys.shift(), interactive: true };
  await followPlainly(endlessRace(), {}, { console, clock: OWN_CLOCK, workers: quickWorkers() });
  expect(said.join('\n')).toMatch(
    /games are long.*Ann: 0.0%.*Of 200 simulated games, 100% reach the turn limit/s,
  );
});
