import { expect, it } from 'vitest';
import { fileOptionOf } from '../../source/engine/options.ts';
import { race } from '../../source/games/race/index.ts';
import { LocalFiles } from '../../source/storage/local/local-files.ts';
import { NamedFile } from '../../source/storage/local/named-file.ts';
import { RecordFile } from '../../source/storage/local/record-file.ts';
import { SaveFolder } from '../../source/storage/local/save-folder.ts';
import { SettingsFile } from '../../source/storage/local/settings-file.ts';
import { newHome } from '../support/command.ts';
import { fixtureText } from '../support/matches.ts';

async function settingsFrom(text) {
  const home = newHome();
  const warnings = [];
  if (text !== undefined) home.write('settings.json', text);
  return { home, warnings, file: await SettingsFile.open(home.path(), (warning) => warnings.push(warning)) };
}

it('reads the settings of version 1, or none', async () => {
  const { file, warnings } = await settingsFrom(fixtureText('v1-settings.json'));
  expect(file.stored).toEqual({
    theme: 'contrast',
    color: false,
    ascii: true,
    animation: false,
    speed: 'fast',
  });
  expect([warnings, (await settingsFrom(undefined)).warnings]).toEqual([[], []]);
});

it('keeps the settings of a later version when it saves', async () => {
  const { home, file } = await settingsFrom('{"version": 2, "sound": true}');
  file.remember({ theme: 'light' });
  await file.flush();
  expect(JSON.parse(home.read('settings.json'))).toEqual({ version: 2, sound: true, theme: 'light' });
});

it.each([
  ['{"theme": "li', {}],
  ['[]', {}],
  ['null', {}],
  ['{"theme": "pink", "speed": "slow"}', { speed: 'slow' }],
])('warns of the damaged settings %s, and keeps a copy', async (text, stored) => {
  const { home, file, warnings } = await settingsFrom(text);
  expect(file.stored).toEqual(stored);
  file.remember({ ascii: true });
  await file.flush();
  expect(warnings).toEqual([expect.stringMatching(/damaged.*settings\.json/)]);
  expect(home.read('settings.json.damaged')).toBe(text);
  expect(JSON.parse(home.read('settings.json'))).toEqual({ version: 1, ...stored, ascii: true });
});

const namedIn = (home) => new NamedFile(home.path('game.json'), new SaveFolder(home.path('state')), () => {});

it('leaves a file alone once somebody has put something else there', async () => {
  const home = newHome();
  const named = namedIn(home);
  await named.write('first');
  const saved = new RecordFile(home.path('game.json'));
  home.write('game.json', 'my essay');
  await expect(named.write('second')).rejects.toThrow(/game.json: it exists and is not a Milepost record\.$/);
  await saved.remove();
  expect(home.read('game.json')).toBe('my essay');
});

it('keeps the last record that can be opened, and not one over the limit', async () => {
  const home = newHome();
  const file = namedIn(home);
  await file.write('small');
  await expect(file.write(' '.repeat(21 * 2 ** 20))).rejects.toThrow(/limit of 20 MB/);
  expect(home.read('game.json')).toBe('small');
});

it('saves a deck over its own, but not over one that somebody has edited', async () => {
  const home = newHome();
  const files = new LocalFiles(home.path('state'), true, () => {});
  const save = () => files.saveOption(home.path('deck.toml'), fileOptionOf(race), race.usualOptions);
  await save();
  await save();
  home.write('deck.toml', '# mine');
  await expect(save()).rejects.toThrow(/it exists/);
});
