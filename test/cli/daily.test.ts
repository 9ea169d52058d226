import { cpSync, rmSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { advise } from '../../source/agents/levels.ts';
import { openSession } from '../../source/engine/session.ts';
import { dailyDateOf, dailyMatch } from '../../source/room/daily.ts';
import { sharedPars } from '../../source/room/par.ts';
import { DailyFolder } from '../../source/storage/local/daily-folder.ts';
import { LocalFiles } from '../../source/storage/local/local-files.ts';
import { OWN_CLOCK } from '../../source/system/clock.ts';
import { followPlainly } from '../../source/text/follow.ts';
import { fakeClass } from '../support/class.ts';
import { FIRST_OPTIONS, newHome, objectsIn } from '../support/command.ts';
import { eventually } from '../support/eventually.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';
import { fixture, played } from '../support/matches.ts';
import { SAME_THREAD } from '../support/same-thread.ts';
import { TRIES_ALL } from '../support/sample.ts';
import { serve } from '../support/server.ts';
import { Terminal } from '../support/terminal.ts';

const DATE = '2026-01-01';
const DAILY = `daily --date ${DATE}`;
const MATCH = dailyMatch(DATE, 'Ann');
const SHARED = /Milepost daily 2026-01-01: \d+ points, (\d+ (above|below)|level with) par/;
const lastObject = ({ out }) => objectsIn(out).at(-1);

/** A hand of `hard` takes seconds, so `normal` stands in for it. `asked` counts its moves. */
function quickWorkers() {
  const workers = {
    ...SAME_THREAD,
    asked: 0,
    advise: async (job, signal) => {
      signal?.throwIfAborted();
      if (job.level === 'hard') workers.asked++;
      return advise({ ...job, level: 'normal' });
    },
  };
  return workers;
}

/** What is printed as the day's game is carried on or dealt, and played to its end with the first options. */
async function finishIn(home, flags, history = undefined) {
  let out = '';
  const answers = FIRST_OPTIONS.split('\n');
  const console = {
    write: async (text) => (out += text),
    note: () => {},
    readLine: async () => answers.shift(),
  };
  const files = new LocalFiles(home.path('state/milepost'), false, expect.fail);
  const session = (await files.resumeDaily(DATE)) ?? openSession(MATCH, history);
  await followPlainly({ to: 'game', session }, flags, {
    console,
    files,
    clock: OWN_CLOCK,
    workers: quickWorkers(),
  });
  await files.close();
  return { out };
}

describe('par', () => {
  it("is hard's score at the table, and today's hand starts a streak", async () => {
    const { type, date, par, streak } = lastObject(await newHome().run('daily --json', FIRST_OPTIONS));
    const atTable = `mille bot:hard bot --hands 1 --seed ${date.replaceAll('-', '')} --json`;
    const { scores } = lastObject(await newHome().run(atTable));
    expect([type, par, streak]).toEqual(['daily', scores[0], 1]);
  });

  it('is worked out once for a whole class, which keeps no streak', async () => {
    const [alone, workers] = [quickWorkers(), quickWorkers()];
    const par = await sharedPars(alone)(MATCH);
    const inClass = fakeClass({ workers });
    const context = serverContextOf(inClass, { workers });
    const clients = ['ann', 'bob'].map((name) => new FakeClient(context, 'piped', name, `${DAILY} --json`));
    for (const client of clients) client.type('1\n'.repeat(300));
    await eventually(async () => {
      await inClass.clock.advance(1000);
      expect(clients.map(({ status }) => status)).toEqual([0, 0]);
    });
    const [anns, bobs] = clients.map(({ output }) => lastObject({ out: output }));
    expect([anns.par, anns.streak, bobs, workers.asked]).toEqual([par, undefined, anns, alone.asked]);
    const screen = new FakeClient(context, 'screen', 'cy', DAILY);
    await inClass.clock.advance(1000);
    expect(screen.news()).toContain('1 hand · daily');
  });

  it('is given up only when the last who asked has left, and can then be asked for again', async () => {
    const par = await sharedPars(quickWorkers())(MATCH);
    const [parOf, leaver] = [sharedPars(quickWorkers()), new AbortController()];
    const both = Promise.all([parOf(MATCH, leaver.signal), parOf(MATCH)]);
    leaver.abort();
    expect(await both).toEqual([par, par]);

    const [another, last] = [sharedPars(quickWorkers()), new AbortController()];
    const unwanted = another(MATCH, last.signal);
    last.abort();
    const again = another(MATCH);
    await expect(unwanted).rejects.toThrow('aborted');
    expect(await again).toBe(par);
  });

  it.runIf(TRIES_ALL)('is the same over SSH, and in a finished game that is opened again', async () => {
    const home = newHome();
    const { streak, ...daily } = lastObject(await home.run(`${DAILY} --json`, FIRST_OPTIONS));
    const { output } = await (await serve()).run(`${DAILY} --json`, FIRST_OPTIONS);
    expect([lastObject({ out: output }), streak]).toEqual([daily, 0]);
    const finished = home.path('state/milepost/finished', home.saveFolder('finished')[0]);
    expect((await home.run(['resume', finished, '--spoken'])).out).toContain(`Par is ${daily.par}`);
  });
});

describe('the daily hand', () => {
  it('makes no streak of a past day, and is spoken', async () => {
    const home = newHome();
    expect(lastObject(await finishIn(home, { json: true })).streak).toBe(0);
    const { out } = await finishIn(newHome(), { spoken: true }, played(MATCH).history);
    expect(out).toMatch(/Par is \d+.*\nMilepost daily/);
  });

  it('shares the first try, from a record of version 1', async () => {
    const home = newHome();
    cpSync(fixture('player/v1/record'), home.path('state/milepost/record'), { recursive: true });
    expect((await finishIn(home, {})).out).toMatch(
      /first try counts:\nMilepost daily 2026-01-01: 1400 points, .*, streak 2, with help\n$/,
    );
    const folder = new DailyFolder(home.path('state/milepost/record'));
    expect(['2026-01-02', '2026-01-03'].map((day) => folder.streakOn(day))).toEqual([2, 0]);
    home.write('state/milepost/record/daily/2026-01-01.json', '{');
    const warn = vi.fn();
    expect([folder.read('2026-01-01', warn), warn.mock.calls.length]).toEqual([{ streak: 2 }, 1]);
  });

  it.each([
    [false, []],
    [true, ['back']],
  ])('carries on a try that was left, and marks one that was removed (%s)', async (isRemoved, marks) => {
    const home = newHome();
    await home.run(`${DAILY} --json`, '1\n1\n');
    if (isRemoved) rmSync(home.path('state/milepost/unfinished'), { recursive: true });
    await home.run(`${DAILY} --json`, '1\n1\n');
    expect(lastObject(await finishIn(home, { json: true })).first.marks).toEqual(marks);
    expect(home.saveFolder('unfinished')).toEqual([]);
  });

  it.each(['--date 2026-02-30', '--date 2026-13-01', '--date today', 'bot'])('refuses %s', async (words) => {
    expect(await newHome().run(`daily ${words}`)).toMatchObject({ status: 2, out: '' });
  });

  it('is no other game with that seed', () => {
    const others = [{ options: {} }, { players: [{ name: 'Ann' }, { name: 'Bob' }] }, { seed: 20261301 }];
    expect(others.filter((change) => dailyDateOf({ ...MATCH, ...change }))).toEqual([]);
  });

  it('ends with the line to share on the full screen', async () => {
    const session = openSession(MATCH, played(MATCH).history);
    const terminal = await Terminal.open({ to: 'game', session }, { workers: quickWorkers() });
    await terminal.until(SHARED);
    expect(terminal.header).toMatch(/par \d+/);
  });
});
