// @ts-check
import { spawnSync } from 'node:child_process';

/** Installs the locked packages into the current folder, whatever the npm that started this was told. */
export function install() {
  console.error('Installing the packages that Milepost needs...');
  // Through a shell, because npm is a .cmd file on Windows. Its output must stay out of the game's.
  const command = 'npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund';
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}
