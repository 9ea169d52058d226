import type { Flags } from '../commands/request.ts';
import type { Session } from '../engine/session.ts';
import type { Workers } from '../lab/workers.ts';
import { Access, NEVER_HIDDEN } from '../room/access.ts';
import type { Clock } from '../room/clock.ts';
import type { Files } from '../room/files.ts';
import { BY_HAND } from '../room/pace.ts';
import { sessionOf } from '../room/plan.ts';
import type { Programs } from '../room/programs.ts';
import { Room } from '../room/room.ts';
import type { Route } from '../room/route.ts';
import type { Watchable } from '../room/store.ts';
import { newSeed } from '../system/seeds.ts';
import type { Console } from './console.ts';
import type { PlainGame } from './game.ts';
import { withAllNames } from './names.ts';
import { printOdds } from './odds.ts';
import { formatFor } from './output-format.ts';
import { playPlainly } from './play.ts';
import { replayPlainly } from './replay.ts';

interface PlainParts {
  readonly console: Console;
  readonly clock: Clock;
  readonly workers: Workers;
  readonly files?: Files;
  readonly programs?: Programs;
  readonly oddsHidden?: Watchable<boolean>;
  /** In place of simply playing the game. */
  readonly attend?: (game: PlainGame) => Promise<void>;
}

/** Does in plain lines what the full screen would do at the end of this route. */
export async function followPlainly(
  route: Route,
  flags: Flags,
  { console, clock, workers, files, programs, oddsHidden = NEVER_HIDDEN, attend = playPlainly }: PlainParts,
): Promise<void> {
  const format = flags.spoken ? (await import('./spoken/format.ts')).spokenFormat() : formatFor(flags);
  const play = async (session: Session): Promise<void> => {
    if (session.replay)
      return replayPlainly(session, console, format, console.interactive && format.forPeople && !flags.auto);
    const room = new Room(session, { clock, workers, programs, pace: () => BY_HAND, shared: false });
    await attend({
      access: new Access(room, oddsHidden),
      console,
      format,
      workers,
      saver: files?.keep(room),
    });
    await room.close();
  };
  if (route.to === 'lab') await printOdds(route.study, flags, console, workers, oddsHidden, format.voice);
  if (route.to === 'game') await play(route.session);
  if (route.to === 'setup')
    await play(sessionOf(await withAllNames(route.plan, console, format, programs), newSeed));
}
