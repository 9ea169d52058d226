import { cpSync, mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { isAtSheet } from '../../source/engine/session.ts';
import { gameNamed } from '../../source/games/index.ts';
import { BY_HAND } from '../../source/room/pace.ts';
import { KEYBOARD } from '../../source/room/permissions.ts';
import { sessionOf } from '../../source/room/plan.ts';
import { outcomeIn } from '../../source/room/player-stats.ts';
import { Room } from '../../source/room/room.ts';
import { LocalFiles } from '../../source/storage/local/local-files.ts';
import { SetupsFile } from '../../source/storage/local/setups-file.ts';
import { StatsFolder } from '../../source/storage/local/stats-folder.ts';
import { tallyOf } from '../../source/ui/screens/past/tally.ts';
import { FIRST_OPTIONS, newHome, objectsIn } from '../support/command.ts';
import { fakeHost, planFor } from '../support/hosts.ts';
import { fixture } from '../support/matches.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const RACE = 'race Ann bot:easy --hand --seed 2';
const statsIn = (home, warn = expect.fail) => new StatsFolder(home.path('state/milepost')).read(warn);
const filesIn = (home) => new LocalFiles(home.path('state/milepost'), true, expect.fail);

function kept(files, session = sessionOf(planFor('dice', ['Ann', 'bot']), () => 0)) {
  const room = new Room(session, { ...fakeHost(), pace: () => BY_HAND, shared: false });
  const saver = files.keep(room);
  const act = (type, more) => room.act(KEYBOARD, { type, ...more });
  const finish = () => {
    while (room.session.phase !== 'over') act('continue');
  };
  return { saver, act, finish };
}

async function menuIn(home) {
  const [files, setups] = [filesIn(home), new SetupsFile(home.path(), expect.fail)];
  const memory = {
    planFor: (game) => setups.planFor(game),
    remember: (plan) => setups.remember(plan),
    past: () => files.past(),
    replay: (path) => files.replay(path),
  };
  const terminal = await Terminal.open({ to: 'menu' }, { files, memory });
  const sees = (text) => vi.waitFor(() => terminal.until(text, () => terminal.wait(0)), 5000);
  return { terminal, sees, close: () => Promise.all([files.close(), setups.flush()]) };
}

describe('the record', () => {
  it('has the result, the best hand and the coups that the game reported', async () => {
    const home = newHome();
    const lines = objectsIn((await home.run('mille bot:easy Ann --seed 3 --json', FIRST_OPTIONS)).out);
    const bestHand = Math.max(...lines.filter(({ type }) => type === 'hand').map(({ points }) => points[1]));
    const coups = lines.filter(({ action, seat }) => action === 'coup' && seat === 1).length;
    const won = lines.at(-1).winners[0] === 1;
    expect(statsIn(home)).toMatchObject([
      { game: 'mille', level: 'easy', won, feats: { bestHand, coups }, marks: [] },
    ]);
  });

  it('has the best hand of a game that was left', async () => {
    const files = filesIn(newHome());
    const { session } = playedUntil(planFor('mille', ['Ann', 'bot:easy']), (_, each) => isAtSheet(each));
    kept(files, session).act('continue');
    const { stats, left } = await files.past();
    const { game } = session.match;
    const [points] = game.standing(game.rules.view(session.history.now.state, null)).figures;
    expect(tallyOf(game, stats, left).feats[0]).toMatchObject({ label: 'Best hand', figure: points });
    await files.close();
  });

  it('is left as it was by a copy that is played on from a review', async () => {
    const home = newHome();
    await home.run(RACE, FIRST_OPTIONS);
    const files = filesIn(home);
    const before = await files.past();
    const session = await files.resume(before.games[0].path);
    const judge = async ({ positions }) =>
      positions.map(({ turn }) => ({ chances: [turn % 2, 1 - (turn % 2)] }));
    const terminal = await Terminal.open(
      { to: 'review', session },
      { files, workers: { threads: 1, judge } },
    );
    await terminal.until('one win in 100');
    await terminal.press(KEY.right, 'p');
    expect(terminal.text).toContain('a copy');
    await terminal.press('u', KEY.esc, 'y');
    await terminal.until('The chance to win');
    const after = await files.past();
    expect([after.stats, after.left, after.games.length]).toEqual([before.stats, [], 1]);
    await files.close();
  });

  it('counts the feats of a game once, however often it is begun again', async () => {
    const files = filesIn(newHome());
    kept(files).finish();
    kept(files).act('continue');
    expect(await files.unfinished()).toHaveLength(1);
    expect(await files.past()).toMatchObject({ stats: [{ game: 'dice' }], left: [] });
    await files.close();
  });

  it('counts the strongest opponent, and no game between people or between computers', () => {
    const outcome = (...names) => outcomeIn(playedUntil(planFor('mille', names)).session);
    expect(outcome('Ann', 'bot:easy', 'bot:hard', 'bot:normal').level).toBe('normal');
    expect(outcome('Ann', 'Bob', 'bot')).toBeUndefined();
    expect(outcome('bot', 'bot')).toBeUndefined();
  });

  it.each([
    ['hint', 'h\n'],
    ['back', '1\nu\nr\n'],
  ])('keeps the mark "%s" across save and resume', async (mark, input) => {
    const home = newHome();
    await home.run(`${RACE} --save game.json`, input);
    await home.run('resume game.json', FIRST_OPTIONS);
    expect(statsIn(home)).toMatchObject([{ marks: [mark] }]);
  });

  it('marks a win under house rules, which earns no cup', async () => {
    const home = newHome();
    const files = filesIn(home);
    kept(
      files,
      sessionOf(planFor('dice', ['Ann', 'bot'], { headStart: [95] }), () => 0),
    ).finish();
    await files.close();
    const stats = statsIn(home);
    expect(stats).toMatchObject([{ won: true, marks: ['house'] }]);
    expect(tallyOf(gameNamed('dice'), stats).beaten).toBeUndefined();
  });

  it('counts a game once when two Mileposts finish it', async () => {
    const home = newHome();
    await Promise.all([RACE, RACE, `${RACE}0`].map((line) => home.run(line, FIRST_OPTIONS)));
    expect(statsIn(home)).toHaveLength(2);
  });

  it('keeps the first ending, and marks it only if the game is played another way', async () => {
    const home = newHome();
    const files = filesIn(home);
    const { act, finish } = kept(files);
    finish();
    act('back');
    await files.flush();
    const [first] = statsIn(home);
    expect(first.marks).toEqual([]);
    act('force', { step: [6, 6, 6, 6, 6] });
    finish();
    await files.close();
    expect(statsIn(home)).toEqual([{ ...first, marks: ['back', 'forced'] }]);
  });

  it('opens version 1, and leaves out what it cannot read, with one warning', async () => {
    const home = newHome();
    cpSync(fixture('player/v1/record'), home.path('state/milepost/record'), { recursive: true });
    const odd = { 'a.json': '{"version": 1, "won', 'b.json': '{"version": 2}', 'c.json': '{"version": 1}' };
    for (const [name, text] of Object.entries(odd)) home.write(`state/milepost/record/${name}`, text);
    expect((await home.run(RACE, FIRST_OPTIONS)).status).toBe(0);
    const warn = vi.fn();
    const stats = statsIn(home, warn);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('leaves out 3 games')]]);
    expect(stats).toHaveLength(2);
    expect(stats.find(({ game }) => game === 'mille').marks).toEqual(['hint']);
    expect(tallyOf(gameNamed('mille'), stats)).toMatchObject({ marked: 1, beaten: undefined });
    for (const [name, text] of Object.entries(odd))
      expect(home.read(`state/milepost/record/${name}`)).toBe(text);
  });

  it('opens a game without choices, with the field that says so and from before it', () => {
    const stats = new StatsFolder(fixture('player/v1-by-chance')).read(expect.fail);
    expect(stats.map(({ byChance }) => byChance)).toEqual([undefined, true]);
    const [earlier, later] = stats.map((game) => tallyOf(gameNamed('race'), [game]));
    expect(earlier).toMatchObject({ won: 1, beaten: 'normal' });
    expect(later).toMatchObject({ won: 1, beaten: undefined });
    expect(later.opponents.at(-1)).toMatchObject({ label: 'luck', won: 1 });
  });

  it('costs one warning, and not the game, where it cannot be written', async () => {
    const home = newHome();
    mkdirSync(home.path('state/milepost'), { recursive: true });
    home.write('state/milepost/record', '');
    const { status, err } = await home.run(RACE, `h\n${FIRST_OPTIONS}`);
    expect([status, err.match(/your record/g).length, home.saveFolder('finished').length]).toEqual([0, 1, 1]);
  });
});

describe('the last set-up', () => {
  it('is Mille Bornes against normal at first, and then starts with Enter and Enter', async () => {
    const home = newHome();
    const first = await menuIn(home);
    await first.terminal.press(KEY.down, KEY.down, KEY.enter);
    expect(first.terminal.text).toContain('computer (normal)');
    await first.terminal.press(...'Zed', KEY.down, KEY.left, KEY.enter);
    await first.close();
    const { terminal, close } = await menuIn(home);
    await terminal.press(KEY.down, KEY.down, KEY.enter);
    expect(terminal.text).toMatch(/Zed[\s\S]*computer \(easy\)/);
    await terminal.press(KEY.enter);
    expect(terminal.text).toContain('Your turn');
    await close();
  });

  it.each([0, 1, 2])('starts game %i of the menu with Enter and Enter the first time', async (place) => {
    const { terminal, close } = await menuIn(newHome());
    await terminal.press(...Array(place).fill(KEY.down), KEY.enter, KEY.enter);
    expect(terminal.text).not.toContain('Who plays?');
    expect(terminal.text).toMatch(/Player 1[\s\S]*Sprocket/);
    await close();
  });

  it('opens version 1, and gives the name to a game that has no set-up yet', () => {
    const setups = new SetupsFile(fixture('player/v1'), expect.fail);
    expect(['race', 'dice', 'mille'].map((id) => setups.planFor(gameNamed(id)))).toMatchObject([
      { options: { hand: true, extras: false, score: true }, players: [{ name: 'Ann' }, { bot: 'hard' }] },
      { seats: 3, players: [{ name: 'Ann' }, { name: '' }, { bot: 'normal' }] },
      { players: [{ name: 'Ann' }, { bot: 'normal' }] },
    ]);
  });

  it('holds no option but switches', async () => {
    const home = newHome();
    const setups = new SetupsFile(home.path(), expect.fail);
    setups.remember(planFor('race', ['Ann', 'bot'], { extras: true, deck: { mine: true } }));
    await setups.flush();
    const race = gameNamed('race');
    expect(setups.planFor(race).options).toEqual({ ...race.usualOptions, extras: true });
  });

  it('is never used by a command', async () => {
    const home = newHome();
    cpSync(fixture('player/v1/setups.json'), home.path('config/milepost/setups.json'));
    expect(await home.run('race --seed 1 --json')).toEqual(await newHome().run('race --seed 1 --json'));
  });

  it.each([
    ['{"version": 1, "name": "\\u001b[2J", "games": {}}', 'setups.json.damaged', 2],
    ['{"version": 1, "name": "", "games": {"dice": {"players": [null]}}}', 'setups.json.damaged', 2],
    ['{"vers', 'setups.json.damaged', 2],
    ['{"version": 2}', 'setups.json', 1],
  ])('keeps %s as %s, with one warning', async (text, place, files) => {
    const [home, warn, dice] = [newHome(), vi.fn(), gameNamed('dice')];
    home.write('setups.json', text);
    const setups = new SetupsFile(home.path(), warn);
    expect(setups.planFor(dice).players.map(({ bot }) => bot)).toEqual([
      undefined,
      'normal',
      'normal',
      'normal',
    ]);
    setups.remember(planFor('dice', ['Ann', 'Bob']));
    await setups.flush();
    expect(setups.planFor(dice).seats).toBe(2);
    expect([home.read(place), readdirSync(home.path()).length, warn.mock.calls.length]).toEqual([
      text,
      files,
      1,
    ]);
  });
});

describe('the menu', () => {
  it('leads with the game that was left', async () => {
    const home = newHome();
    cpSync(fixture('records/v1-mille-unfinished.json'), home.path('state/milepost/unfinished/b.json'));
    const { terminal, sees, close } = await menuIn(home);
    await sees(/Carry on:\n *▶ +Mille Bornes/);
    await terminal.press(KEY.enter);
    await sees('cards left');
    await close();
  });

  it('offers the race with a hand apart, whichever was played last', async () => {
    const { terminal, sees, close } = await menuIn(newHome());
    await terminal.press(...Array(3).fill(KEY.down), KEY.enter);
    await sees(/Choose your cards +◂ on/);
    await terminal.press(KEY.enter, KEY.esc);
    await sees('Race with a hand');
    await terminal.press(KEY.enter);
    await sees(/Choose your cards +◂ off/);
    await close();
  });
});

describe('past games', () => {
  it('are listed with their scores, and Enter replays one', async () => {
    const home = newHome();
    cpSync(fixture('records/v1-dice-finished.json'), home.path('state/milepost/finished/a.json'));
    cpSync(fixture('records/v1-mille-unfinished.json'), home.path('state/milepost/unfinished/b.json'));
    const { terminal, sees } = await menuIn(home);
    await sees(/Ann, Sprocket · \d+-\d+ miles · turn 10/);
    await terminal.press(...Array(6).fill(KEY.down), KEY.enter);
    await sees(/Five Dice +\w+ won.* points/);
    await terminal.press(KEY.enter);
    await sees('Replay: turn 0');
  });

  it('are replayed by "replay" with no file, the latest one', async () => {
    const home = newHome();
    await home.run(`${RACE}0`, FIRST_OPTIONS);
    const { out } = await home.run(RACE, FIRST_OPTIONS);
    expect((await home.run('replay')).out).toBe(out);
  });
});

it('says on quitting how to carry on, only when that is true', async () => {
  const home = newHome();
  const files = filesIn(home);
  const note = () => files.flush().then(() => files.partingNote());
  const { act, finish } = kept(files);
  expect(await note()).toBeUndefined();
  act('continue');
  expect(await note()).toBe('The game is saved: "milepost resume" carries on.');
  const [own] = home.saveFolder('unfinished');
  utimesSync(home.write('state/milepost/unfinished/later.json', '{}'), 4e9, 4e9);
  expect(await note()).toContain(`"milepost resume ${home.path('state/milepost/unfinished', own)}"`);
  finish();
  expect(await note()).toBeUndefined();
  const other = kept(files);
  other.act('continue');
  other.saver.leave();
  expect(await note()).toBeUndefined();
});
