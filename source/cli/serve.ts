import { lookup } from 'node:dns/promises';
import { PassThrough } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import type { ListRow } from '../classroom/class-list.ts';
import { LIST_MEGABYTES, readClassList } from '../classroom/class-list-reader.ts';
import { TEACHER } from '../classroom/names.ts';
import { SERVER } from '../commands/flags.ts';
import { optionsFor, settingsIn } from '../commands/plans.ts';
import type { Flags } from '../commands/request.ts';
import { InputError, messageOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import { count, printable, quote } from '../engine/text.ts';
import { FILE_OPTIONS } from '../games/index.ts';
import { USUAL_SETTINGS } from '../presentation/settings.ts';
import { type Pace, paceOf } from '../room/pace.ts';
import { createStore } from '../room/store.ts';
import { type RunningServer, type ServerPlan, startServer } from '../server/start-server.ts';
import { readPage } from '../server/web-files.ts';
import { readCertificate } from '../server/web-site.ts';
import { userFolders } from '../storage/folders.ts';
import { threadedFileWriter } from '../storage/server/file-writer.ts';
import type { Saved } from '../storage/server/lesson-files.ts';
import { sharedClock } from '../system/clock.ts';
import { STATUS } from '../system/ending.ts';
import { readInput } from '../system/files.ts';
import type { Lifetime } from '../system/lifetime.ts';
import { threadedWorkers } from '../system/workers.ts';
import { openLocally } from '../terminal/local.ts';
import { lines } from '../text/formats/format.ts';
import type { Host, Invitation } from '../ui/context/host.ts';
import { openingRoute } from '../ui/screens/class/console/controls.ts';
import { isEncrypted, LOOPBACK_ADVICE, NOT_ENCRYPTED } from '../ui/screens/class/invitation.tsx';
import { newsOfResuming } from '../ui/screens/class/requests.ts';
import { warnAtStart } from './warn.ts';

const FOLDER_SHOWN_MS: number = 8000;
/** How long a new lesson is still offered once somebody has come. */
const OFFER_SHOWN_MS: number = 60_000;

async function rosterIn(path: string): Promise<ListRow[]> {
  const text = await readInput(path, LIST_MEGABYTES);
  try {
    return readClassList(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot take a class list from ${printable(path)}: ${error.message}.`);
  }
}

async function webPlanOf({ web, cert, key, host = SERVER.host }: Flags): Promise<ServerPlan['web']> {
  if (web === undefined) {
    if (cert === undefined && key === undefined) return undefined;
    throw new InputError('--cert and --key are for the web page. Add --web.');
  }
  if ((cert === undefined) !== (key === undefined))
    throw new InputError('HTTPS needs both --cert and --key.');
  const certificate = cert === undefined || key === undefined ? undefined : await readCertificate(cert, key);
  return { port: web, name: host, certificate, files: readPage(new URL('web/', import.meta.url)) };
}

async function planOf(flags: Flags, own?: Host): Promise<ServerPlan> {
  const options = new Map<Game, unknown>();
  for (const { game } of FILE_OPTIONS)
    options.set(game, await optionsFor(game, flags, game.usualOptions, warnAtStart(own)));
  const given = { ...SERVER, ...flags };
  const { address } = await lookup(given.host, { verbatim: false }).catch(() => {
    throw new InputError(
      `--host ${quote(given.host)} is not an address of this machine. Try --host 0.0.0.0.`,
    );
  });
  return {
    ...given,
    host: address,
    roster: flags.roster === undefined ? undefined : await rosterIn(flags.roster),
    web: await webPlanOf(flags),
    usualOptions: (game: Game) => options.get(game) ?? game.usualOptions,
  };
}

function announcement(
  host: string,
  { address, port, password, fingerprint, loopback, web }: Invitation,
): string {
  return lines([
    `Listening on ${host.includes(':') ? `[${host}]` : host}:${port}`,
    `Join with: ssh -p ${port} NAME@${address}`,
    ...(web ? [`In a browser: ${web.url}`] : []),
    ...(web && !isEncrypted(web) ? [NOT_ENCRYPTED] : []),
    ...(password === undefined ? [] : [`Password: ${printable(password)}`]),
    `Host key: ${fingerprint}`,
    ...(loopback ? [LOOPBACK_ADVICE] : []),
  ]);
}

/** Nothing that is done at the teacher's terminal may stop the process, and with it the class. */
function keepRunning(): void {
  if (process.platform !== 'win32') process.on('SIGTSTP', () => {});
  // Node waits for a terminal that Ctrl+S or a bad line has stalled, and has no public way to say otherwise.
  for (const stream of [process.stdout, process.stderr].filter(({ isTTY }) => isTTY))
    (stream as unknown as { _handle: { setBlocking(blocks: boolean): void } })._handle.setBlocking(false);
}

function closingMessage(saved: Saved, isOver: boolean, folder: string): string {
  const start = isOver ? 'The class is over' : 'The lesson carries on if the server is back within two hours';
  const tables = saved.tables
    ? 'Unfinished tables will be there next time'
    : 'Not every table could be saved';
  const files = saved.results
    ? "The class's files are in"
    : "Not all of the class's files could be written to";
  return lines([`${start}. ${tables}.`, `${files} ${printable(folder)}`]);
}

function whereFilesAre({ results }: RunningServer): string {
  return `The class's files: ${printable(results.path)}`;
}

/** Seats the teacher at the console. */
function consoleHost(server: RunningServer, own: Host, startAnew: () => void): Host {
  const { classroom, invitation, results, resumedFrom } = server;
  const me = classroom.enter({ name: TEACHER, role: 'teacher', address: 'the console', dismiss: own.quit });
  const quit = (): void =>
    classroom.get().members.length > 1 ? me.place.set({ ...me.place.get(), quitting: true }) : own.quit();
  const resumed = createStore(resumedFrom === undefined ? undefined : { from: resumedFrom, startAnew });
  // Once the lesson has moved on, one stray key must not end it.
  const { step } = classroom.console.get();
  classroom.console.subscribe(() => classroom.console.get().step !== step && resumed.set(undefined));
  classroom.lesson.subscribe(() => resumed.set(undefined));
  const stop = classroom.events.subscribe(({ type }) => {
    if (type !== 'connected') return;
    stop();
    own.clock.after(OFFER_SHOWN_MS, () => resumed.set(undefined));
  });
  if (resumedFrom === undefined) {
    // The console covers what was printed.
    const where = whereFilesAre(server);
    own.warning.set(own.warning.get() ?? where);
    own.clock.after(FOLDER_SHOWN_MS, () => own.warning.get() === where && own.warning.set(undefined));
  }
  const folder = { path: printable(results.path), trouble: results.trouble };
  return { ...own, quit, inClass: { classroom, me, invitation, resumed, results: folder } };
}

/** Hosts a class until the process ends: with the teacher's screen if there is a host for it, or else with a log. */
export async function serve(flags: Flags, lifetime: Lifetime, own?: Host): Promise<void> {
  const plan = await planOf(flags, own);
  keepRunning();
  // Or old frames would fill four times the live heap before V8 collected them.
  setFlagsFromString('--heap-growing-percent=100');
  // Scripts read the first line, so the log waits for it.
  const events = new PassThrough();
  const log = (event: string): void =>
    void (own || events.write(`${new Date().toTimeString().slice(0, 8)} ${event}\n`));
  const warn = (text: string): void => (own ? own.warning.set(text) : void process.stderr.write(`${text}\n`));
  const usual = { ...USUAL_SETTINGS, ...settingsIn(flags) };
  // The teacher's own settings are not the class's, but autoplay is the teacher's to speed up.
  const pace = ({ autoplay }: Session): Pace =>
    paceOf(autoplay && own ? { ...usual, speed: own.settings.get().speed } : usual);
  const clock = sharedClock();
  // Not the teacher's own, which can run programs.
  const workers = threadedWorkers();
  const parts = {
    folders: userFolders(),
    write: threadedFileWriter(warn),
    clock,
    workers,
    pace,
    log,
    warn,
  };
  let running = startServer(plan, parts);
  const first = await running;
  let hasQuit = false;
  lifetime.atEnd(async ({ status }) => {
    const [server, isOver] = [await running, hasQuit || status === STATUS.interrupted];
    process.stderr.write(
      closingMessage(await server.close(isOver ? 'ended' : 'interrupted'), isOver, server.results.path),
    );
  });
  lifetime.onCrash = (error) => warn(`A fault was survived: ${printable(messageOf(error))}`);
  process.stdout.write(`${own ? '' : announcement(plan.host, first.invitation)}${whereFilesAre(first)}\n`);
  if (!own) {
    if (first.resumedFrom)
      log(`${newsOfResuming(first.resumedFrom)} For a new one, start with --new-lesson.`);
    const list = first.classroom.people.rollCall?.list;
    if (list) log(`The class list has ${count(list.size, 'name')}.`);
    events.pipe(process.stdout);
    return;
  }

  const quit = (): void => {
    hasQuit = true;
    own.quit();
  };
  const teacher = { ...own, clock, workers, programs: undefined, quit };
  const startAnew = (): void => {
    const { port, web } = first.invitation;
    const again = { ...plan, port, web: plan.web && web && { ...plan.web, port: web.port }, newLesson: true };
    running = first.close('replaced').then(() => startServer(again, parts));
    running.then((server) => changeHost(consoleHost(server, teacher, startAnew), { to: 'menu' }), own.fail);
  };
  const host = consoleHost(first, teacher, startAnew);
  const changeHost = openLocally(host, openingRoute(host), lifetime);
}
