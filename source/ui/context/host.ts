import type { ReactNode } from 'react';
import type { Classroom } from '../../classroom/classroom.ts';
import type { Member } from '../../classroom/member.ts';
import type { Game } from '../../engine/game.ts';
import type { Workers } from '../../lab/simulate.ts';
import type { ButtonPad } from '../../presentation/button-pad.ts';
import type { Size } from '../../presentation/fit.ts';
import type { Settings } from '../../presentation/settings.ts';
import type { Clock } from '../../room/clock.ts';
import type { Files, Memory } from '../../room/files.ts';
import type { NewSeed, Plan } from '../../room/plan.ts';
import type { Programs } from '../../room/programs.ts';
import type { Stop, Store, Watchable } from '../../room/store.ts';
import type { Palette } from '../theme/theme.ts';

/** How to get in, for the teacher's screen. */
export interface Invitation {
  readonly address: string;
  readonly port: number;
  readonly password?: string;
  readonly fingerprint: string;
  /** Whether only this machine can reach it. */
  readonly loopback: boolean;
  /** The web page, if there is one. Its address has no password in it. */
  readonly web?: { readonly url: string; readonly port: number };
}

/** A screen that is the same whoever looks. Screens of one name are drawn once. */
export interface SharedScreen {
  readonly name: string;
  readonly screen: ReactNode;
  /** It is one of many on a crowded server, and so is drawn small and still. */
  readonly isInCrowd?: boolean;
  /** It is for one table's players, who get it at once, at one size that fits them all. */
  readonly isForFew?: boolean;
}

export interface ClassContext {
  readonly classroom: Classroom;
  readonly me: Member;
  readonly invitation?: Invitation;
  /** For the teacher: the folder of the class's files, and why they are behind, if they are. */
  readonly results?: { readonly path: string; readonly trouble: Watchable<string | undefined> };
  /** For the teacher, while a lesson that was carried on can still be replaced. */
  readonly resumed?: Store<{ readonly from: number; readonly startAnew: () => void } | undefined>;
  /** Shows frames that are shared with the screen's other watchers, until it is stopped. */
  readonly mirror?: (shared: SharedScreen, size: Size) => Stop;
}

/** All that the screens need from outside. Each terminal has its own. */
export interface Host {
  readonly clock: Clock;
  readonly workers: Workers;
  readonly palette: Palette;
  readonly settings: Store<Settings>;
  /** Keeps a change of settings for the next time. */
  readonly remember?: (change: Partial<Settings>) => void;
  readonly warning: Store<string | undefined>;
  readonly newSeed: NewSeed;
  /** Absent for an SSH client, which reaches no file. */
  readonly files?: Files;
  /** Absent for an SSH client too. */
  readonly memory?: Memory;
  /** And this, so that no client can start a program. */
  readonly programs?: Programs;
  readonly inClass?: ClassContext;
  /** A student's own, for the header. */
  readonly rejoinCode?: () => string | undefined;
  /** For a client that shows buttons beside the screen. */
  readonly pad?: ButtonPad;
  readonly quit: () => void;
  readonly fail: (error: unknown) => void;
}

/** A game's usual plan. In a class, it has the class's rules. */
export function planAt({ inClass }: Pick<Host, 'inClass'>, game: Game): Plan {
  return {
    game,
    options: inClass?.classroom.lesson.rulesFor(game) ?? game.usualOptions,
    seats: game.usualSeats,
    players: [],
  };
}
