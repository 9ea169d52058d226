import { afterEach, expect, it, vi } from 'vitest';
import { race } from '../../source/games/race/index.ts';
import { LocalFiles } from '../../source/storage/local/local-files.ts';
import { newHome } from '../support/command.ts';
import { planFor } from '../support/hosts.ts';
import { playedUntil, roomWith, step } from '../support/sessions.ts';

const written = vi.hoisted(() => ({ bytes: 0, last: '' }));

vi.mock('../../source/storage/replace.ts', async (real) => ({
  ...(await real()),
  replaceFile: async (_, text) => Object.assign(written, { bytes: written.bytes + text.length, last: text }),
}));

afterEach(() => void vi.useRealTimers());

const deck = { ...race.usualOptions.deck, race: { goal: 1_000_000, stop_at_start_line: false } };
const PLAN = { ...planFor('race', ['A', 'B'], { seed: 1 }), options: { ...race.usualOptions, deck } };
const savedTurn = () => JSON.parse(written.last).cursor;

/** Plays 1,000 more turns of a race, one to a millisecond, and waits for the disk as a choice does. */
async function playOnFrom(length) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const home = newHome();
  const files = new LocalFiles(home.path('state'), false, expect.unreachable);
  files.saveNextTo(home.path('g.json'));
  const room = roomWith(playedUntil(PLAN, ({ number }) => number === length).session);
  const saver = files.keep(room);
  await saver.secure();
  written.bytes = 0;
  for (let turn = 0; turn < 1000; turn++) {
    room.set(step(room.session));
    vi.advanceTimersByTime(1);
    await saver.catchUp();
  }
  return { files, saver, room };
}

it.each([5000, 20_000])('saving writes no more from turn %i on than a megabyte a second', async (length) => {
  await playOnFrom(length);
  expect(written.bytes).toBeLessThanOrEqual(1_000_000);
  expect(written.bytes).toBeGreaterThan(0);
});

it('a game of the usual length is saved at every turn', async () => {
  await playOnFrom(10);
  expect(savedTurn()).toBe(1010);
});

it('a save that was put off is made soon, and at once at the end', async () => {
  const { files, saver, room } = await playOnFrom(5000);
  vi.advanceTimersByTime(1000);
  await saver.catchUp();
  expect(savedTurn()).toBe(6000);
  room.set(step(room.session));
  await files.close();
  expect(savedTurn()).toBe(6001);
});
