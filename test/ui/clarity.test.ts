import { describe, expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { isAtSheet, nextOf, openSession } from '../../source/engine/session.ts';
import { gameNamed } from '../../source/games/index.ts';
import { outcomeIn } from '../../source/room/player-stats.ts';
import { tallyOf } from '../../source/ui/screens/past/tally.ts';
import { PAINTS } from '../../source/ui/theme/paints.ts';
import { planFor, playing } from '../support/hosts.ts';
import { SAME_THREAD } from '../support/same-thread.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const PLAYERS = ['Ann', 'bot:easy'];
const open = (route, parts = {}) => Terminal.open(route, { settings: { animation: false }, ...parts });
const dealt = (...cards) => playing('mille', PLAYERS, { script: cards.join('\n') });
/** Ann holds only distance cards, and has not set off. */
const stuck = () => dealt(...Array(7).fill('25'), ...Array(6).fill('50'));
const annsTurn = (now, session) =>
  now.number > 10 && nextOf(session).kind === 'choice' && nextOf(session).seat === 0;
const underWay = (names = PLAYERS) => playedUntil(planFor('mille', names), annsTurn);
const NEVER = { threads: 1, simulate: () => new Promise(() => {}) };

describe('the record', () => {
  test.each(['race', 'dice'])('%s without choices earns no cup, and beats no level', (id) => {
    const outcome = outcomeIn(playedUntil(planFor(id, ['Ann', 'bot'])).session);
    const { beaten, opponents, won } = tallyOf(gameNamed(id), [{ ...outcome, won: true, marks: [] }]);
    expect([beaten, won]).toEqual([undefined, 1]);
    expect(opponents.find(({ label }) => label === 'normal')?.won ?? 0).toBe(0);
  });

  test('a cup that is not earned is an outline', async () => {
    const memory = { past: async () => ({ games: [], stats: [] }) };
    const terminal = await open({ to: 'past' }, { memory });
    await terminal.until('no cup yet');
    expect(terminal.text).toContain('.-=====-.');
  });

  test('Esc in a replay goes back to its place in the list', async () => {
    const { match } = playedUntil(planFor('dice', PLAYERS), () => true).session;
    const games = ['One', 'Two'].map((title) => ({
      path: title,
      title,
      names: ['Ann'],
      turn: 1,
      minutesAgo: 1,
    }));
    const memory = {
      past: async () => ({ games, stats: [] }),
      replay: async () => openSession(match, undefined, true),
    };
    const terminal = await open({ to: 'past' }, { memory });
    await terminal.until('Two');
    await terminal.press(KEY.down, KEY.enter);
    await terminal.until('Replay: turn');
    await terminal.press(KEY.esc);
    await terminal.wait(100);
    expect(terminal.text).toMatch(/▶ +Two/);
  });
});

describe('in Mille Bornes', () => {
  test('with nothing to play, the reason is said once, and a digit offers the discard', async () => {
    const terminal = await open(stuck());
    expect(terminal.text).toContain('You need Roll first.');
    await terminal.press('1');
    expect(terminal.text).toContain('Enter discards it.');
    await terminal.press(KEY.enter);
    expect(terminal.text).toMatch(/You discard 25.* │ discards/);
  });

  test('autoplay says whom it waits for', async () => {
    const terminal = await open(stuck());
    await terminal.press('a');
    expect(terminal.text).toContain('Autoplay waits for Ann to choose.');
  });

  test('Enter leaves a score sheet, unless it is held', async () => {
    const terminal = await open(playedUntil(planFor('mille', PLAYERS), (_, session) => isAtSheet(session)));
    await terminal.press(KEY.enter);
    expect(terminal.header).toContain('hand 2');
    const held = await open(playedUntil(planFor('mille', PLAYERS), (_, session) => isAtSheet(session)));
    await held.press('?');
    await held.hold(KEY.enter, 1000);
    expect(held.header).not.toContain('hand 2');
  });

  test('the footer has the way back and the cards seen, and the help only keys of this game', async () => {
    const terminal = await open(underWay());
    expect(terminal.footer).toMatch(/h hint.*k seen · Esc menu/);
    const dice = await open(playing('dice', PLAYERS), { size: [80, 50] });
    await dice.press('?', KEY.right);
    expect(dice.text).toContain('one turn back');
    expect(dice.text).not.toMatch(/discard|hint|score sheet|hand-over|deck to count/);
  });

  test('the prompt after going back is whole in the smallest terminal', async () => {
    const terminal = await open(underWay(), { size: [60, 18] });
    await terminal.press('u');
    expect(terminal.text).toContain('r goes forward again.');
  });

  test('a long name keeps clear of the edges of its card', async () => {
    const terminal = await open(dealt('Spare Tire', ...Array(6).fill('25'), ...Array(6).fill('50')));
    expect(terminal.text).toMatch(/ Spare *\n.* Tire/);
  });

  test('a card that cannot be played is grey, and its greys do not turn black', async () => {
    const route = dealt(...Array(3).fill('End of Limit'), ...Array(5).fill('25'), ...Array(5).fill('50'));
    const { screen } = await open(route, { size: [140, 40] });
    const row = screen.lines.findLastIndex((line) => line.includes('End of Limit'));
    const column = screen.lines[row].indexOf('End of Limit');
    const papers = [column, screen.lines[row].indexOf('miles')].map((x) => screen.cell(row, x).getBgColor());
    expect(papers).toEqual([PAINTS.dark.dullPaper[0], PAINTS.dark.dullPaper[0]]);
    const above = range(7).flatMap((y) =>
      range(12).map((x) => screen.cell(row - 1 - y, column + x).getBgColor()),
    );
    expect(above).toContain(PAINTS.dark.dullGrey[0]);
  });

  test('a long seed is in the log, and not in the header', async () => {
    const terminal = await open(playedUntil(planFor('mille', PLAYERS, { seed: 1234567890123456 })));
    expect(terminal.header).not.toContain('seed');
    await terminal.press('l');
    expect(terminal.header).toContain('seed 1234567890123456');
  });

  test('the odds leave the cards on the table, with whole names and one graph', async () => {
    const terminal = await open(underWay(['Annabella Featherstone', 'bot:easy']), {
      size: [140, 40],
      workers: NEVER,
    });
    await terminal.press('o');
    expect(terminal.text).toMatch(/deck \d+/);
    expect(terminal.text).toMatch(/│ ?Annabella Featherstone +│\n/);
    expect(terminal.text.match(/100%┤/g)).toHaveLength(1);
  });

  test('a simulated graph is not called exact at the end', async () => {
    const terminal = await open(playedUntil(planFor('mille', PLAYERS)), { workers: NEVER });
    await terminal.press('o');
    await terminal.until('100.0%');
    expect(terminal.text).not.toContain('Exact');
  });

  test('a past turn of the graph gets the games that it would get as the present', async () => {
    const reached = new Map();
    const simulate = (batch) => {
      reached.set(batch.seed, Math.max(reached.get(batch.seed) ?? 0, batch.from + batch.count));
      return SAME_THREAD.simulate(batch);
    };
    const route = playedUntil(planFor('mille', ['Ann', 'Bob'], { hands: 1 }), (now) => now.number === 1);
    const terminal = await open(route, { workers: { ...SAME_THREAD, simulate } });
    await terminal.press('o');
    await terminal.until(/1,000 simulated games.*95% margins\./);
    expect([...reached.values()]).toEqual([1000, 1000]);
  }, 60_000);
});

test("the race's log cuts off no result", async () => {
  const script = Array(12).fill('drain gas from opponent').join('\n');
  const terminal = await open(
    playedUntil(planFor('race', ['Sprocket', 'Margaret'], { script }), (now) => now.number === 12),
  );
  expect(terminal.text).toMatch(/11 Sprocket .*\n.* Margaret's tank is already empty/);
});

test('the set-up screen says how points are scored', async () => {
  const terminal = await open({ to: 'setup', plan: planFor('dice', [], { seats: 2 }) });
  expect(terminal.text).toMatch(/Points.*three averages/);
});

test("the lab's chart has a legend", async () => {
  const experiment = { game: 'dice', seats: 2, options: gameNamed('dice').usualOptions, seed: 1 };
  const terminal = await open({ to: 'lab', study: { experiment, games: 500 } });
  await terminal.until('Done');
  expect(terminal.text).toMatch(/a line for each seat.*95% range/);
});
