import { describe, expect, test, vi } from 'vitest';
import { writeRecord } from '../../source/engine/record.ts';
import { gameNamed } from '../../source/games/index.ts';
import { fakeClass } from '../support/class.ts';
import { planFor } from '../support/hosts.ts';
import { MADE_UP_JUDGE } from '../support/judge.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };
const JUDGED = { ...STILL, workers: MADE_UP_JUDGE };
const GRAPH = 'The chance to win';
const played = (id, reached, options) => playedUntil(planFor(id, ['Ann', 'Bob'], options), reached);
const watchedJudge = () => ({ ...MADE_UP_JUDGE, judge: vi.fn(MADE_UP_JUDGE.judge) });

describe('the review', () => {
  test('opens from the result, walks through the main turns, and goes back', async () => {
    const terminal = await Terminal.open(played('dice'), STILL);
    expect(terminal.footer).toContain('v review');
    await terminal.press('v');
    await terminal.until('exact figures');
    expect(terminal.text).toMatch(/Ann's chance went from \d+% to \d+%: luck (gave|cost) \d+ points/);
    await terminal.press('\t');
    await terminal.press('?');
    expect(terminal.text).toContain('going first');
    await terminal.press(KEY.esc);
    expect(terminal.text).toContain("Bob's chance went");
    await terminal.press(KEY.right);
    expect(terminal.text).toMatch(/big swing, 1 of 5[\s\S]*Bob's chance went from/);
    await terminal.press(KEY.left, KEY.left);
    expect(terminal.header).toContain('5 of 5');
    await terminal.press(KEY.esc);
    expect(terminal.text).toContain(GRAPH);
    await terminal.press(KEY.esc);
    expect(terminal.text).toContain('The winner is');
  });

  test('opens from a past game, and goes back to the list', async () => {
    const game = { path: 'a', title: 'Five Dice', names: ['Ann', 'Bob'], turn: 9, minutesAgo: 1 };
    const memory = {
      past: async () => ({ games: [game], stats: [] }),
      replay: async () => played('dice').session,
    };
    const terminal = await Terminal.open({ to: 'past' }, { ...STILL, memory });
    await terminal.until('v review');
    await terminal.press('v');
    await terminal.until(GRAPH);
    await terminal.press(KEY.esc);
    expect(terminal.header).toContain('Your record');
  });

  test('gives the score of every hand, a page at a time', async () => {
    const { session } = played('mille', undefined, { hands: 9 });
    const sheets = [];
    for (let turn = session.history.last; turn; turn = turn.previous)
      if (turn.events.some(({ type }) => type === 'hand')) sheets.unshift(turn.state.totals[0]);
    const scores = sheets.map((total, hand) => total - (sheets[hand - 1] ?? 0));
    const terminal = await Terminal.open({ to: 'review', session }, { ...JUDGED, size: [60, 18] });
    await terminal.until('more hands');
    const row = (some) => new RegExp(`Ann +${[...some, sheets.at(-1)].join(' +')}`);
    expect(terminal.text).toMatch(row(scores.slice(0, 8)));
    await terminal.press(KEY.down);
    expect(terminal.text).toMatch(row(scores.slice(8)));
  });

  test('shows a mistake with the better move, and plays on from before it in a copy', async () => {
    const route = played('mille', undefined, { hands: 1 });
    const record = writeRecord(route.session);
    const rooms = [];
    const files = { keep: (room) => rooms.push(room) && { isSafe: () => true, leave: () => {} } };
    const terminal = await Terminal.open(route, { ...JUDGED, files });
    await terminal.press('v');
    await terminal.until('one win in 100');
    expect(terminal.text).toMatch(/The deal left Ann at \d+%/);
    await terminal.press(KEY.right);
    expect(terminal.text).toMatch(
      /held:[\s\S]*Ann chose to \w+.*\n.*cost 6.2 points of chance, give or take 1.1.*\n.*better to \w+.*\n Why: /,
    );
    await terminal.press('p', 'v', 'd', '1');
    expect(terminal.text).not.toContain('Review');
    expect(rooms.map(({ session }) => session.phase === 'over')).toEqual([true, false]);
    expect(rooms[1].session.history.last.number).toBe(1);
    expect(writeRecord(rooms[0].session)).toBe(record);
  });

  test('shows rough figures first, and asks for no more once it is closed', async () => {
    const waiting = [];
    const judge = (job) => new Promise((resolve) => waiting.push(() => resolve(MADE_UP_JUDGE.judge(job))));
    const route = played('mille', undefined, { hands: 1 });
    const terminal = await Terminal.open(route, { ...STILL, workers: { ...MADE_UP_JUDGE, judge } });
    await terminal.press('v');
    expect(terminal.text).toContain('Going through the game');
    waiting.shift()();
    await terminal.until('getting sharper');
    expect(terminal.text).not.toContain('luck');
    expect(terminal.text).toContain(GRAPH);
    await terminal.press(KEY.esc);
    for (const answer of waiting.splice(0)) answer();
    await terminal.wait(1000);
    expect(waiting).toEqual([]);
  });

  test('shows nothing of a game with hidden cards before it is over', async () => {
    const workers = watchedJudge();
    const route = played('mille', (turn) => turn.number === 20);
    const playing = await Terminal.open(route, { ...STILL, workers });
    await playing.press('v', 'v');
    expect(playing.text).not.toMatch(/review/i);
    const asked = await Terminal.open({ ...route, to: 'review' }, { ...STILL, workers });
    await asked.press(KEY.right);
    expect(asked.text).toContain('This game is not over');
    expect(asked.text).not.toMatch(/%|held/);
    expect(workers.judge).not.toHaveBeenCalled();
  });

  test('goes as far as an unfinished game without secrets does', async () => {
    const { session } = played('dice', (turn) => turn.number === 3);
    const terminal = await Terminal.open({ to: 'review', session }, STILL);
    await terminal.until(/start +turn 3/);
  });
});

describe("a class's game", () => {
  async function atTable() {
    const { classroom, enter, hostFor } = fakeClass();
    const [ann, teacher] = [enter('Ann'), enter('Teacher', 'teacher')];
    const game = gameNamed('dice');
    classroom.seatEveryone(teacher, { game, options: game.usualOptions, seats: 2, games: 1 });
    const workers = watchedJudge();
    const terminal = await Terminal.open({ to: 'menu' }, { host: hostFor(ann, { ...STILL, workers }) });
    const hideOdds = async (hidden) => {
      classroom.lesson.hideOdds(teacher, hidden);
      await terminal.wait(1000);
    };
    const finish = () =>
      terminal.until('The winner', () => terminal.press(' ').then(() => terminal.wait(2000)));
    return { terminal, workers, hideOdds, finish, teacher, table: ann.place.get().table };
  }

  test('is reviewed once it is over, and never while the odds are hidden', async () => {
    const { terminal, workers, hideOdds, finish } = await atTable();
    await hideOdds(false);
    await terminal.press('v');
    expect(terminal.text).not.toMatch(/review/i);
    await hideOdds(true);
    await finish();
    expect(terminal.footer).not.toContain('review');
    await terminal.press('v');
    expect(terminal.text).toContain('The teacher has hidden the odds');
    expect(workers.judge).not.toHaveBeenCalled();
    await hideOdds(false);
    await terminal.until(GRAPH);
    await terminal.press(KEY.right);
    expect(terminal.footer).not.toContain('play on');
    await hideOdds(true);
    expect(terminal.text).not.toMatch(/%|chance/);
  });

  test('closes its review when the table goes back into play', async () => {
    const { terminal, hideOdds, finish, table, teacher } = await atTable();
    await hideOdds(false);
    await finish();
    await terminal.press('v');
    await terminal.until(GRAPH);
    table.accessFor(teacher).act({ type: 'back' });
    await terminal.wait(1000);
    expect(terminal.text).not.toContain('Review');
    await finish();
  });
});
