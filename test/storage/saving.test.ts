import { chmodSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FIRST_OPTIONS, newHome, objectsIn } from '../support/command.ts';
import { fixtureText } from '../support/matches.ts';

const MILLE = 'mille Ann bot:easy --seed 3';
const movesIn = (...runs) =>
  runs.flatMap(({ out }) => objectsIn(out)).filter(({ type }) => type !== 'start' && type !== 'choice');

describe.concurrent('saved games', () => {
  it('carry on where the input ended, as if nothing had happened', async () => {
    const home = newHome();
    const begun = await home.run(`${MILLE} --json`, '1\n1\n1\n');
    expect(begun).toMatchObject({ status: 2, err: expect.stringMatching(/input ended.*milepost resume/) });
    const resumed = await home.run('resume --json', '1\n'.repeat(7));
    expect(movesIn(begun, resumed)).toEqual(
      movesIn(await newHome().run(`${MILLE} --json`, '1\n'.repeat(10))),
    );
    expect(home.saveFolder('unfinished')).toHaveLength(1);
  });

  it('survive kill -9, and two at once keep apart', async () => {
    const home = newHome();
    const games = ['Ann', 'Bob'].map(async (name) => {
      const { child, shows, ended } = home.start(`mille ${name} bot:easy --seed 3 --json`);
      child.stdin.write('1\n1\n');
      await shows('"choice"', 3);
      child.kill('SIGKILL');
      return objectsIn((await ended).out).at(-1);
    });
    const [choice] = await Promise.all(games);
    const paths = home.saveFolder('unfinished').map((name) => home.path('state/milepost/unfinished', name));
    const resumed = await Promise.all(
      paths.map(async (path) => objectsIn((await home.run(['resume', path, '--json'])).out)),
    );
    expect(resumed.map(([start]) => start.players[0]).sort()).toEqual(['Ann', 'Bob']);
    expect(resumed.map((lines) => lines.at(-1))).toEqual([choice, choice]);
    expect(statSync(paths[0]).mode & 0o077).toBe(0);
  });

  it.each([
    ['dice --players 3', 'Ann\n\nbot\n'],
    ['race Ann Bob --extras --score --json', ''],
    ['race Ann bot:easy --hand --seed 2', FIRST_OPTIONS],
    ['race Ann Bob --hand --seed 2 --json', FIRST_OPTIONS],
    ['mille bot:easy bot:easy bot:easy --seed 2', ''],
  ])('replay what %s printed', async (line, input) => {
    const { run } = newHome();
    const game = await run(`${line} --save game.json`, input);
    expect(game.status).toBe(0);
    expect(await run(`replay game.json ${line.endsWith('--json') ? '--json' : '--plain'}`)).toEqual(game);
  });

  it('go back into the file that they came from, which needs no deck file', async () => {
    const home = newHome();
    home.write('old.json', fixtureText('records/v1-race-deck-forced.json'));
    expect((await home.run('resume old.json')).out).toMatch(/The winner is/);
    expect(JSON.parse(home.read('old.json')).finished).toBe(true);
  });

  it('replace a record, but no other file', async () => {
    const home = newHome();
    const newer = '{"format": "milepost", "version": 3}';
    for (const text of ['my essay', newer]) {
      home.write('mine', text);
      expect(await home.run('dice A B --save mine')).toMatchObject({
        status: 2,
        out: '',
        err: expect.stringMatching(/mine: it exists/),
      });
      expect(home.read('mine')).toBe(text);
    }
    home.write('mine', fixtureText('records/v1-race-finished.json'));
    await home.run('dice A B --save mine');
    expect(JSON.parse(home.read('mine'))).toMatchObject({ game: 'dice', finished: true });
  });

  it('cost one warning, and not the game, where the folder cannot be written', async () => {
    const home = newHome();
    // A file in the folder's place stops even root.
    home.write('state', '');
    const { status, out, err } = await home.run(MILLE, FIRST_OPTIONS);
    expect([status, err.match(/not being saved/g).length]).toEqual([0, 1]);
    expect(out).toMatch(/The winner is/);
    expect((await home.run(MILLE)).err).not.toMatch(/is saved/);
  });

  it('keep their last whole file when a write is cut short, and are not said to be saved', async () => {
    const home = newHome();
    const { status, err } = await home.run(`${MILLE} --save game.json`, '1\n'.repeat(60), 'ulimit -f 1');
    expect([status, err]).toEqual([2, expect.stringMatching(/not being saved.*size of a file/)]);
    expect(err).not.toMatch(/is saved/);
    expect(readdirSync(home.path()).sort()).toEqual(['game.json', 'state']);
    for (const line of ['resume', 'resume game.json'])
      expect((await home.run(line)).out).toMatch(/Ann holds/);
  });

  it('are found by the command that the note gives', async () => {
    const home = newHome();
    home.write('state', '');
    expect((await home.run(`${MILLE} --save game.json`, 'q\n')).err).toContain('"milepost resume game.json"');
    for (const name of ['#1.json', 'a\\b.json', '{a,b}.json'])
      expect((await home.run([...MILLE.split(' '), '--save', name], 'q\n')).err).toContain(
        `resume '${name}'"`,
      );
  });

  it('leave no stale copy in the menu, however often their file is resumed', async () => {
    const home = newHome();
    await home.run(`${MILLE} --save game.json`, '1\n');
    for (let context = 0; context < 3; context++) await home.run('resume game.json', '1\n');
    expect(home.saveFolder('unfinished')).toHaveLength(1);
    await home.run('resume game.json', FIRST_OPTIONS);
    expect([home.saveFolder('unfinished').length, home.saveFolder('finished').length]).toEqual([0, 1]);
  });

  it('stay in the menu if they have turns that the resumed file lacks', async () => {
    const home = newHome();
    await home.run(MILLE, '1\ns\nearly.json\n1\n1\n');
    await home.run('mille Bob bot:easy --seed 3');
    const others = home.saveFolder('unfinished');
    await home.run('resume early.json', FIRST_OPTIONS);
    expect([others.length, home.saveFolder('unfinished')]).toEqual([2, others]);
  });

  it('go to the end of a link, even one that dangles, and keep the mode of the file there', async () => {
    const home = newHome();
    mkdirSync(home.path('far'));
    symlinkSync('far/second', home.path('first'));
    symlinkSync('game.json', home.path('far/second'));
    await home.run('dice A B --save first');
    chmodSync(home.path('far/game.json'), 0o660);
    await home.run('race A B --save first');
    expect(JSON.parse(home.read('far/game.json')).game).toBe('race');
    expect(statSync(home.path('far/game.json')).mode & 0o777).toBe(0o660);
    expect(lstatSync(home.path('first')).isSymbolicLink()).toBe(true);
    symlinkSync('nowhere/game.json', home.path('lost'));
    expect(await home.run('dice A B --save lost')).toMatchObject({ status: 2, out: '' });
  });

  it('are not kept for a game that waited for nobody', async () => {
    const home = newHome();
    await home.run('dice A B');
    expect([...home.saveFolder('unfinished'), ...home.saveFolder('finished')]).toEqual([]);
  });

  it('do not pile up once finished', async () => {
    const home = newHome();
    mkdirSync(home.path('state/milepost/finished'), { recursive: true });
    for (let day = 1; day <= 30; day++)
      utimesSync(home.write(`state/milepost/finished/${day}.json`, '{}'), day, day);
    await home.run('race Ann bot:easy --hand --seed 2', '1\n');
    await home.run('resume', FIRST_OPTIONS);
    expect(home.saveFolder('unfinished')).toEqual([]);
    const kept = home.saveFolder('finished');
    expect([kept.length, kept.includes('12.json'), kept.includes('11.json')]).toEqual([20, true, false]);
  });
});
