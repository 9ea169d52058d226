import { cpSync, rmSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { openSession } from '../../source/engine/session.ts';
import { dailyDateOf, dailyMatch } from '../../source/room/daily.ts';
import { DailyFolder } from '../../source/storage/local/daily-folder.ts';
import { FIRST_OPTIONS, newHome, objectsIn } from '../support/command.ts';
import { fixture, played } from '../support/matches.ts';
import { serve } from '../support/server.ts';
import { Terminal } from '../support/terminal.ts';

const DAILY = 'daily --date 2026-01-01';
const SHARED = /Milepost daily 2026-01-01: \d+ points, (\d+ (above|below)|level with) par/;
const lastObject = ({ out }) => objectsIn(out).at(-1);

describe('the daily hand', () => {
  it("has hard's score as its par, here and over SSH, and a past day makes no streak", async () => {
    const home = newHome();
    const { streak, ...daily } = lastObject(await home.run(`${DAILY} --json`, FIRST_OPTIONS));
    const { scores } = lastObject(await home.run('mille bot:hard bot --hands 1 --seed 20260101 --json'));
    expect([daily.type, daily.par, streak]).toEqual(['daily', scores[0], 0]);
    const server = await serve();
    const { output } = await server.run(`${DAILY} --json`, FIRST_OPTIONS);
    expect(lastObject({ out: output })).toEqual(daily);
    await (await server.guest('bob', DAILY)).sees(/1 hand · daily/);
  });

  it("starts a streak with today's", async () => {
    const home = newHome();
    expect(lastObject(await home.run('daily --json', FIRST_OPTIONS)).streak).toBe(1);
    const finished = home.path('state/milepost/finished', home.saveFolder('finished')[0]);
    expect((await home.run(['resume', finished, '--spoken'])).out).toMatch(/Par is \d+.*\nMilepost daily/);
  });

  it('shares the first try, from a record of version 1', async () => {
    const home = newHome();
    cpSync(fixture('player/v1/record'), home.path('state/milepost/record'), { recursive: true });
    const { out } = await home.run(DAILY, FIRST_OPTIONS);
    expect(out).toMatch(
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
    expect(lastObject(await home.run(`${DAILY} --json`, FIRST_OPTIONS)).first.marks).toEqual(marks);
    expect(home.saveFolder('unfinished')).toEqual([]);
  });

  it.each(['--date 2026-02-30', '--date 2026-13-01', '--date today', 'bot'])('refuses %s', async (words) => {
    expect(await newHome().run(`daily ${words}`)).toMatchObject({ status: 2, out: '' });
  });

  it('is no other game with that seed', () => {
    const match = dailyMatch('2026-01-01', 'Ann');
    const others = [{ options: {} }, { players: [{ name: 'Ann' }, { name: 'Bob' }] }, { seed: 20261301 }];
    expect(others.filter((change) => dailyDateOf({ ...match, ...change }))).toEqual([]);
  });

  it('ends with the line to share on the full screen', async () => {
    const { match, history } = played(dailyMatch('2026-01-01', 'Ann'));
    const terminal = await Terminal.open({ to: 'game', session: openSession(match, history) });
    await terminal.until(SHARED);
    expect(terminal.header).toMatch(/par \d+/);
  });
});
