import { expect, test, vi } from 'vitest';
import { nextOf } from '../../source/engine/session.ts';
import { BY_HAND } from '../../source/room/pace.ts';
import { KEYBOARD } from '../../source/room/permissions.ts';
import { sessionOf } from '../../source/room/plan.ts';
import { NoSandbox } from '../../source/room/programs.ts';
import { Room } from '../../source/room/room.ts';
import { SetupsFile } from '../../source/storage/local/setups-file.ts';
import { newHome } from '../support/command.ts';
import { fakeHost, planFor } from '../support/hosts.ts';
import { fakeProgram, fakePrograms, PROGRAM_PLAYER } from '../support/programs.ts';
import { KEY, Terminal } from '../support/terminal.ts';

function roomWith(program) {
  const plan = {
    ...planFor('race', ['Ann', 'bot'], { hand: true }),
    players: [{ name: 'Ann' }, PROGRAM_PLAYER],
  };
  const host = fakeHost({ programs: fakePrograms(program) });
  const room = new Room(sessionOf(plan), { ...host, pace: () => BY_HAND, shared: false });
  /** Ann makes her move of this number, and the other seat answers. */
  const round = async (number) => {
    room.act(KEYBOARD, { type: 'move', step: nextOf(room.session).moves.at(number), sure: true });
    room.act(KEYBOARD, { type: 'continue' });
    await host.clock.advance(0);
  };
  return { room, round, back: () => room.act(KEYBOARD, { type: 'back' }) };
}

const turnsIn = (heard) => heard.flatMap(({ type, turn }) => (type === 'turn' ? [turn] : []));

test('after undo, a program starts afresh and hears only the game as it now stands', async () => {
  const program = fakeProgram();
  const { room, round, back } = roomWith(program);
  await round(0);
  await round(0);
  back();
  await round(-1);
  expect(program.runs.map(turnsIn)).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
  expect(program.runs[1][0].type).toBe('start');
  expect(program.runs[1]).not.toEqual(program.runs[0]);
  await room.close();
  expect(program.isRunning()).toBe(false);
});

test('normal takes over from a program that fails, and undo does not bring it back', async () => {
  const program = fakeProgram(1);
  const { room, round, back } = roomWith(program);
  await round(0);
  await round(0);
  back();
  back();
  await round(-1);
  expect([room.session.history.now.number, program.runs.length]).toEqual([2, 1]);
  expect(room.get().failures).toMatchObject([{ headline: 'my failed, and normal takes over.' }]);
});

test.each([
  ['y', /my \(program\)/, 1],
  ['n', /Who plays\?/, 0],
])('with no sandbox, the set-up screen asks, and %s decides', async (key, shows, times) => {
  const doWithoutSandbox = vi.fn();
  const find = (file) => {
    if (doWithoutSandbox.mock.calls.length === 0) throw new NoSandbox('bubblewrap is not installed');
    return { file };
  };
  const programs = { ...fakePrograms(fakeProgram()), find, doWithoutSandbox };
  const terminal = await Terminal.open(
    { to: 'setup', plan: planFor('mille', ['Ann'], { seats: 2 }) },
    { programs },
  );
  await terminal.press(...'bot:./my.py', KEY.enter);
  expect(terminal.text).toMatch(/Trust this program\?[\s\S]*bubblewrap is not installed/);
  await terminal.press(key);
  expect([terminal.text, doWithoutSandbox.mock.calls.length]).toEqual([expect.stringMatching(shows), times]);
});

test('the set-up screen seats a program, shows why it fails, and does not remember it', async () => {
  const home = newHome();
  const memory = new SetupsFile(home.path(), () => {});
  const plan = planFor('mille', ['Ann'], { seats: 2 });
  const programs = fakePrograms(fakeProgram(0));
  const terminal = await Terminal.open({ to: 'setup', plan, remembered: true }, { memory, programs });
  await terminal.press(...`bot:./${'long/'.repeat(13)}my.py`, KEY.enter);
  expect(terminal.text).toMatch(/my \(program\)/);
  await terminal.press('d', '1');
  await terminal.until(/my failed, and normal takes over/);
  expect(terminal.text).toMatch(/It crashed \(KeyError\)[\s\S]*line 12 of the traceback/);
  await terminal.press(KEY.enter);
  expect(terminal.text).toMatch(/my \(normal\)/);
  await memory.flush();
  expect(JSON.parse(home.read('setups.json')).games.mille.players).toEqual([
    { name: 'Ann' },
    { bot: 'normal' },
  ]);
});
