import { describe, expect, test, vi } from 'vitest';
import { nextAfter, takeTurn } from '../../source/engine/match.ts';
import { nextOf } from '../../source/engine/session.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { NEW_SIDE } from '../../source/games/mille-bornes/side.ts';
import { race } from '../../source/games/race/index.ts';
import { judge, viewedChoice } from '../../source/lab/judge.ts';
import { Access } from '../../source/room/access.ts';
import { hintAt } from '../../source/room/hint.ts';
import { paceOf } from '../../source/room/pace.ts';
import { Room } from '../../source/room/room.ts';
import { createStore } from '../../source/room/store.ts';
import { JSON_LINES } from '../../source/text/formats/json.ts';
import { PLAIN } from '../../source/text/formats/plain.ts';
import { spokenFormat } from '../../source/text/spoken/format.ts';
import { fakeClass } from '../support/class.ts';
import { newHome, objectsIn } from '../support/command.ts';
import { fakeHost, planFor, playing } from '../support/hosts.ts';
import { MADE_UP_JUDGE } from '../support/judge.ts';
import { SAME_THREAD } from '../support/same-thread.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };

function sessionAt(id, number, options) {
  return playedUntil(planFor(id, ['Ann', 'Bob'], options), (turn) => turn.number >= number).session;
}

function accessTo(workers, oddsHidden?) {
  const { clock, settings } = fakeHost();
  const parts = {
    clock,
    workers,
    pace: () => paceOf({ ...settings.get(), animation: false }),
    shared: false,
  };
  return new Access(new Room(sessionAt('race', 4, { hand: true }), parts), oddsHidden);
}

test.each([
  ['mille', 50, { hands: 1 }],
  ['race', 16, { hand: true }],
])('a hint in %s gives each move the verdict of the review', async (id, number, options) => {
  const session = sessionAt(id, number, options);
  const { match, history } = session;
  const choice = nextAfter(match, history.now);
  const { moves } = await hintAt(match, history.now, choice, SAME_THREAD);
  expect(moves.map(({ index }) => index).sort()).toEqual([...choice.moves.keys()].sort());
  const chances = moves.map(({ figures }) => figures.chance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  for (const hinted of [moves[0], moves[1], moves.at(-1)]) {
    const { number: turn, state } = takeTurn(match, history.now, hinted.move);
    const chosen = { ...viewedChoice(match, history.now, choice), made: hinted.move };
    const [verdict] = judge({ game: id, sides: 2, effort: 1, positions: [{ turn, state, choice: chosen }] });
    const { loss, margin } = hinted.figures;
    expect(verdict).toMatchObject({ loss, margin, mistake: hinted !== moves[0] && !hinted.close });
    if (loss > 0) expect(verdict.best).toEqual(moves[0].move);
  }
});

test('a hint is worked out once, from the view alone, and again after a failure', async () => {
  const rank = vi.fn(MADE_UP_JUDGE.rank).mockRejectedValueOnce(new Error('no thread'));
  const access = accessTo({ ...SAME_THREAD, rank });
  await expect(access.hint()).rejects.toThrow('there is no hint: no thread.');
  await Promise.all([access.hint(), access.hint()]);
  const { moves, seat } = nextOf(access.session);
  const view = race.rules.view(access.session.history.now.state, seat);
  expect(rank.mock.calls.slice(1)).toEqual([
    [{ game: 'race', turn: 5, choice: { side: seat, view, moves } }],
  ]);
});

test.each([
  [
    'plain',
    PLAIN,
    /^Hint: 1, play .*, because .*\.\n54% to win\. About as good, too close to call: .* at 52%\. Worse: /,
  ],
  ['spoken', spokenFormat(), /^Hint: play .*\n54% to win/],
  ['JSON', JSON_LINES, /"option":2,"label":"[^"]+","close":true,"chance":0.52,"loss":0.02,"margin":0.03/],
])('a hint in %s has figures, except while the odds are hidden', async (_, format, shown) => {
  const hidden = createStore(false);
  const access = accessTo(MADE_UP_JUDGE, hidden);
  expect(format.hint(await access.hint()).join('\n')).toMatch(shown);
  const asked = access.hint();
  hidden.set(true);
  const text = format.hint(await asked).join('\n');
  expect(text).toMatch(/close/);
  expect(text).not.toMatch(/%|chance|loss|margin/);
});

test('--json answers h with a hint, and puts the choice again', async () => {
  const { out } = await newHome().run('race Ann bot --hand --seed 3 --json', 'h\n');
  const [choice, hint, again] = objectsIn(out).slice(-3);
  expect([hint.type, again]).toEqual(['hint', choice]);
  for (const { option, label } of hint.moves) expect(choice.options[option - 1]).toBe(label);
});

describe('on the full screen', () => {
  test('the figures go when the teacher hides the odds', async () => {
    const { classroom, enter, hostFor } = fakeClass();
    const host = hostFor(enter('Ann'), { ...STILL, workers: MADE_UP_JUDGE });
    const terminal = await Terminal.open(playing('mille', ['Ann', 'bot']), { host });
    await terminal.press('h');
    expect(terminal.text).toContain('54% to win. About as good, too close to call: ');
    classroom.lesson.hideOdds(enter('Teacher', 'teacher'), true);
    await terminal.wait(500);
    expect(terminal.text).toMatch(/Hint: .*\n About as good, too close to call: /);
    expect(terminal.text).not.toContain('%');
  });

  test('a long hint leaves the cards in sight at 60x18', async () => {
    const script = ['roll', ...Array(15).fill('move 100 miles')].join('\n');
    const route = playing('race', ['Ann', 'bot'], { hand: true, script });
    const terminal = await Terminal.open(route, { ...STILL, size: [60, 18], workers: MADE_UP_JUDGE });
    await terminal.press('h');
    expect(terminal.text).toMatch(/3.*6.*\n Hint: .*\n miles\. 54% to win\. Too close to call/);
  });

  test('a hint that comes late does not undo what was pressed meanwhile', async () => {
    let resolve = () => {};
    const promise = new Promise<void>((done) => {
      resolve = done;
    });
    const workers = { ...SAME_THREAD, rank: (job) => promise.then(() => MADE_UP_JUDGE.rank(job)) };
    const terminal = await Terminal.open(playing('mille', ['Ann', 'bot']), { ...STILL, workers });
    await terminal.press('h');
    expect(terminal.text).toContain('Weighing the moves.');
    await terminal.press('d');
    resolve();
    await terminal.wait(100);
    expect(terminal.text).toContain('Discard which card?');
    await terminal.press(KEY.esc, 'h');
    expect(terminal.text).toContain('Hint: ');
  });
});

describe('the reason', () => {
  const play = (card, target?) => ({ action: 'play', card, target });
  const discard = (card) => ({ action: 'discard', card });
  const rolling = (miles) => ({ battle: 'Roll', miles });

  test.each([
    [play('200'), ['200', '100'], [rolling(400), {}], [], 'it leaves 100, and you hold a 100'],
    [play('50'), ['50'], [rolling(575), {}], ['75'], 'it leaves 75, and 9 unseen cards make that'],
    [play('Stop', 1), ['Stop'], [{}, rolling(625)], [], 'Bob is 75 from the finish'],
    [play('Speed Limit', 1), ['Speed Limit'], [{}, {}], [], 'Bob is at mile 0'],
    [play('Driving Ace'), ['Driving Ace'], [{ battle: 'Accident' }, {}], [], 'it cures your Accident'],
    [
      discard('Repairs'),
      ['Repairs'],
      [{}, {}],
      ['Accident', 'Accident'],
      'you have seen both Accident cards',
    ],
    [discard('Repairs'), ['Repairs'], [{}, {}], ['Accident'], 'only 1 Accident card is unseen'],
    [discard('Gasoline'), ['Gasoline', 'Extra Tank'], [{}, {}], [], 'you hold Extra Tank'],
    [discard('100'), ['100'], [rolling(650), {}], [], 'you have only 50 to go'],
  ])('for %o in Mille Bornes', (move, hand, sides, gone, reason) => {
    const start = mille.rules.view(mille.rules.start({ seats: 2, first: 0, options: {} }), 0);
    const view = { ...start, hand, gone, sides: sides.map((side) => ({ ...NEW_SIDE, ...side })) };
    expect(mille.words.reason(view, move, ['Ann', 'Bob'])).toBe(reason);
  });

  test.each([
    ['mille', 2, { hands: 1 }],
    ['mille', 6, { hands: 1 }],
    ['race', 2, { hand: true, extras: true }],
  ])('is a short clause for every move of %s for %i', (id, seats, options) => {
    const plan = planFor(id, ['A', 'B', 'C', 'D', 'E', 'F'].slice(0, seats), options);
    playedUntil(plan, (turn, { match }) => {
      const next = nextAfter(match, turn);
      for (const move of next.moves ?? []) {
        const view = match.game.rules.view(turn.state, next.seat);
        const reason = match.game.words.reason(
          view,
          move,
          match.players.map(({ name }) => name),
        );
        expect(reason).toMatch(/^[\w ,.'-]{8,70}$/);
        expect(reason).not.toMatch(/undefined|null|NaN/);
      }
      return false;
    });
  });
});
