import { afterEach, expect, it, vi } from 'vitest';
import { NO_HOME, userFolders } from '../../source/storage/folders.ts';

afterEach(() => void vi.unstubAllEnvs());

function foldersWith(HOME, path) {
  const variables = { HOME, XDG_CONFIG_HOME: path, XDG_STATE_HOME: path, XDG_DATA_HOME: path };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return userFolders();
}

it.runIf(process.platform === 'linux').each(['~/data', 'data', '.', ''])(
  'the XDG path %j is ignored',
  (path) => {
    expect(foldersWith('/home/ann', path)).toEqual({
      config: '/home/ann/.config/milepost',
      state: '/home/ann/.local/state/milepost',
      data: '/home/ann/.local/share/milepost',
    });
  },
);

it.runIf(process.platform === 'linux')('an empty HOME is not the present folder', () => {
  expect(foldersWith('', '').data).toContain(NO_HOME);
  expect(foldersWith('', '/data').data).toBe('/data/milepost');
});
