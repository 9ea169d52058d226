import type { Game } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import type { RaceOptions } from '../games/race/course.ts';
import type { Workers } from '../lab/jobs.ts';
import type { Study } from '../lab/simulate.ts';
import type { Classroom } from '../room/classroom.ts';
import type { Clock } from '../room/clock.ts';
import type { Member } from '../room/member.ts';
import type { NewSeed, Plan } from '../room/plan.ts';
import type { Room } from '../room/room.ts';
import type { Stop, Store } from '../room/store.ts';
import type { Table } from '../room/table.ts';
import type { Settings } from './settings.ts';
import type { Size } from './size.ts';
import type { Palette } from './theme.ts';

/** Saves one game. */
export interface Keeper {
  /** Whether the game would outlive the program. */
  isSafe(): boolean;
  /** The command that carries the game on, if it is on disk exactly as it stands. */
  resumeCommand(): string | undefined;
  /** It rejects with an InputError that says what is in the way. */
  saveAs(path: string): Promise<void>;
  /** Resolves when the game is on disk, even one that has had no turn yet. */
  secure(): Promise<void>;
}

export interface SavedGame {
  readonly path: string;
  readonly title: string;
  readonly names: readonly string[];
  readonly turn: number;
  readonly minutesAgo: number;
}

export interface Files {
  keep(room: Room): Keeper;
  unfinished(): Promise<SavedGame[]>;
  resume(path: string): Promise<Session>;
  remove(path: string): Promise<void>;
  saveDeck(path: string, options: RaceOptions): Promise<void>;
}

/** How to get in, for the teacher's screen. */
export interface Invitation {
  readonly address: string;
  readonly port: number;
  readonly password?: string;
  readonly fingerprint: string;
  /** Whether only this machine can reach it. */
  readonly loopback: boolean;
}

export interface School {
  readonly classroom: Classroom;
  readonly me: Member;
  /** They hold the teacher's deck. */
  readonly usualOptions: (game: Game) => unknown;
  readonly invitation?: Invitation;
  /** Shows frames that are shared with the table's other watchers, until it is stopped. */
  readonly mirror?: (table: Table, size: Size, spotlit: boolean) => Stop;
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
  readonly school?: School;
  readonly quit: () => void;
  readonly fail: (error: unknown) => void;
}

export type Route =
  | { readonly to: 'menu' | 'help' | 'settings' }
  /** With all its players named, a plan goes straight to its game. */
  | { readonly to: 'setup'; readonly plan: Plan }
  | { readonly to: 'newTable'; readonly plan: Plan }
  | { readonly to: 'game'; readonly session: Session }
  | { readonly to: 'labSetup'; readonly study?: Study }
  | { readonly to: 'lab'; readonly study: Study };

/** A game's usual plan. In a class, the race is on the teacher's deck. */
export function planAt({ school }: Pick<Host, 'school'>, game: Game): Plan {
  return {
    game,
    options: school?.usualOptions(game) ?? game.usualOptions,
    seats: game.usualSeats,
    players: [],
  };
}
