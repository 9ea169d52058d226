import { devNull, homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { attempt } from '../system/causes.ts';

export interface Folders {
  readonly config: string;
  readonly state: string;
  readonly data: string;
}

/** Stands in for the home of a user who has none. Nothing is found there, and nothing can be put there. */
export const NO_HOME: string = join(devNull, 'home');

export function userFolders(): Folders {
  const home = attempt(homedir) || NO_HOME;
  const under = (variable: string, usual: string): string => {
    const given = process.env[variable] ?? '';
    // The XDG specification has a relative path ignored, since it would move with the present folder.
    return join(isAbsolute(given) ? given : join(home, usual), 'milepost');
  };
  if (process.platform === 'darwin') {
    const data = join(home, 'Library/Application Support/milepost');
    return { config: join(home, 'Library/Preferences/milepost'), state: data, data };
  }
  if (process.platform === 'win32') {
    const data = join(under('LOCALAPPDATA', 'AppData/Local'), 'Data');
    return { config: join(under('APPDATA', 'AppData/Roaming'), 'Config'), state: data, data };
  }
  return {
    config: under('XDG_CONFIG_HOME', '.config'),
    state: under('XDG_STATE_HOME', '.local/state'),
    data: under('XDG_DATA_HOME', '.local/share'),
  };
}
