import { impliedSettings, paletteOf, wantsPlain } from '../commands/environment.ts';
import { parseCommandLine } from '../commands/parse.ts';
import { optionsFor, planFor, settingsIn, studyFor } from '../commands/plans.ts';
import type { Flags, Request } from '../commands/request.ts';
import { InputError, type Warn } from '../engine/errors.ts';
import { openSession, type Session } from '../engine/session.ts';
import { DAILY_GAME } from '../games/index.ts';
import { USUAL_SETTINGS } from '../presentation/settings.ts';
import { withPrograms } from '../programs/local.ts';
import { checkReviewable } from '../review/review.ts';
import { dailyMatch } from '../room/daily.ts';
import type { Route } from '../room/plan.ts';
import { type Programs, withProgramsAgain } from '../room/programs.ts';
import { createStore } from '../room/store.ts';
import { today } from '../storage/dates.ts';
import { userFolders } from '../storage/folders.ts';
import { LocalFiles } from '../storage/local/local-files.ts';
import { SettingsFile } from '../storage/local/settings-file.ts';
import { SetupsFile } from '../storage/local/setups-file.ts';
import { OWN_CLOCK } from '../system/clock.ts';
import { STATUS } from '../system/ending.ts';
import { Lifetime } from '../system/lifetime.ts';
import { newSeed } from '../system/seeds.ts';
import { ownConsole } from '../text/console.ts';
import { followPlainly } from '../text/follow.ts';
import type { Host } from '../ui/context/host.ts';
import { warnAtStart } from './warn.ts';

/** The game in the file that is named, or else the latest finished one. */
function pastGame(
  { command, file }: { command: string; file?: string },
  files: LocalFiles,
): Promise<Session> {
  const path = file ?? files.latest('finished');
  if (path === undefined)
    throw new InputError(
      `there is no finished game to ${command}. Name a file, or play one with "milepost".`,
    );
  return files.replay(path);
}

/** Reads and checks all that the request names, and says where it leads. */
async function routeFor(request: Request, files: LocalFiles, programs: Programs, warn: Warn): Promise<Route> {
  const { flags } = request;
  if (flags.save !== undefined) files.saveNextTo(flags.save);
  const playing = (session: Session): Route => ({
    to: 'game',
    session: {
      ...session,
      autoplay: flags.auto === true && session.phase !== 'over',
      openHands: flags.openHands,
    },
  });
  switch (request.command) {
    case 'play': {
      const { game, names } = request;
      const warnings: string[] = [];
      const options = await optionsFor(game, flags, game.usualOptions, (text) => warnings.push(text));
      for (const text of warnings) warn(text);
      return {
        to: 'setup',
        plan: { ...(await planFor(game, options, names, flags, programs, warn)), warnings },
      };
    }
    case 'daily': {
      const date = flags.date ?? today();
      const { players } = new SetupsFile(userFolders().config, warn).planFor(DAILY_GAME);
      const match = dailyMatch(date, request.name ?? players.find(({ bot }) => !bot)?.name ?? '');
      return playing((await files.resumeDaily(date)) ?? openSession(match));
    }
    case 'odds': {
      const { game } = request;
      const options = await optionsFor(game, flags, game.usualOptions, warn);
      return { to: 'lab', study: studyFor(game, options, flags, programs) };
    }
    case 'resume': {
      const path = request.file ?? files.latest('unfinished');
      if (path === undefined) throw new InputError('there is no unfinished game. Start one with "milepost".');
      const session = await files.resume(path);
      return playing({ ...session, match: withProgramsAgain(session.match, request.programs, programs) });
    }
    case 'replay':
      return playing(await pastGame(request, files));
    case 'review': {
      const session = await pastGame(request, files);
      checkReviewable(session.match, session.history.last);
      return { to: 'review', session };
    }
    default:
      return { to: 'menu' };
  }
}

/** A host for this machine's own terminal. Its warnings are said again once the screen is gone. */
async function ownHost(
  flags: Flags,
  lifetime: Lifetime,
): Promise<Host & { files: LocalFiles; programs: Programs }> {
  const folders = userFolders();
  const warning = createStore<string | undefined>(undefined);
  const warnings = new Set<string>();
  const warn: Warn = (text) => {
    warnings.add(text);
    warning.set(text);
  };
  const file = await SettingsFile.open(folders.config, warn);
  const files = new LocalFiles(folders.state, true, warn);
  const setups = new SetupsFile(folders.config, warn);
  lifetime.atEnd(async () => {
    await Promise.all([files.close(), file.flush(), setups.flush()]);
    for (const text of [...warnings, files.partingNote()]) if (text) process.stderr.write(`${text}\n`);
  });
  return {
    clock: OWN_CLOCK,
    ...withPrograms(flags),
    palette: paletteOf(process.env),
    settings: createStore({
      ...USUAL_SETTINGS,
      ...file.stored,
      ...impliedSettings(process.env),
      ...settingsIn(flags),
    }),
    remember: (change) => file.remember(change),
    warning,
    files,
    memory: {
      planFor: (game) => setups.planFor(game),
      remember: (plan) => setups.remember(plan),
      past: () => files.past(),
      replay: (path) => files.replay(path),
    },
    newSeed,
    quit: () => lifetime.end({ status: STATUS.done }),
    fail: (error) => lifetime.fail(error),
  };
}

async function runPlainly(request: Request, lifetime: Lifetime): Promise<void> {
  const { flags } = request;
  const console = flags.spoken
    ? (await import('../text/spoken-console.ts')).spokenConsole(ownConsole(flags))
    : ownConsole(flags);
  if (request.command === 'menu') return console.write(request.help);
  const files = new LocalFiles(userFolders().state, console.interactive && !flags.json, console.note);
  lifetime.atEnd(() => files.close());
  const parts = { console, clock: OWN_CLOCK, files, ...withPrograms(flags) };
  if (request.command === 'review') {
    const { printReview } = await import('../text/review.ts');
    return printReview(await pastGame(request, files), flags.json === true, console, parts.workers);
  }
  await followPlainly(await routeFor(request, files, parts.programs, warnAtStart()), flags, parts);
}

/** Carries out a request from this machine's own command line. Ink and ssh2 load only where they are needed. */
async function run(request: Request, lifetime: Lifetime): Promise<void> {
  const { flags } = request;
  const plain = wantsPlain(flags, process.env, process.stdout.isTTY && process.stdin.isTTY);
  if (request.command === 'serve') {
    const { serve } = await import('./serve.ts');
    return serve(flags, lifetime, plain ? undefined : await ownHost(flags, lifetime));
  }
  if (request.command === 'check') {
    const { checkHomework } = await import('../homework/check.ts');
    const { check } = await request.exercise();
    return lifetime.end({ status: await checkHomework(check, request.paths, flags, ownConsole(flags)) });
  }
  if (request.command === 'mark') {
    const { markClass } = await import('./mark.ts');
    return markClass(request, lifetime, plain ? undefined : await ownHost(flags, lifetime));
  }
  if (request.command === 'tournament') {
    const { holdTournament } = await import('./tournament/command.ts');
    return holdTournament(request, lifetime, plain ? undefined : await ownHost(flags, lifetime));
  }
  if (request.command === 'print') await ownConsole(flags).write(request.text);
  else if (request.command === 'template')
    await ownConsole(flags).write(request.option.write(request.game.usualOptions));
  else if (request.command === 'starter')
    await ownConsole(flags).write(await (await import('../programs/starter.ts')).starterIn(request.language));
  else if (plain) await runPlainly(request, lifetime);
  else {
    const host = await ownHost(flags, lifetime);
    const route = await routeFor(request, host.files, host.programs, warnAtStart(host));
    const { openLocally } = await import('../terminal/local.ts');
    return void openLocally(host, route, lifetime);
  }
  lifetime.end({ status: STATUS.done });
}

export async function main(args: string[]): Promise<void> {
  const lifetime = new Lifetime();
  try {
    await run(parseCommandLine(args), lifetime);
  } catch (error) {
    lifetime.fail(error);
  }
}
