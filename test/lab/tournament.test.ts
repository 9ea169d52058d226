import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { privateRandom } from '../../source/engine/chance.ts';
import { range, sum } from '../../source/engine/lists.ts';
import { nextAfter } from '../../source/engine/match.ts';
import { cautiousInterval } from '../../source/lab/statistics.ts';
import { matchAt, playLevels, replayOf } from '../../source/tournament/play.ts';
import { scheduleOf } from '../../source/tournament/schedule.ts';
import { Score } from '../../source/tournament/score.ts';
import { Tournament } from '../../source/tournament/tournament.ts';
import { placeText, verdictOf } from '../../source/tournament/words.ts';
import { LATE, termsFor } from '../support/tournaments.ts';

const won = (seat) => ({ winners: [seat], moved: [0, 1], choices: new Uint16Array() });
const forfeited = (seat, late = true) => ({
  ...won(1 - seat),
  moved: range(seat),
  forfeit: { ...LATE, late, seat },
});

/** Games take different numbers of ticks, so that several tables finish out of order. */
function tournamentOf(entries, games, outcomeOf, tables = 1) {
  const played = [];
  const seat = (pair) => ({
    play: async (deal) => {
      for (const _ of range((7 * pair[0] + 3 * deal) % 11)) await null;
      played.push({ pair, deal });
      return outcomeOf(pair, deal);
    },
    close: async () => {},
  });
  const draw = { terms: termsFor('race'), names: [...'abcdefgh'].slice(0, entries), games };
  return { tournament: new Tournament(draw, { tables, seat, now: () => 1000 * played.length }), played };
}

async function held(...args) {
  const { tournament, played } = tournamentOf(...args);
  await tournament.run();
  return { ...tournament.get(), played };
}

test('every pair plays every deal once from each seat, and no stint has a deal twice', () => {
  const sizes = [fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 120 })];
  fc.assert(
    fc.property(...sizes, (entries, deals) => {
      const stints = [...scheduleOf(entries, 2 * deals)];
      const games = stints.flatMap(({ pair, deals }) => deals.map((deal) => `${pair} ${deal}`));
      const wanted = range(entries).flatMap((one) =>
        range(entries).flatMap((other) =>
          one === other ? [] : range(deals).map((deal) => `${one},${other} ${deal}`),
        ),
      );
      expect(games.sort()).toEqual(wanted.sort());
    }),
    { numRuns: 25, seed: 1 },
  );
});

describe('standings', () => {
  test('are the same at any number of tables, even for entries that only just escape being dropped', async () => {
    const outcomeOf = (pair, deal) => {
      const failing = pair.findIndex((entry) => (entry === 0 && deal < 3) || (entry === 1 && deal < 2));
      return failing < 0 ? won((pair[0] + deal) % 2) : forfeited(failing);
    };
    const [alone, ...others] = await Promise.all([1, 2, 7].map((tables) => held(6, 20, outcomeOf, tables)));
    const figures = ({ standings }) => standings.map(({ firstForfeit, ...rest }) => rest);
    expect(alone.standings.filter(({ dropped }) => dropped).map(({ name }) => name)).toEqual(['a']);
    for (const other of others) expect(figures(other)).toEqual(figures(alone));
  });

  test('give a range of places where the games cannot tell', async () => {
    const result = await held(4, 100, (pair, deal) => {
      const middle = pair.every((entry) => entry === 1 || entry === 2);
      return won(middle ? deal % 2 : Number(pair[1] < pair[0]));
    });
    expect(result.standings.map(placeText)).toEqual(['1', '2-3', '2-3', '4']);
    expect(verdictOf(result)).toBe('a wins');
    expect(verdictOf(await held(2, 100, () => won(0)))).toBe('Too close to call between a and b');
  });

  test('are no surer for playing the same deals against 30 copies of one opponent', () => {
    const score = new Score();
    for (const deal of range(50)) for (const _ of range(60)) score.add(deal, deal % 2);
    expect(score.rate()).toMatchObject({ games: 3000, win: 0.5 });
    expect(score.rate().low).toBeCloseTo(cautiousInterval(25, 50).low, 2);
  });

  test('stand still once it is stopped, and tell the time left from the pace', async () => {
    const { tournament } = tournamentOf(3, 10, () => won(0));
    const unsubscribe = tournament.subscribe(() => {
      if (tournament.get().done < 6) return;
      unsubscribe();
      tournament.stop();
    });
    await tournament.run();
    expect(tournament.get()).toMatchObject({ done: 6, total: 30, secondsLeft: 24 });
  });
});

describe('the 95% interval', () => {
  /** The chances of winning on each kind of deal, which are equally likely. */
  const DEALS = {
    'make no difference': [0.6],
    'suit it more or less': [0.2, 0.4, 0.5, 0.6, 0.8],
    'decide the game': [0, 1, 1],
    'now and then go against it': [0.1, ...Array(9).fill(0.9)],
  };

  function simulated(chances, games, opponents) {
    const random = privateRandom(games, opponents);
    const truth = sum(chances) / chances.length;
    const rates = range(500).map(() => {
      const score = new Score();
      for (const deal of range(games / 2)) {
        const chance = chances[Math.floor(random() * chances.length)];
        for (let game = 0; game < 2 * opponents; game++) score.add(deal, Number(random() < chance));
      }
      return score.rate();
    });
    const mean = (figure) => sum(rates.map(figure)) / rates.length;
    return {
      covers: mean(({ low, high }) => low <= truth && truth <= high),
      width: mean(({ low, high }) => high - low),
    };
  }

  test.each(Object.keys(DEALS))('holds at any number of games, where deals %s', (kind) => {
    // The simulation's own standard error is 1%.
    for (const games of [2, 4, 6, 10, 20, 100, 300])
      for (const opponents of [1, 29])
        expect(
          simulated(DEALS[kind], games, opponents).covers,
          `${games} games, ${opponents}`,
        ).toBeGreaterThan(0.935);
  });

  test('is little wider than it must be at the usual 100 games', () => {
    const least = (2 * 1.96 * 0.21) / Math.sqrt(50);
    expect(simulated(DEALS['suit it more or less'], 100, 29).width).toBeLessThan(1.25 * least);
  });
});

describe('an entry that never moves legally', () => {
  const brokenBelow = (working) => (pair) => {
    const seat = pair.findIndex((entry) => entry < working);
    return seat < 0 ? won(0) : forfeited(seat);
  };

  test.each([2, 4, 100])('wins none of %i games against its like', async (games) => {
    const result = await held(2, games, brokenBelow(2));
    expect(
      result.standings.flatMap(({ wins, meetings }) => [wins, ...meetings.map(({ wins }) => wins)]),
    ).toEqual(Array(6).fill(0));
    expect(result.standings.filter(({ firstForfeit }) => firstForfeit)).toHaveLength(2);
    expect(verdictOf(result)).toBe('Nobody finished a game');
  });

  test.each([1, 3])('loses all to one that works, however soon %i are dropped', async (broken) => {
    const [alone, shared] = await Promise.all(
      [1, 5].map((tables) => held(broken + 1, 100, brokenBelow(broken), tables)),
    );
    expect(alone.standings.map(({ wins }) => wins)).toEqual([100 * broken, ...Array(broken).fill(0)]);
    expect(shared.standings).toEqual(alone.standings);
  });
});

describe('dropping', () => {
  test.each([
    ['late', true, 3],
    ['broken', false, 20],
  ])('one that is always %s plays few games, and forfeits all', async (_, late, tries) => {
    const outcomeOf = (pair) => (pair.includes(1) ? forfeited(pair.indexOf(1), late) : won(0));
    const { standings, played, done } = await held(4, 100, outcomeOf, 4);
    // One more shows that its first opponent can move.
    expect(played.filter(({ pair }) => pair.includes(1))).toHaveLength(tries + 1);
    expect(standings[3]).toMatchObject({ name: 'b', games: 300, wins: 0, forfeits: 300 });
    expect(standings[3].dropped).toContain(`${tries} games`);
    expect(done).toBe(600);
  });

  test('one that has finished a game stays in', async () => {
    const { standings } = await held(2, 100, (pair, deal) =>
      deal === 0 ? won(0) : forfeited(pair.indexOf(1)),
    );
    expect(standings[1]).toMatchObject({ forfeits: 98, dropped: undefined });
  });
});

test.each(['race', 'mille'])('a game of %s is replayed from its choices alone', async (id) => {
  const terms = termsFor(id);
  for (const deal of range(4)) {
    const { winners, choices } = await playLevels({ terms, deal, levels: ['easy', 'normal'] });
    const match = matchAt(terms, deal, ['a', 'b']);
    expect(nextAfter(match, replayOf(match, choices).history.last)).toMatchObject({
      kind: 'result',
      winners,
    });
    expect(nextAfter(match, replayOf(match, choices.slice(0, 5)).history.last).kind).toBe('choice');
  }
});
