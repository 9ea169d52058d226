import envPaths from 'env-paths';

export interface Folders {
  readonly config: string;
  readonly state: string;
  readonly data: string;
}

export function userFolders(): Folders {
  const { config, data, log } = envPaths('milepost', { suffix: '' });
  // The XDG state folder is what env-paths calls `log`. macOS and Windows have none.
  return { config, data, state: ['darwin', 'win32'].includes(process.platform) ? data : log };
}
