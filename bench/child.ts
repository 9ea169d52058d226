import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder: string = mkdtempSync(join(tmpdir(), 'milepost-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** A folder that lasts as long as the benchmark. */
export const SCRATCH: string = folder;

/** For a program under test: its files stay out of the user's, and stock Ink does not think it is in CI. */
export const ENVIRONMENT: NodeJS.ProcessEnv = {
  PATH: process.env.PATH,
  TERM: 'xterm-256color',
  FORCE_COLOR: '2',
  ...Object.fromEntries(['HOME', 'APPDATA', 'LOCALAPPDATA'].map((name) => [name, folder])),
};

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
