import type { Flags } from '../commands/request.ts';
import type { Session } from '../engine/session.ts';
import { asCsv, forfeitLines } from '../lab/formats.ts';
import { type Report, reportOf } from '../lab/report.ts';
import { runExperiment } from '../lab/run.ts';
import type { Study, Workers } from '../lab/simulate.ts';
import { emptyTally } from '../lab/tally.ts';
import { Access, checkOddsShown, NEVER_HIDDEN } from '../room/access.ts';
import type { Clock } from '../room/clock.ts';
import { dailyResultOf } from '../room/daily.ts';
import type { Files } from '../room/files.ts';
import { BY_HAND } from '../room/pace.ts';
import { type ParOf, sharedPars } from '../room/par.ts';
import { type Route, sessionOf } from '../room/plan.ts';
import type { Programs } from '../room/programs.ts';
import { Room } from '../room/room.ts';
import type { Watchable } from '../room/store.ts';
import { newSeed } from '../system/seeds.ts';
import type { Console } from './console.ts';
import type { OutputFormat } from './formats/format.ts';
import { JSON_LINES } from './formats/json.ts';
import { PLAIN } from './formats/plain.ts';
import type { PlainGame } from './game.ts';
import { withAllNames } from './names.ts';
import { PlainLoop } from './play.ts';
import { replayPlainly } from './replay.ts';
import { spokenFormat } from './spoken/format.ts';

interface PlainParts {
  readonly console: Console;
  readonly clock: Clock;
  readonly workers: Workers;
  readonly files?: Files;
  readonly programs?: Programs;
  readonly oddsHidden?: Watchable<boolean>;
  /** A class has one for everybody. */
  readonly parOf?: ParOf;
  /** In place of simply playing the game. */
  readonly attend?: (game: PlainGame) => Promise<void>;
}

export function formatFor({ spoken, json }: Flags): OutputFormat {
  return spoken ? spokenFormat() : json ? JSON_LINES : PLAIN;
}

async function printOdds(
  { experiment, games }: Study,
  asText: (report: Report) => string,
  { console, workers, oddsHidden = NEVER_HIDDEN }: PlainParts,
): Promise<void> {
  let tally = emptyTally();
  checkOddsShown(oddsHidden);
  for await (tally of runExperiment(experiment, games, workers)) {
    // Writing nothing still finds out when a client has left.
    await console.write('');
    checkOddsShown(oddsHidden);
  }
  const report = reportOf(experiment, tally);
  await console.write(asText(report));
  for (const line of forfeitLines(report)) console.note(line);
}

/** Does in plain lines what the full screen would do at the end of this route. */
export async function followPlainly(route: Route, flags: Flags, parts: PlainParts): Promise<void> {
  const { clock, workers, files, programs, oddsHidden, parOf = sharedPars(workers), attend } = parts;
  const format = formatFor(flags);
  // A format that cannot ask for a key treats a terminal as a pipe.
  const console = format.converses ? parts.console : { ...parts.console, interactive: false };
  const play = async (session: Session): Promise<void> => {
    if (session.replay)
      return replayPlainly(session, { console, format }, console.interactive && !flags.auto);
    const room = new Room(session, { clock, workers, programs, pace: () => BY_HAND, shared: false });
    const game = { access: new Access(room, oddsHidden), console, format, workers, saver: files?.keep(room) };
    await (attend ? attend(game) : new PlainLoop(game).play());
    const daily = await dailyResultOf(room.session, { parOf, files });
    if (daily) await console.write(format.daily(daily));
    await room.close();
  };
  if (route.to === 'lab') await printOdds(route.study, flags.csv ? asCsv : format.report, parts);
  if (route.to === 'game') await play(route.session);
  if (route.to === 'setup')
    await play(sessionOf(await withAllNames(route.plan, { console, format }, programs), newSeed));
}
