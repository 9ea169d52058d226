import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { Classroom } from '../../classroom/classroom.ts';
import { messageOf, type Warn } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { printable } from '../../engine/text.ts';
import type { Workers } from '../../lab/workers.ts';
import type { Clock } from '../../room/clock.ts';
import type { RoomParts } from '../../room/room.ts';
import type { Invitation } from '../../ui/host.ts';
import { newSeed } from '../seeds.ts';
import type { Folders } from '../storage/folders.ts';
import { ClassFiles } from '../storage/server/class-files.ts';
import { ClassFolder, datedFolder } from '../storage/server/class-folder.ts';
import { threadedFileQueue } from '../storage/server/file-thread.ts';
import { hostKeyIn } from '../storage/server/host-key.ts';
import { TableFiles } from '../storage/server/table-files.ts';
import { addressToShow, isLoopback } from './address.ts';
import { Broadcasts } from './broadcast.tsx';
import { ClientSession } from './client-session.ts';
import { SshServer } from './server.ts';

export interface ServerPlan {
  /** An address, not a name. */
  readonly host: string;
  readonly port: number;
  readonly password?: string;
  /** The folder for the class's files, if not a dated one. */
  readonly results?: string;
  readonly maxConnections: number;
  readonly maxTables: number;
  readonly usualOptions: (game: Game) => unknown;
}

export interface StartParts {
  readonly folders: Folders;
  readonly clock: Clock;
  readonly workers: Workers;
  readonly pace: RoomParts['pace'];
  readonly log: (event: string) => void;
  readonly warn: Warn;
}

export interface RunningServer {
  readonly classroom: Classroom;
  readonly invitation: Invitation;
  readonly results: ClassFolder;
  /** Saves the tables, tells everybody, and stops listening. It says which files are whole. */
  readonly close: () => Promise<{ readonly tables: boolean; readonly results: boolean }>;
}

/** A classroom with its saved tables, behind an SSH server that is listening. */
export async function startServer(
  plan: ServerPlan,
  { folders, warn, ...parts }: StartParts,
): Promise<RunningServer> {
  const { clock, log } = parts;
  const key = await hostKeyIn(folders.data, warn);
  const saving = { queue: await threadedFileQueue(warn), clock, warn };
  const files = new TableFiles(folders.state, saving);
  const classroom: Classroom = new Classroom({
    ...parts,
    newSeed,
    random: () => randomInt(2 ** 32) / 2 ** 32,
    isCodeTaken: (code: string) => files.isCodeTaken(code),
    usualOptions: plan.usualOptions,
    mostTables: plan.maxTables,
    mostConnections: plan.maxConnections,
  });
  const broadcasts = new Broadcasts((error) =>
    log(`a fault in the watchers' screen: ${printable(messageOf(error))}`),
  );
  const context = {
    ...parts,
    classroom,
    broadcasts,
  };
  // The port opens before the tables are back, and a rejoin code must find its table.
  let letIn = (): void => {};
  const restored = new Promise<void>((resolve) => (letIn = resolve));
  const server = new SshServer({
    hostKey: key.text,
    password: plan.password,
    clock,
    log,
    welcome: (client) => void restored.then(() => new ClientSession(client, context).run()),
  });
  // Only once the port is ours: a second server that fails to start must not touch the first one's tables.
  const { address, port } = await server.listen(plan.host, plan.port);
  const results = new ClassFolder(resolve(plan.results ?? datedFolder(folders.state, new Date())), saving);
  const classFiles = new ClassFiles(results);
  const stopWriting = classroom.events.subscribe((event) => classFiles.follow(event));
  await files.open(classroom);
  letIn();

  const close: RunningServer['close'] = async () => {
    const saved = files.close();
    for (const table of classroom.get().tables) table.hold(true);
    stopWriting();
    classFiles.dismissAll();
    const written = results.close();
    for (const { role, dismiss } of classroom.people.connected())
      if (role === 'guest') dismiss('The teacher has stopped the server. Thanks for playing!');
    await server.close();
    return { tables: await saved, results: await written };
  };
  const invitation = {
    address: addressToShow(address),
    port,
    password: plan.password,
    fingerprint: key.fingerprint,
    loopback: isLoopback(address),
  };
  return { classroom, invitation, results, close };
}
