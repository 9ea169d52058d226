import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../source/engine/lists.ts';
import { isAtSheet, nextOf } from '../../source/engine/session.ts';
import { isHazard, MILES } from '../../source/games/mille-bornes/cards.ts';
import { liveHazard } from '../../source/games/mille-bornes/side.ts';
import { sidesFor } from '../../source/games/mille-bornes/state.ts';
import { totalOf } from '../../source/games/sheet.ts';
import {
  hasDeal,
  lastTurnOf,
  movesIn,
  pilesAfter,
} from '../../source/ui/boards/mille-bornes/animation-state.ts';
import { layoutFor, leastRows } from '../../source/ui/boards/mille-bornes/layout.ts';
import { linesOf } from '../../source/ui/boards/mille-bornes/moves.tsx';
import { eventsBackTo } from '../../source/ui/screens/play/context.ts';
import { planFor, playing } from '../support/hosts.ts';
import { playedUntil } from '../support/sessions.ts';
import { Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };
const seatCounts = fc.constantFrom(2, 3, 4, 6);
const planOf = (seats, options) => planFor('mille', ['Ann', ...Array(seats - 1).fill('bot')], options);
const handSoFar = ({ match, history }) => eventsBackTo({ match, turn: history.now, viewer: null }, hasDeal);

test('the piles hold every card that has gone, and agree with the rules', () => {
  fc.assert(
    fc.property(seatCounts, fc.nat(999), (seats, seed) => {
      playedUntil(planOf(seats, { seed }), ({ state, number }, session) => {
        const { discards, sides } = pilesAfter(movesIn(handSoFar(session)), state.sides.length);
        expect([...discards, ...sides.flatMap(Object.values).flat()].sort()).toEqual(state.gone.toSorted());
        for (const [index, { battle, speed, miles, safeties }] of sides.entries()) {
          const side = state.sides[index];
          expect(isHazard(battle.at(-1)) ? battle.at(-1) : null).toBe(liveHazard(side));
          expect(speed.at(-1) === 'Speed Limit').toBe(side.limited);
          expect(sum(miles.map((card) => MILES[card]))).toBe(side.miles);
          expect(safeties).toEqual(side.safeties);
        }
        return number > 130;
      });
    }),
    { numRuns: 12, seed: 1 },
  );
});

test('the parts share out all the rows, and each has enough', () => {
  const sizes = fc.record({
    columns: fc.integer({ min: 60, max: 240 }),
    rows: fc.integer({ min: 10, max: 67 }),
  });
  fc.assert(
    fc.property(seatCounts, sizes, (seats, size) => {
      fc.pre(size.rows >= leastRows(seats));
      const { dashboard, road, cardTable, moves } = layoutFor(size, seats);
      expect(dashboard.rows + road.rows + (cardTable?.rows ?? 0) + moves.rows).toBe(size.rows);
      expect(road.rows).toBeGreaterThanOrEqual(sidesFor(seats));
      expect(moves.rows).toBeGreaterThanOrEqual(2);
    }),
    { numRuns: 300, seed: 1 },
  );
});

describe('the moves since my last turn', () => {
  test.each([2, 3, 4, 6])('all have a place at 80×24, with %i players', (seats) => {
    const names = ['Ann', 'Sprocket', 'Dynamo', 'Piston', 'Gasket', 'Clutch'].slice(0, seats);
    const { moves } = layoutFor({ columns: 80, rows: 12 }, seats);
    playedUntil(planOf(seats), (turn, { match }) => {
      const recent = movesIn(eventsBackTo({ match, turn, viewer: 0 }, lastTurnOf(0, seats)));
      expect(linesOf(recent, { names, viewer: 0 }, moves).flat()).toHaveLength(recent.length);
      return turn.number > 300;
    });
  });

  test('are on the screen with six players', async () => {
    const route = playedUntil(planOf(6), (turn, session) => turn.number > 30 && nextOf(session).seat === 0);
    const { match, history } = route.session;
    const recent = movesIn(eventsBackTo({ match, turn: history.now, viewer: 0 }, lastTurnOf(0, 6)));
    const terminal = await Terminal.open(route, STILL);
    const told = recent.map(({ seat, card }) => `${seat ? match.players[seat].name : 'You'}[^.]*${card}`);
    expect(told.length).toBeGreaterThanOrEqual(6);
    expect(terminal.text).toMatch(new RegExp(told.join('[\\s\\S]*')));
  });
});

test('a Stop is the same state as a wait for a Roll', async () => {
  const route = playedUntil(planOf(2), ({ state }) => state.sides[0].battle === 'Stop');
  expect(route.session.history.now.state.sides[0].battle).toBe('Stop');
  expect((await Terminal.open(route, STILL)).text).toMatch(/^[│┃] +STOPPED +needs Roll/m);
});

test('a card takes effect only when it has landed', async () => {
  const terminal = await Terminal.open(playing('mille', ['Ann', 'bot'], { script: 'Extra Tank' }));
  await terminal.type('7');
  await terminal.wait(100);
  expect(terminal.text).toContain('score 0 + 0');
  expect(terminal.text).not.toContain('score 0 + 100');
  await terminal.wait(500);
  expect(terminal.text).toContain('score 0 + 100');
});

test('a card flies to the pile on which it will lie', async () => {
  const route = playing('mille', ['Ann', 'bot'], { script: 'Extra Tank' });
  const terminal = await Terminal.open(route, { size: [200, 50] });
  const place = () => {
    const row = terminal.screen.lines.findLastIndex((line) => /Extra Tank(?! and)/.test(line.slice(0, 100)));
    return [terminal.screen.lines[row]?.indexOf('Extra Tank'), row];
  };
  await terminal.type('7');
  let last = place();
  await terminal.until(/score 0 \+ 100/, async () => {
    last = place();
    await terminal.wait(20);
  });
  const [x, y] = place();
  expect(Math.hypot(x - last[0], y - last[1])).toBeLessThan(5);
});

test('a large screen has the deck and the discards between the sides', async () => {
  const route = playedUntil(
    planOf(2),
    (turn, session) =>
      turn.number > 9 &&
      nextOf(session).seat === 0 &&
      movesIn(handSoFar(session)).at(-1).action === 'discard',
  );
  const { deck } = route.session.history.now.state;
  const terminal = await Terminal.open(route, { ...STILL, size: [120, 34] });
  expect(terminal.text).toMatch(new RegExp(`Ann.*deck ${deck.length} +discards.*Sprocket`));
});

test('the end of a hand names who took it, under the final position', async () => {
  const route = playedUntil(planOf(2), (_, session) => isAtSheet(session));
  const { sheet, miles } = handSoFar(route.session).at(-1);
  const [ann, bot] = totalOf(sheet);
  const { text } = await Terminal.open(route, STILL);
  expect(text).toMatch(
    new RegExp(
      `Ann ${miles[0]}[\\s\\S]*${ann > bot ? 'Ann' : 'Sprocket'} takes hand 1[\\s\\S]*Score sheet`,
      'i',
    ),
  );
});

test('a computer whose hand is shown is not called "you"', async () => {
  const route = playedUntil(planFor('mille', ['bot:easy', 'bot:easy']), (turn) => turn.number >= 30);
  const { text } = await Terminal.open(route, STILL);
  expect(text).toMatch(/Turbo discards[\s\S]*Sprocket discards/);
});
