import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { ClassList } from '../classroom/class-list.ts';
import { Classroom } from '../classroom/classroom.ts';
import { messageOf, type Warn } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { printable } from '../engine/text.ts';
import type { Workers } from '../lab/simulate.ts';
import type { Clock } from '../room/clock.ts';
import type { RoomParts } from '../room/room.ts';
import type { Folders } from '../storage/folders.ts';
import { exclusively } from '../storage/locks.ts';
import type { ClassFolder } from '../storage/server/class-folder.ts';
import type { FileWriter } from '../storage/server/file-writer.ts';
import { hostKeyIn } from '../storage/server/host-key.ts';
import { LessonFiles, type LessonPlan, type Saved } from '../storage/server/lesson-files.ts';
import { newSeed } from '../system/seeds.ts';
import type { Invitation } from '../ui/context/host.ts';
import type { EndReason } from '../web/protocol.ts';
import { addressToShow, isLoopback } from './address.ts';
import { Broadcasts } from './broadcast.tsx';
import type { RemoteClient } from './client.ts';
import { ClientSession } from './client-session.ts';
import { Entrance } from './entrance.ts';
import { passwordFor } from './password.ts';
import { SshServer } from './ssh-server.ts';
import { type WebPlan, WebServer } from './web-server.ts';
import { urlOf } from './web-site.ts';

export interface ServerPlan extends LessonPlan {
  /** An address, not a name. */
  readonly host: string;
  readonly password?: string;
  readonly open?: boolean;
  /** Without it, there is no web page. */
  readonly web?: WebPlan;
  readonly maxConnections: number;
  readonly maxTables: number;
  readonly usualOptions: (game: Game) => unknown;
}

interface StartParts {
  readonly folders: Folders;
  readonly write: FileWriter;
  readonly clock: Clock;
  readonly workers: Workers;
  readonly pace: RoomParts['pace'];
  readonly log: (event: string) => void;
  readonly warn: Warn;
  readonly newSeed?: typeof newSeed;
}

/** In milliseconds. */
const LONGEST_START: number = 120_000;

const FAREWELLS = {
  ended: 'The teacher has stopped the server. Thanks for playing!',
  interrupted: 'The server has stopped. The lesson carries on once it is back.',
  replaced: 'The teacher has started a new lesson. Connect again, without a code.',
} as const;

export type Closing = keyof typeof FAREWELLS;

const PAGE_ENDS: Readonly<Record<Closing, EndReason>> = {
  ended: 'ended',
  interrupted: 'retry',
  replaced: 'code',
};

export interface RunningServer {
  readonly classroom: Classroom;
  readonly invitation: Invitation;
  readonly results: ClassFolder;
  /** When the lesson began, if it has been carried on. */
  readonly resumedFrom?: number;
  /** Saves the lesson, tells everybody, and stops listening. */
  readonly close: (why: Closing) => Promise<Saved>;
}

/** A classroom with its saved lesson and tables, behind servers that are listening. */
export function startServer(plan: ServerPlan, parts: StartParts): Promise<RunningServer> {
  // A starting server looks at every lesson, so servers start one at a time.
  return exclusively(join(parts.folders.state, 'lessons'), () => start(plan, parts), LONGEST_START);
}

async function start(
  plan: ServerPlan,
  { folders, write, warn, ...parts }: StartParts,
): Promise<RunningServer> {
  const { clock, log } = parts;
  const key = await hostKeyIn(folders.data, warn);
  const files = new LessonFiles(folders.state, plan, { write, clock, warn, now: Date.now });
  const password = passwordFor(plan.host, plan, files.password);
  const classroom = new Classroom({
    newSeed,
    ...parts,
    random: () => randomInt(2 ** 32) / 2 ** 32,
    isCodeTaken: (code: string) => files.isCodeTaken(code),
    usualOptions: plan.usualOptions,
    classList: files.roster && new ClassList(files.roster),
    mostTables: plan.maxTables,
    mostConnections: plan.maxConnections,
  });
  const broadcasts = new Broadcasts((error) =>
    log(`a fault in the watchers' screen: ${printable(messageOf(error))}`),
  );
  // The port opens before the lesson is back, and a rejoin code must find its student.
  let letIn = (_: Invitation): void => {};
  const restored = new Promise<Invitation>((resolve) => (letIn = resolve));
  let pageEnd: EndReason | undefined;
  const context = { ...parts, classroom, broadcasts, closing: () => pageEnd };
  const welcome = (client: RemoteClient): void =>
    void restored.then((invitation) => new ClientSession(client, { ...context, invitation }).run());
  const entrance = new Entrance({ password, clock, log });
  const giveUp = async (error: unknown): Promise<never> => {
    files.release();
    await entrance.close();
    throw error;
  };
  // Nothing is written until the ports are ours.
  const ssh = new SshServer({ hostKey: key.text, entrance, clock, welcome });
  const { address, port } = await ssh.listen(plan.host, plan.port).catch(giveUp);
  const offerPage = async (web: WebPlan): Promise<Invitation['web']> => {
    const webPort = await new WebServer(web, { entrance, clock, welcome }).listen(plan.host);
    return { port: webPort, url: urlOf(web, addressToShow(address), webPort) };
  };
  const web = plan.web && (await offerPage(plan.web).catch(giveUp));
  const results = await files.open(classroom, port, plan.password === undefined ? password : undefined);
  const invitation = {
    address: addressToShow(address),
    port,
    password,
    fingerprint: key.fingerprint,
    loopback: isLoopback(address),
    web,
  };
  letIn(invitation);

  const close: RunningServer['close'] = async (why) => {
    pageEnd = PAGE_ENDS[why];
    const saved = files.close(why !== 'interrupted');
    for (const table of classroom.get().tables) table.play.hold(true);
    for (const member of classroom.people.connected()) {
      // Their code ends with the lesson.
      if (why === 'replaced') member.student = undefined;
      if (member.role === 'guest') member.dismiss(FAREWELLS[why]);
    }
    await entrance.close();
    return saved;
  };
  return { classroom, invitation, results, resumedFrom: files.resumed?.record.began, close };
}
