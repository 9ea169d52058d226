import { onTestFinished } from 'vitest';
import { paceOf } from '../../source/room/pace.ts';
import { startServer } from '../../source/server/start-server.ts';
import { fileWriter } from '../../source/storage/server/file-writer.ts';
import { OWN_CLOCK } from '../../source/system/clock.ts';
import { SAME_THREAD } from './same-thread.ts';
import { emptyHome } from './server.ts';
import { Guest } from './ssh-client.ts';
import { WebGuest } from './web-client.ts';

/** The server inside the test, where its classroom can be reached. */
export async function serverHere(parts = {}, changes = {}) {
  const { home } = emptyHome();
  const log = [];
  const plan = {
    host: '127.0.0.1',
    port: 0,
    web: { port: 0, name: '127.0.0.1', files: new Map() },
    maxConnections: 9,
    maxTables: 9,
    usualOptions: (game) => game.usualOptions,
    ...changes,
  };
  const pace = () => paceOf({ speed: 'fast', animation: false });
  const note = (line) => log.push(line);
  const inClass = await startServer(plan, {
    folders: { state: home, data: home },
    write: fileWriter(),
    clock: OWN_CLOCK,
    workers: SAME_THREAD,
    pace,
    log: note,
    warn: note,
    ...parts,
  });
  let closed = null;
  const close = () => (closed ??= inClass.close('ended'));
  onTestFinished(close);
  return {
    ...inClass,
    close,
    log,
    webGuest: (user, options) => WebGuest.open(inClass.invitation.web.port, { user, ...options }),
    guest: (user, command, options) => Guest.open(inClass.invitation.port, { user, command, ...options }),
  };
}
