import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { UNMARKED } from '../../source/classroom/seating.ts';
import { privateRandom } from '../../source/engine/chance.ts';
import { fileOptionOf } from '../../source/engine/options.ts';
import { isFinished, writeRecord } from '../../source/engine/record.ts';
import { race } from '../../source/games/race/index.ts';
import { createStore } from '../../source/room/store.ts';
import { LocalFiles } from '../../source/storage/local/local-files.ts';
import { openRecord } from '../../source/storage/local/record-file.ts';
import { SettingsFile } from '../../source/storage/local/settings-file.ts';
import { fileWriter } from '../../source/storage/server/file-writer.ts';
import { hostKeyIn } from '../../source/storage/server/host-key.ts';
import { readTable } from '../../source/storage/server/table-file.ts';
import { TableFiles } from '../../source/storage/server/table-files.ts';
import { newHome } from '../support/command.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { disk, FAULTS } from '../support/faulty-disk.ts';
import { planFor } from '../support/hosts.ts';
import { fixtureText } from '../support/matches.ts';
import { playedUntil, roomWith, step } from '../support/sessions.ts';

vi.mock('node:fs/promises', async (real) =>
  (await import('../support/faulty-disk.ts')).onFaultyDisk(await real()),
);

const SEEDS = Array.from({ length: Math.ceil(Number(process.env.FUZZ_STEPS ?? 60) / 60) }, (_, seed) => seed);

/** A game before and after one turn: in its middle, and at its end. */
function turnsOf(seed) {
  const random = privateRandom(seed, 0);
  const plan = planFor(['dice', 'race', 'mille'][seed % 3], ['Zoë', 'Bob'], { seed });
  const end = playedUntil(plan).session;
  const at = (number) => playedUntil(plan, (turn) => turn.number === number).session;
  const middle = at(Math.floor(random() * (end.history.now.number - 1)));
  return { random, middle: [middle, step(middle)], last: [at(end.history.now.number - 1), end] };
}

async function kept(home, warn, session, prepare = () => {}) {
  const files = new LocalFiles(home.path('state/milepost'), true, warn);
  await prepare(files);
  const room = roomWith(session);
  const saver = files.keep(room);
  await saver.secure();
  const save = (next) => {
    room.set(next);
    return files.close();
  };
  return { saver, save };
}

const autosaved = (home) =>
  ['unfinished', 'finished'].flatMap((saveFolder) =>
    home.saveFolder(saveFolder).map((name) => home.path('state/milepost', saveFolder, name)),
  );

/** The one automatic save, which the menu must offer unless its game is over. */
async function autosaveIn(home) {
  expect(autosaved(home)).toHaveLength(1);
  const saved = await openRecord(autosaved(home)[0]);
  if (!isFinished(saved)) expect(home.saveFolder('unfinished')).toHaveLength(1);
  return saved;
}

async function autosave(home, warn, old, prepare) {
  const { saver, save } = await kept(home, warn, old, prepare);
  const isSaidSaved = () => saver.resumeCommand() !== undefined;
  return { save, isSaidSaved, found: () => autosaveIn(home) };
}

/** Each stores the old game, and gives the way to save the new one and to read what is then on disk. */
const PLACES = {
  'an automatic save': autosave,
  async 'a resumed game'(home, warn, old) {
    await kept(home, warn, old);
    return autosave(home, warn, old, (files) => files.resume(autosaved(home)[0]));
  },
  async 'a resumed file'(home, warn, old) {
    const path = home.path('game.json');
    await kept(home, warn, old, (files) => files.saveNextTo(path));
    const { saver, save } = await kept(home, warn, old, (files) => files.resume(path));
    const found = async () => {
      const [automatic, named] = [await autosaveIn(home), await openRecord(path)];
      return saver.resumeCommand()?.endsWith('game.json') === false ? automatic : named;
    };
    return { save, isSaidSaved: () => saver.resumeCommand() !== undefined, found };
  },
  async '"save as"'(home, warn, old) {
    const path = home.path('game.json');
    const room = roomWith({ ...old, replay: true });
    const saver = new LocalFiles(home.path('state'), true, warn).keep(room);
    await saver.saveAs(path);
    let said = false;
    const save = (next) => {
      room.set(next);
      return saver.saveAs(path).then(() => (said = true), warn);
    };
    return { save, isSaidSaved: () => said, found: () => openRecord(path) };
  },
  async 'a table'(home, warn, old) {
    const room = roomWith(old);
    const occupants = [{ rejoin: 'BCDF-GHJKLM' }, {}];
    const table = { code: 'BCDF', ...createStore({ room, occupants, marks: UNMARKED }) };
    const files = new TableFiles(home.path('state'), { write: fileWriter(), clock: new FakeClock(), warn });
    files.follow(createStore({ tables: [table] }));
    await files.flush();
    const path = home.path('state/tables/BCDF.json');
    let said = false;
    const save = async (next) => {
      room.set(next);
      said = await files.close();
    };
    // A finished table has no file.
    const found = async () =>
      !existsSync(path) && isFinished(room.session) ? room.session : (await readTable(path)).session;
    return { save, isSaidSaved: () => said, found };
  },
};

/** Runs a trial for each kind of fault at each call, until a save gets through before its fault comes. */
async function atEveryPoint(random, trial) {
  for (const kind of FAULTS) {
    for (let at = 0, struck = true; struck; at++) {
      const home = newHome();
      const fault = { kind, at, share: random() };
      const underFault = async (save) => {
        disk.plan(fault);
        await save();
        struck = disk.struck;
        disk.plan(undefined);
      };
      await trial(home, underFault, JSON.stringify(fault));
      if (at === 0) expect(struck).toBe(true);
      rmSync(home.path(), { recursive: true });
    }
  }
}

describe.each(SEEDS)('under faults, with seed %d', (seed) => {
  const { random, middle, last } = turnsOf(seed);
  const cases = Object.keys(PLACES).flatMap((place) => [
    [place, 'a turn', middle],
    [place, 'the last turn', last],
  ]);
  cases.push(['an automatic save', 'going back from the end', last.toReversed()]);

  it.each(cases)('%s holds the old game or the new one after %s', async (place, _, [old, next]) => {
    const records = [old, next].map(writeRecord);
    const outcomes = new Set();
    await atEveryPoint(random, async (home, underFault, fault) => {
      const warn = vi.fn();
      const { save, isSaidSaved, found } = await PLACES[place](home, warn, old);
      await underFault(() => save(next));
      const record = writeRecord(await found());
      expect(records, fault).toContain(record);
      if (isSaidSaved()) expect(record, fault).toBe(records[1]);
      else expect(warn, fault).toHaveBeenCalled();
      outcomes.add(record);
    });
    expect(outcomes.size).toBe(2);
  });

  it('a record that --save replaces is in its file or among the saved games', async () => {
    const other = fixtureText('records/v1-race-finished.json');
    await atEveryPoint(random, async (home, underFault, fault) => {
      const path = home.write('game.json', other);
      await underFault(() => kept(home, vi.fn(), middle[0], (files) => files.saveNextTo(path)));
      const beside = readdirSync(home.path()).filter((name) => name.endsWith('.json'));
      const places = [...beside.map((name) => home.path(name)), ...autosaved(home)];
      expect(
        places.map((place) => readFileSync(place, 'utf8')),
        fault,
      ).toContain(other);
    });
  });

  it('a deck, the settings and the host key are whole or as they were', async () => {
    const deck = { ...race.usualOptions.deck, race: { goal: 777, stop_at_start_line: false } };
    await atEveryPoint(random, async (home, underFault, fault) => {
      const files = new LocalFiles(home.path('state'), true, () => {});
      await files.saveOption(home.path('whole.toml'), fileOptionOf(race), { ...race.usualOptions, deck });
      await files.saveOption(home.path('deck.toml'), fileOptionOf(race), race.usualOptions);
      const decks = [home.read('deck.toml'), home.read('whole.toml')];
      home.write('settings.json', '{"theme": "light"}');
      const settings = await SettingsFile.open(home.path(), () => {});
      let key = { text: '' };
      await underFault(async () => {
        await files
          .saveOption(home.path('deck.toml'), fileOptionOf(race), { ...race.usualOptions, deck })
          .catch(() => {});
        settings.remember({ theme: 'contrast' });
        await settings.flush();
        key = await hostKeyIn(home.path(), () => {});
      });
      expect(decks, fault).toContain(home.read('deck.toml'));
      expect(['light', 'contrast'], fault).toContain(JSON.parse(home.read('settings.json')).theme);
      const keyPath = home.path('ssh_host_ed25519_key');
      if (existsSync(keyPath)) expect(readFileSync(keyPath, 'utf8'), fault).toBe(key.text);
    });
  });
});
