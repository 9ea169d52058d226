import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { eventually } from './eventually.ts';
import { emptyHome } from './server.ts';

export const MILEPOST = `"${process.execPath}" "${resolve('dist/cli.js')}"`;

/** CI must run these tests; elsewhere they need tmux to be there. */
export const HAS_TMUX = Boolean(process.env.CI) || spawnSync('tmux', ['-V']).status === 0;

/** A shell in a real terminal, in a tmux server of its own. */
export function tmux(place = emptyHome(), name = 'one') {
  const run = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(place.home, name), ...args], {
      env: { ...place.env, SHELL: '/bin/sh' },
      encoding: 'utf8',
    });
  run(
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '24',
    "PS1='ready> ' HISTFILE= TERM=xterm-256color bash --norc --noprofile",
    ';',
    'set',
    'status',
    'off',
  );
  onTestFinished(() => void run('kill-server'));
  const pane = {
    ...place,
    run,
    text: () => run('capture-pane', '-p'),
    keys: (...keys) => run('send-keys', ...keys),
    enter: (line) => run('send-keys', '-l', `${line}\r`),
    ask: (format) => run('display-message', '-p', format).trim(),
    sees: async (wanted) => {
      await eventually(() => expect(pane.text()).toMatch(wanted));
      return pane.text().match(wanted);
    },
    /** Waits for the shell, checks that it has its terminal back, and gives the exit status. */
    backAtShell: async () => {
      await pane.sees(/ready>\s*$/);
      expect(pane.ask('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
      pane.enter('echo "status $? $(stty -a | grep -ow -e -echo -e -icanon | wc -l) raw"; ');
      const [, status, raw] = await pane.sees(/status (\d+) +(\d) raw\nready>\s*$/);
      expect(raw).toBe('0');
      return Number(status);
    },
  };
  return pane;
}
