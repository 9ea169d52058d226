import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { writeRecord } from '../../source/engine/record.ts';
import { LocalFiles } from '../../source/storage/local/local-files.ts';
import { FIRST_OPTIONS, newHome } from '../support/command.ts';
import { planFor } from '../support/hosts.ts';
import { fixtureText } from '../support/matches.ts';
import { playedUntil, roomWith } from '../support/sessions.ts';

const MILLE = 'mille Ann bot:easy --seed 3';
const savedOn = (home, status) =>
  home.saveFolder(status).map((name) => home.read(`state/milepost/${status}/${name}`));
const savedIn = (home) => [...savedOn(home, 'unfinished'), ...savedOn(home, 'finished')];

describe.concurrent('a record that is replaced', () => {
  it('joins the saved games, and standard error says where', async () => {
    const home = newHome();
    const dice = await home.run('dice A B --save g.json');
    const record = home.read('g.json');
    const { status, err } = await home.run('race C D --save g.json');
    expect([status, JSON.parse(home.read('g.json')).game]).toEqual([0, 'race']);
    expect(savedIn(home)).toEqual([record]);
    expect(readFileSync(/in g\.json is kept.* (\/.*\.json)/.exec(err)[1], 'utf8')).toBe(record);
    expect((await home.run('replay')).out).toBe(dice.out);
  });

  it('is kept by the s key too, and does not become the latest game', async () => {
    const home = newHome();
    const record = fixtureText('records/v1-race-unfinished.json');
    utimesSync(home.write('g.json', record), 1000, 1000);
    const { err } = await home.run(MILLE, '1\ns\ng.json\nq\n');
    expect(savedOn(home, 'unfinished')).toContain(record);
    expect(err).toMatch(/in g\.json is kept.*"milepost resume" carries on/s);
  });

  it('is listed once if it was saved automatically', async () => {
    for (const input of ['1\n', FIRST_OPTIONS]) {
      const home = newHome();
      await home.run(`${MILLE} --save g.json`, input);
      const record = home.read('g.json');
      await home.run('dice A B --save g.json');
      expect(savedIn(home)).toEqual([record]);
    }
  });

  it('is not kept if the new one has all of it, or if the call is refused', async () => {
    const home = newHome();
    await home.run('dice A B --seed 1 --save g.json');
    expect((await home.run('race A B --deck gone --save g.json')).status).toBe(2);
    expect(savedIn(home)).toEqual([]);
    expect((await home.run(`${MILLE} --save h.json`, '1\ns\ni.json\n1\ns\ni.json\n')).err).not.toContain(
      'is kept',
    );
    expect((await home.run('resume h.json', 'u\n2\n')).err).not.toContain('is kept');
  });

  it('stays beside the file where there can be no saved games', async () => {
    const home = newHome();
    home.write('state', '');
    await home.run('dice A B --save g.json');
    const record = home.read('g.json');
    const { status, err } = await home.run('race C D --save g.json');
    expect([status, JSON.parse(home.read('g.json')).game]).toEqual([0, 'race']);
    expect(readFileSync(/is kept.* (\/.*\.json)/.exec(err)[1], 'utf8')).toBe(record);
  });

  it('is kept even if the file is one of the saved games', async () => {
    const home = newHome();
    await home.run(MILLE, FIRST_OPTIONS);
    const [record] = savedIn(home);
    await home.run(`dice A B --save state/milepost/finished/${home.saveFolder('finished')[0]}`);
    expect(savedIn(home)).toContain(record);
  });

  it('is never cleared away, and pushes out no other finished game', async () => {
    const home = newHome();
    const play = async (seed, path) => {
      const files = new LocalFiles(home.path('state/milepost'), !path, () => {});
      if (path) files.saveNextTo(path);
      const { session } = playedUntil(planFor('dice', ['A', 'B'], { seed }));
      await files.keep(roomWith(session)).secure();
      return writeRecord(session);
    };
    const records = [await play(100)];
    for (const seed of range(25)) records.push(await play(seed, home.path('g.json')));
    records.push(await play(101));
    expect([...savedIn(home), home.read('g.json')].sort()).toEqual(records.sort());
    const [name] = home.saveFolder('finished');
    expect(statSync(home.path('state/milepost/finished', name)).mode & 0o077).toBe(0);
  });

  it('is kept once, whole, when many games are saved to one file at once', async () => {
    const home = newHome();
    const runs = await Promise.all(range(8).map((seed) => home.run(`race A B --seed ${seed} --save g.json`)));
    const games = [...savedIn(home), home.read('g.json')].map((text) => JSON.parse(text));
    expect(games.map(({ seed, finished }) => [seed, finished]).sort()).toEqual(
      range(8).map((seed) => [seed, true]),
    );
    expect(runs.map(({ status }) => status)).toEqual(range(8).fill(0));
    expect(readdirSync(home.path()).sort()).toEqual(['g.json', 'state']);
  });
});
