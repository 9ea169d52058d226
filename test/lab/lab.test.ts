import { describe, expect, it } from 'vitest';
import { sum } from '../../source/engine/lists.ts';
import { dice } from '../../source/games/dice/index.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { USUAL_DECK } from '../../source/games/race/course.ts';
import { race } from '../../source/games/race/index.ts';
import { csvCell } from '../../source/lab/csv-cell.ts';
import { forecast } from '../../source/lab/forecast.ts';
import { asCsv, asText, percent } from '../../source/lab/formats.ts';
import { reportOf } from '../../source/lab/report.ts';
import { runExperiment } from '../../source/lab/run.ts';
import { simulate } from '../../source/lab/simulate.ts';
import { interval, percentile } from '../../source/lab/statistics.ts';
import { matchOf, played } from '../support/matches.ts';
import { SAME_THREAD } from '../support/same-thread.ts';

const experimentOf = (game, rest) => ({
  game: game.id,
  seats: game.usualSeats,
  options: game.usualOptions,
  seed: 3,
  ...rest,
});

async function study(game, count, rest) {
  const experiment = experimentOf(game, rest);
  return reportOf(experiment, await simulate({ ...experiment, from: 0, count }));
}

async function lastOf(values) {
  let last = null;
  for await (last of values);
  return last;
}

describe('the reference odds', () => {
  const changed = {
    ...USUAL_DECK,
    car: { ...USUAL_DECK.car, start_gas: 0 },
    race: { goal: 1000, stop_at_start_line: true },
  };

  // Each margin is about three standard errors of 60,000 games.
  it.each([
    ['the usual race', USUAL_DECK, 0.51, 93.3, 85, 224],
    ['no gas and a wall at the start', changed, 0.506, 99.6, 93, 211],
  ])('come out for %s', async (_, deck, win, mean, median, p99) => {
    const { seats, turns } = await study(race, 60_000, { options: { ...race.usualOptions, deck } });
    expect(Math.abs(seats[0].win - win)).toBeLessThan(0.007);
    expect(Math.abs(turns.mean - mean)).toBeLessThan(0.55);
    expect(Math.abs(turns.median - median)).toBeLessThanOrEqual(1);
    expect(Math.abs(turns.p99 - p99)).toBeLessThanOrEqual(5);
  });

  it.each([
    [[0.692491, 0.307509], 18.0546],
    [[0.470473, 0.256748, 0.162438, 0.110341], 34.1985],
  ])('of dice are exactly %j, and the simulation agrees', async (wins, mean) => {
    const { seats, turns, histograms } = await study(dice, 10_000, { seats: wins.length });
    expect([seats.map(({ exact }) => exact), turns.exact]).toEqual([wins, mean]);
    for (const { win, exact } of seats) expect(Math.abs(win - exact)).toBeLessThan(0.015);
    for (const { share, exact } of histograms[0].bins) expect(Math.abs(share - exact)).toBeLessThan(0.003);
  });

  it('of dice are exact in the middle of a game too', () => {
    // Only five ones, worth 3, fail to give the 4 points that the second seat needs.
    const { wins } = dice.analysis.exact({
      ...dice.rules.start({ seats: 2, first: 0, options: {} }),
      scores: [99, 96],
      seat: 1,
      turn: 17,
    });
    expect(wins[0]).toBeCloseTo(1 / 7776, 12);
    expect(sum(wins)).toBeCloseTo(1, 12);
  });
});

describe('a run', () => {
  it.each([
    [race, 500, {}],
    [race, 20, { options: { ...race.usualOptions, hand: true } }],
    [mille, 6, { bots: ['easy', 'normal'] }],
  ])('gives the same tally however it is shared out (%#)', async (game, count, rest) => {
    const experiment = experimentOf(game, rest);
    const whole = await simulate({ ...experiment, from: 0, count });
    for (const threads of [1, 5])
      expect(await lastOf(runExperiment(experiment, count, { ...SAME_THREAD, threads }))).toEqual(whole);
  });

  it('lets the sides take turns to start when levels are named', async () => {
    const { seats } = await study(dice, 4000, { seats: 2, bots: ['easy', 'hard'] });
    expect(seats).toMatchObject([
      { bot: 'easy', exact: 0.5 },
      { bot: 'hard', exact: 0.5 },
    ]);
    expect(seats[0].win).toBeCloseTo(0.5, 1);
  });

  it('counts races that reach the turn limit', async () => {
    const deck = {
      ...USUAL_DECK,
      race: { ...USUAL_DECK.race, goal: 1_000_000 },
      weights: { 'opponent stop': 1000 },
    };
    expect(await study(race, 2, { options: { ...race.usualOptions, deck } })).toMatchObject({
      undecided: 2,
      turns: { median: 100_000 },
      seats: [{ win: 0 }, { win: 0 }],
    });
  });
});

describe('a forecast', () => {
  const from = (match, turn, viewer = null) => lastOf(forecast(match, turn, viewer, 20, SAME_THREAD));

  it('is exact for dice, and certain at the end', async () => {
    const { match, history } = played(matchOf(dice), 0);
    expect(await from(match, history.now)).toMatchObject({
      wins: { 0: expect.closeTo(0.470473, 5) },
      games: Infinity,
    });
    const over = played(matchOf(race));
    expect((await from(over.match, over.history.now)).wins.toSorted()).toEqual([0, 1]);
  });

  it('rests on what the viewer knows, and not on the seed or the hidden cards', async () => {
    const [a, b] = await Promise.all(
      ['Stop', 'Roll'].map((secret, seed) => {
        const script = `Roll\n${secret}\n${'100\n25\n'.repeat(5)}50`;
        const { match, history } = played(matchOf(mille, { seed, script }), 0);
        return from(match, history.now, 0);
      }),
    );
    expect(a).toEqual(b);
    expect(a.margins[0]).toBeGreaterThan(0.1);
  });
});

describe('figures', () => {
  it("have Wilson's interval", () => {
    expect(interval(50, 100)).toEqual({ low: expect.closeTo(0.40383, 4), high: expect.closeTo(0.59617, 4) });
    expect(interval(0, 10)).toEqual({ low: expect.closeTo(0, 9), high: expect.closeTo(0.27753, 4) });
  });

  it('have percentiles that are values of the data', () => {
    expect([0, 0.5, 0.51, 0.99].map((share) => percentile({ 3: 50, 7: 49, 100: 1 }, share))).toEqual([
      3, 3, 7, 7,
    ]);
  });

  it.each([1, 3000])('of %d games are all in the histogram, and the same in every format', async (games) => {
    const report = await study(race, games);
    const { win, low, high } = report.seats[0];
    expect(sum(report.lengths.map(({ count }) => count))).toBe(games);
    expect(asText(report)).toContain(`${percent(win, 2)}  (${percent(low, 2)} to ${percent(high, 2)})`);
    expect(asCsv(report)).toContain(`\nrace,${games},3,win,Seat 1,,,,${win},${low},${high},\n`);
  });

  it('never become a formula in a spreadsheet', () => {
    expect(['=1+1', '+A1', '-A1', ' @A1', '\tx', '=a,"b"', 'Seat 1', -1].map(csvCell)).toEqual([
      "'=1+1",
      "'+A1",
      "'-A1",
      "' @A1",
      "'\tx",
      `"'=a,""b"""`,
      'Seat 1',
      '-1',
    ]);
  });
});
