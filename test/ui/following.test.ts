import { describe, expect, test } from 'vitest';
import { nextOf, openSession, reduce } from '../../source/engine/session.ts';
import { extensionQuestion } from '../../source/games/mille-bornes/sentences.ts';
import { NEW_SIDE } from '../../source/games/mille-bornes/side.ts';
import { chanceText } from '../../source/lab/formats.ts';
import { may } from '../../source/room/permissions.ts';
import { clientRequest } from '../../source/server/client-request.ts';
import { shortNames } from '../../source/ui/screens/play/status.tsx';
import { planFor, playing } from '../support/hosts.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };
const at = (columns, rows) => ({ ...STILL, size: [columns, rows] });
/** Ann is dealt both Flat Tires, and the second player an Accident. */
const script = ['Flat Tire', 'Accident', 'Flat Tire', ...Array(10).fill('100')].join('\n');
const mille = (second, more = {}) => playing('mille', ['Ann', second], { script, ...more });
const matchOf = (game, names) => playedUntil(planFor(game, names), () => true).session.match;

describe('the cards seen', () => {
  test("count my hand and the discards, and not another's hand", async () => {
    const terminal = await Terminal.open(mille('Bob'), at(80, 24));
    await terminal.press('k');
    expect(terminal.text).toMatch(/Flat Tire[ ·]+0 of 2/);
    await terminal.press('k', 'v', 'k');
    expect(terminal.text).toMatch(/Flat Tire[ ◆]+2 of 2[\s\S]*Accident[ ·]+0 of 2/);
    await terminal.press(KEY.esc, 'd', '1', 'v', 'k');
    expect(terminal.text).toMatch(/Accident[ ◆·]+1 of 2/);
    expect(terminal.text.match(/■/g)).toHaveLength(2);
  });

  test('are no page in a game with no deck to count', async () => {
    const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob']), at(200, 50));
    expect(terminal.footer).not.toContain('cards seen');
    await terminal.press('k');
    expect(terminal.footer).toContain('Bob rolls');
  });
});

describe('open hands', () => {
  test('are offered at a hand-over, skip the next, and can be hidden again', async () => {
    const terminal = await Terminal.open(mille('Bob'), at(60, 18));
    expect(terminal.text).toContain('or e for open hands');
    await terminal.press('e', 'd', '1');
    expect(terminal.text).toContain('Your turn, Bob');
    await terminal.press('e');
    expect(terminal.text).toContain('Pass the keyboard to Bob');
  });

  test('are never at a shared table, nor in the record', () => {
    const session = openSession(matchOf('mille', ['Ann', 'Bob']));
    const roles = ['keyboard', 'teacher', 'guest'];
    expect(roles.filter((role) => may(session, { role, seat: 0 }, 'openHands'))).toEqual(['keyboard']);
    expect(() => clientRequest('mille --open-hands')).toThrow('a shared table takes no --open-hands');
    const open = reduce(session, { type: 'openHands', on: true });
    expect([open.match, open.history]).toEqual([session.match, session.history]);
  });
});

describe('the extension question', () => {
  const view = (totals, miles) => ({
    seat: 0,
    trip: 700,
    extender: null,
    deckSize: 20,
    totals,
    sides: [
      { ...NEW_SIDE, miles: 700 },
      { ...NEW_SIDE, miles },
    ],
  });

  test.each([
    [[0, 0], 100, 'lose your 700 bonus'],
    [[0, 0], 0, 'lose your 1200 bonus'],
    [[4000, 0], 100, 'Stopping now wins the game'],
    [[0, 4950], 100, 'Stopping now loses the game'],
  ])('at totals of %j and a rival at mile %i says "%s"', (totals, miles, stakes) => {
    expect(extensionQuestion(view(totals, miles))).toContain(stakes);
  });

  test('is whole at 60 columns', async () => {
    const route = playedUntil(planFor('mille', ['Ann', 'Bob']), (turn) => turn.state.stage === 'extension');
    const terminal = await Terminal.open(route, at(60, 18));
    await terminal.press('v');
    expect(terminal.text.replace(/\s+/g, ' ')).toMatch(
      /Extend the trip to 1000\? Get there for 200 more; fail, and you lose your \d+ bonus and each rival gets 200\./,
    );
  });
});

describe('the footer', () => {
  const keysAt = async (columns, ...keys) => {
    const terminal = await Terminal.open(mille('bot'), at(columns, 40));
    await terminal.press(...keys);
    return terminal.footer.trim().split(' · ');
  };

  test('only ever loses keys as it narrows, and never the help or the way out', async () => {
    let wider = await keysAt(200);
    for (const columns of [100, 88, 80, 72, 66, 60]) {
      const some = await keysAt(columns);
      expect(some).toEqual(wider.filter((item) => some.includes(item)));
      expect(some).toEqual(expect.arrayContaining(['d discard', 'Esc menu', '? help']));
      wider = some;
    }
  });

  test.each([
    ['mille', {}, '1-7 play  d discard  h hint  u back  o odds  k seen  s save  Esc menu  ? help'],
    ['race', { hand: true }, '1-7 play  d discard  h hint  u back  o odds  s save  Esc menu  ? help  q quit'],
    ['race', {}, 'Space Ann draws  u back  a auto  o odds  s save  Esc menu  ? help  q quit'],
    ['dice', {}, 'Space Ann rolls  u back  a auto  o odds  s save  Esc menu  ? help  q quit'],
  ])('has what a player of %s %j needs, in 80 columns', async (game, options, keys) => {
    const isAnns = (now, session) => now.number > 1 && nextOf(session).seat === 0;
    const files = { keep: () => ({ isSafe: () => true, close: () => {} }) };
    const route = playedUntil(planFor(game, ['Ann', 'bot'], options), isAnns);
    const { screen } = await Terminal.open(route, { ...STILL, files });
    expect(screen.lines[23].trim()).toBe(keys);
  });

  test('keeps the key of an open panel in its place', async () => {
    const letters = (items) => items.map((item) => item.split(' ')[0]).filter((key) => key !== 'Esc');
    expect(letters(await keysAt(200, 'i'))).toEqual(letters(await keysAt(200)));
    expect(await keysAt(60, 'i')).toContain('i close');
  });

  test('offers no autoplay where it would only wait for a choice', async () => {
    expect(await keysAt(200)).not.toContain('a auto');
    expect((await Terminal.open(mille('Bob'), at(200, 40))).footer).not.toContain('auto');
    expect((await Terminal.open(playing('dice', ['Ann', 'Bob']), STILL)).footer).toContain('a auto');
  });
});

test('Home says why it cannot go back', async () => {
  const terminal = await Terminal.open(mille('Bob'), STILL);
  await terminal.press(KEY.home);
  expect(terminal.text).toContain('this game cannot go back');
});

test('a simulated chance never looks exact', () => {
  expect(chanceText({ wins: [1], margins: [0.0001] }, 0)).toBe('100.0% ±0.1');
  expect(chanceText({ wins: [1], margins: [0] }, 0)).toBe('100.0%');
});

test('names stay whole while there is room', () => {
  const names = ['Bartholomew Jones', 'Alexandra', 'Christopher', 'Di'];
  expect(shortNames(matchOf('mille', names), 80)).toEqual(names);
  expect(shortNames(matchOf('mille', names), 60)).toEqual(['Bartholo…', 'Alexandra', 'Christop…', 'Di']);
});
