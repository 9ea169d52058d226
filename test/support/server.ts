import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Guest } from './ssh-client.ts';
import { WebGuest } from './web-client.ts';

/** A user's home with nothing in it, and the environment that points there. */
export function emptyHome() {
  const home = mkdtempSync(join(tmpdir(), 'milepost-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const folders = { XDG_STATE_HOME: 'state', XDG_CONFIG_HOME: 'config', XDG_DATA_HOME: 'data' };
  const paths = Object.entries(folders).map(([name, folder]) => [name, join(home, folder)]);
  return { home, env: { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', ...Object.fromEntries(paths) } };
}

/** The built `milepost serve`, on a free port of the loopback address. */
export async function serve(args = [], place = emptyHome(), cli = 'dist/cli.js') {
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0', ...args], { env: place.env });
  const server = { ...place, log: '', ended: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (server.log += text));
  server.stop = (signal = 'SIGINT') => {
    child.kill(signal);
    return server.ended;
  };
  onTestFinished(() => server.stop('SIGKILL'));
  const first = await Promise.race([once(child.stdout, 'data'), server.ended]);
  server.port = Number(String(first).match(/^Listening on 127\.0\.0\.1:(\d+)\n/)?.[1]);
  server.guest = async (user, command, options) => {
    const guest = await Guest.open(server.port, { user, command, ...options });
    onTestFinished(() => guest.drop());
    return guest;
  };
  server.webPort = Number(String(first).match(/^In a browser: \S+:(\d+)$/m)?.[1]);
  /** With `--web`. */
  server.webGuest = async (user, options) => {
    const guest = await WebGuest.open(server.webPort, { user, ...options });
    onTestFinished(() => guest.drop());
    return guest;
  };
  /** Runs a command with no terminal, to its end. */
  server.run = async (command, input = '', options = {}) => {
    const guest = await server.guest('ann', command, { size: null, ...options });
    guest.channel.end(input);
    return { status: await guest.ended, output: guest.output, errors: guest.errors };
  };
  server.table = async (command, options) => {
    const ann = await server.guest('ann', command, options);
    const [, code] = await ann.sees(/join ([A-Z]{4})/);
    const bob = await server.guest('bob', `join ${code.toLowerCase()}`, options);
    const [, rejoin] = await bob.sees(/rejoin (\w{4}-\w{6})/);
    await ann.sees('rejoin');
    return { ann, bob, code, rejoin };
  };
  return server;
}
