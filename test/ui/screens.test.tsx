import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../source/engine/errors.ts';
import { KEYS } from '../../source/presentation/keys.ts';
import { App } from '../../source/ui/app.tsx';
import { fakeHost, planFor, playing } from '../support/hosts.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY } from '../support/terminal.ts';

async function show(route, parts) {
  const host = fakeHost({ settings: { animation: false }, ...parts });
  const { lastFrame, stdin, unmount } = render(
    <App host={host} size={{ columns: 100, rows: 40 }} start={route} />,
  );
  onTestFinished(unmount);
  await host.clock.advance(0);
  const press = async (...keys) => {
    for (const key of keys) {
      stdin.write(key);
      await host.clock.advance(0);
      await host.clock.advance(750);
    }
  };
  return { host, press, text: () => stripVTControlCharacters(lastFrame()) };
}

function someFiles(more) {
  return { unfinished: async () => [], keep: () => ({ isSafe: () => true }), ...more };
}

describe('the menu', () => {
  test('leads through name entry to a game', async () => {
    const { press, text } = await show({ to: 'menu' });
    await press(KEY.enter, ...'Quin', KEY.enter, KEY.enter);
    expect(text()).toMatch(/▶ Quin ─.*Player 2/);
  });

  test('lists unfinished games, resumes one, and asks before removing one', async () => {
    const game = { path: 'a.json', title: 'Five Dice', names: ['Ann', 'Bob'], turn: 3, minutesAgo: 130 };
    const { session } = playedUntil(planFor('dice', game.names), (turn) => turn.number === 3);
    const files = someFiles({
      unfinished: async () => [game],
      resume: async () => session,
      remove: vi.fn(async () => {}),
    });
    const { press, text } = await show({ to: 'menu' }, { files });
    expect(text()).toContain('Ann, Bob · turn 3 · 2 hours ago');
    await press('x', 'n');
    expect(files.remove).not.toHaveBeenCalled();
    await press('x', 'y', KEY.enter);
    expect(files.remove).toHaveBeenCalledWith('a.json');
    expect(text()).toContain('Space Bob rolls');
  });

  test('says why a saved game cannot be opened', async () => {
    const game = { path: 'a.json', title: 'Damaged game', names: [], turn: 0, minutesAgo: 0 };
    const files = someFiles({
      unfinished: async () => [game],
      resume: () => Promise.reject(new InputError('the file is empty')),
    });
    const { press, text } = await show({ to: 'menu' }, { files });
    await press(KEY.up, KEY.enter);
    expect(text()).toContain('The file is empty.');
  });
});

describe('set-up', () => {
  test('seats a computer and turns variants on', async () => {
    const { press, text } = await show(playing('race', ['Ann'], { seats: 2 }));
    await press(KEY.down, ' ', KEY.up, KEY.left);
    expect(text()).toContain('Sprocket, computer (hard)');
    await press(KEY.down, KEY.down, KEY.down, KEY.right, KEY.enter);
    expect(text()).toMatch(/0 points[\s\S]*d discard/);
  });

  test('offers only the numbers of players that the game takes', async () => {
    const { press, text } = await show(playing('mille', [], { seats: 2 }));
    await press(KEY.up, KEY.right, KEY.right, KEY.right);
    expect(text()).toMatch(/6, in pairs[\s\S]*Player 6/);
  });

  test('stays, and says why, when a script does not suit the options', async () => {
    const { press, text } = await show(
      playing('race', ['Ann'], { seats: 2, extras: true, script: 'detour' }),
    );
    await press(KEY.down, KEY.down, ' ', KEY.enter);
    expect(text()).toContain('"detour" is not in this deck');
  });
});

test('a setting takes effect at once, and is remembered', async () => {
  const remember = vi.fn();
  const { host, press } = await show({ to: 'settings' }, { remember });
  await press(KEY.left, KEY.up, KEY.right);
  expect(host.settings.get()).toMatchObject({ theme: 'contrast', speed: 'fast' });
  expect(remember.mock.calls).toEqual([[{ theme: 'contrast' }], [{ speed: 'fast' }]]);
});

test('help has the rules of the game in play, and from the menu every key of the table', async () => {
  const { press, text } = await show(playing('dice', ['Ann', 'Bob']));
  await press('?');
  expect(text()).toContain('reach 100 points');
  const all = await show({ to: 'help' });
  await all.press(KEY.left);
  for (const { help } of Object.values(KEYS).filter((key) => key.help)) expect(all.text()).toContain(help);
});

describe('saving and leaving', () => {
  test('s asks again when the name is refused', async () => {
    const saveAs = vi.fn().mockRejectedValueOnce(new InputError('it exists and is not a Milepost record'));
    const { press, text } = await show(playing('dice', ['Ann', 'Bob']), {
      files: someFiles({ keep: () => ({ isSafe: () => true, saveAs }) }),
    });
    await press('s', 'q', KEY.enter);
    expect(text()).toContain('It exists and is not a Milepost record.');
    await press('2', KEY.enter);
    expect(saveAs.mock.calls).toEqual([['q'], ['q2']]);
    expect(text()).toContain('Saved to q2');
  });

  test('q asks only when the game would be lost', async () => {
    const saved = await show(playing('dice', ['Ann', 'Bob']), { files: someFiles() });
    await saved.press(' ', 'q');
    expect(saved.host.ended).toBe('quit');
    const unsaved = await show(playing('dice', ['Ann', 'Bob']));
    await unsaved.press(' ', 'q', 'n');
    expect([unsaved.host.ended, unsaved.text().includes('turn 1')]).toEqual([undefined, true]);
    await unsaved.press('q', 'y');
    expect(unsaved.host.ended).toBe('quit');
  });

  test('a warning shows, and the game goes on', async () => {
    const { host, press, text } = await show(playing('dice', ['Ann', 'Bob']));
    host.warning.set('The disk is full.');
    await host.clock.advance(0);
    expect(text()).toContain('The disk is full.');
    await press(' ');
    expect(text()).toContain('turn 1');
  });
});
