import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outcomesOf } from '../../../source/engine/chance.ts';
import { range, sum } from '../../../source/engine/lists.ts';
import { fittedTo, flagsOf, withOption } from '../../../source/engine/options.ts';
import { writeRecord } from '../../../source/engine/record.ts';
import { readRecord } from '../../../source/engine/record-reader.ts';
import { figuresOf, ROLLS } from '../../../source/games/dice/dice.ts';
import { dice } from '../../../source/games/dice/index.ts';
import { undecidedIn } from '../../../source/lab/report.ts';
import { simulate } from '../../../source/lab/simulate.ts';
import { meanOf } from '../../../source/lab/statistics.ts';
import { addTallies } from '../../../source/lab/tally.ts';
import { outcomeIn } from '../../../source/room/player-stats.ts';
import { tallyOf } from '../../../source/ui/screens/past/tally.ts';
import { newHome, objectsIn } from '../../support/command.ts';
import { fixtureText, matchOf, played } from '../../support/matches.ts';

const { rules, analysis } = dice;
const between = (min, max) => fc.integer({ min, max });
const TIE = { options: { goal: 12, ending: 'round' }, script: '44444\n11111\n44444' };

/** Any house rules within these limits, some way into a game. */
const positions = ({ goal, dice: most, seats }) =>
  fc
    .record({
      goal: between(1, goal),
      dice: between(1, most),
      points: fc.constantFrom('exercise', 'sum'),
      ending: fc.constantFrom('at-once', 'round'),
      starts: fc.array(fc.nat(), { minLength: 2, maxLength: seats }),
      first: fc.nat(),
      seed: fc.nat(),
      turns: between(0, 9),
    })
    .map(({ starts, first, seed, turns, ...house }) => {
      const options = { ...house, headStart: starts.map((each) => each % house.goal) };
      const match = matchOf(dice, { seats: starts.length, first: first % starts.length, seed, options });
      return { options, seats: starts.length, view: played(match, turns).history.now.state };
    });

describe('exact odds', () => {
  it.each([
    [{}, [0.470473, 0.256748, 0.162438, 0.110341], 34.1985],
    [{ goal: 50 }, [0.625924, 0.200306, 0.100479, 0.073291], 16.3804],
    [{ dice: 4 }, [0.475601, 0.258753, 0.158306, 0.107341], 32.9389],
    [{ points: 'sum' }, [0.584436, 0.225319, 0.113836, 0.076409], 20.5677],
    [{ ending: 'round' }, [0.25, 0.25, 0.25, 0.25], 36.2859],
    [{ headStart: [0, 3, 5, 8] }, [0.26518, 0.2722, 0.223771, 0.238849], 33.0552],
    [{ ending: 'round', headStart: [0, 3, 5, 8] }, [0.092993, 0.179972, 0.267862, 0.459172], 34.6189],
  ])('match the reference for %j, whoever starts', (options, wins, turns) => {
    for (const first of range(4)) {
      const exact = analysis.exact(rules.start({ seats: 4, first, options }));
      expect(range(4).map((place) => Number(exact.wins[(first + place) % 4].toFixed(6)))).toEqual(wins);
      expect(meanOf(exact.lengths)).toBeCloseTo(turns, 4);
    }
  });

  it('are the mean of the odds after each possible roll', () => {
    const holds = ({ view }) => {
      const next = rules.next(view);
      fc.pre(next.kind === 'chance');
      const after = outcomesOf(next.odds).map((roll) => analysis.exact(rules.apply(view, roll).state));
      const mean = (figureOf) => sum(after.map(figureOf)) / after.length;
      const { wins, lengths } = analysis.exact(view);
      for (const [seat, win] of wins.entries())
        expect(win).toBeCloseTo(
          mean((each) => each.wins[seat]),
          10,
        );
      expect(meanOf(lengths)).toBeCloseTo(
        mean((each) => meanOf(each.lengths)),
        9,
      );
    };
    fc.assert(fc.property(positions({ goal: 40, dice: 2, seats: 8 }), holds), { seed: 1, numRuns: 200 });
  });

  it('agree with simulation, under any rules and from any position', async () => {
    const count = 2000;
    const agrees = async (position) => {
      const tally = await simulate({ ...position, game: 'dice', seed: 3, from: 0, count });
      for (const [seat, win] of analysis.exact(position.view).wins.entries()) {
        const margin = 4.5 * Math.sqrt(Math.abs(win * (1 - win)) / count) + 2 / count;
        expect(Math.abs((tally.wins[seat] ?? 0) / count - win)).toBeLessThan(margin);
      }
    };
    await fc.assert(fc.asyncProperty(positions({ goal: 150, dice: 8, seats: 8 }), agrees), {
      seed: 1,
      numRuns: 60,
    });
  });

  it.each([1, 8])('add up in the longest game with %d dice', (count) => {
    const exact = (ending) =>
      analysis.exact(
        rules.start({ seats: 8, first: 0, options: { goal: 10_000, dice: count, points: 'sum', ending } }),
      );
    expect(sum(exact('at-once').wins)).toBeCloseTo(1, 9);
    for (const win of exact('round').wins) expect(win).toBeCloseTo(1 / 8, 9);
  });
});

it('rounds halves up with an even number of dice', () => {
  expect(figuresOf([6, 1, 2, 1])).toMatchObject({ average: 3, median: 2, averageOfHighAndLow: 4, points: 9 });
  expect(figuresOf([6, 1, 2, 1], 'sum').points).toBe(10);
  expect(outcomesOf(ROLLS[1])).toEqual([[1], [2], [3], [4], [5], [6]]);
});

it('describes the rules in force in the help', () => {
  const options = { goal: 50, dice: 4, ending: 'round', headStart: [0, 3] };
  expect(JSON.stringify(dice.guide({ seats: 3, options }))).toMatch(
    /four dice.*50 points, the round is finished.*0, 3 and 0.*middle two.*1 3 5 6 gives 4 \+ 4 \+ 4 = 12/,
  );
});

it('holds the same rules in the same way, however they were chosen', () => {
  const set = (...pairs) =>
    pairs.reduce(
      (all, [name, value]) =>
        withOption(
          all,
          dice.options.find((each) => each.name === name),
          value,
        ),
      {},
    );
  const options = set(['headStart', [0, 3, 5, 0]], ['dice', 4], ['goal', 50], ['dice', 5]);
  expect(JSON.stringify(options)).toBe('{"goal":50,"headStart":[0,3,5]}');
  expect(flagsOf(dice, fittedTo(dice, options, 2))).toBe('--goal 50 --head-start 0,3');
  expect(flagsOf(dice, set(['goal', 100], ['headStart', [0, 0]]))).toBe('');
});

describe('a shared win', () => {
  it('is tallied the same however the games are shared out', async () => {
    const options = { goal: 1, dice: 1, ending: 'round' };
    const batch = (from, count) => simulate({ game: 'dice', seats: 7, options, seed: 1, from, count });
    const whole = await batch(0, 900);
    expect((await Promise.all(range(100).map((part) => batch(9 * part, 9)))).reduce(addTallies)).toEqual(
      whole,
    );
    expect(sum(Object.values(whole.wins))).toBeCloseTo(900, 9);
    expect(undecidedIn(whole)).toBe(0);
  });

  it("is half a win in the player's record", () => {
    const players = [{ name: 'Ann' }, { name: 'B', bot: 'normal' }, { name: 'C', bot: 'normal' }];
    const outcome = outcomeIn(played(matchOf(dice, { ...TIE, seats: 3, players })));
    expect(tallyOf(dice, [{ ...outcome, marks: [] }])).toMatchObject({ won: 0.5, lost: 0.5 });
  });

  it('names every winner in plain and JSON output', async () => {
    const home = newHome();
    home.write('tie', TIE.script);
    const line = 'dice Ann Bob Cy --goal 12 --ending round --script tie';
    expect((await home.run(line)).out).toMatch(/\nThe winners are Ann and Cy\n$/);
    expect(objectsIn((await home.run(`${line} --json`)).out).at(-1)).toEqual({
      type: 'end',
      winners: [0, 2],
      scores: [12, 3, 12],
    });
  });
});

describe('a record', () => {
  it('keeps its house rules', async () => {
    const text = fixtureText('records/v1-dice-house-rules.json');
    const saved = await readRecord(text, [dice]);
    expect(rules.next(saved.history.last.state)).toMatchObject({ winners: [0, 1], scores: [22, 22, 13] });
    expect(writeRecord(saved)).toBe(text);
  });

  it.each([[{ dice: 9 }], [{ headStart: [100] }], [{ headStart: [1, 1, 1, 1, 1] }], [{ headStart: 3 }]])(
    'is refused with %j',
    async (options) => {
      const fields = { ...JSON.parse(fixtureText('records/v1-dice-unfinished.json')), options };
      await expect(readRecord(JSON.stringify(fields), [dice])).rejects.toThrow(
        /damaged: .*(option|head start)/,
      );
    },
  );
});

it.each([
  ['dice --goal 10001', '--goal must be a whole number from 1 to 10,000, not "10001"'],
  ['odds dice --dice 0', '--dice must be a whole number from 1 to 8'],
  ['dice --ending rond', 'Did you mean "round"?'],
  ['dice --head-start 0,-3', 'each number of --head-start must be a whole number from 0 to 9,999, not "-3"'],
  ['odds dice --goal 50 --head-start 0,50', 'below the goal of 50, and 50 is not'],
  ['dice Ann Bob --head-start 0,3,0', 'there are 3 head starts for 2 players'],
  ['dice Ann Bob --dice 2 --script five', 'Write two dice from 1 to 6, such as 3 5'],
])('refuses %s', async (line, cause) => {
  const home = newHome();
  home.write('five', '13556');
  expect(await home.run(line)).toMatchObject({ status: 2, out: '', err: expect.stringContaining(cause) });
});
