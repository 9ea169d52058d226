import type { Game, Standing } from '../engine/game.ts';
import type { FileOption } from '../engine/options.ts';
import type { Session } from '../engine/session.ts';
import type { DailyKeeper } from './daily.ts';
import type { Plan } from './plan.ts';
import type { LeftGame, Mark, Progress, RecordedGame } from './player-stats.ts';
import type { Room } from './room.ts';

/** Saves one game. */
export interface Saver {
  /** Whether the game would outlive the program. */
  isSafe(): boolean;
  /** The command that carries the game on, if it is on disk exactly as it stands. */
  resumeCommand(): string | undefined;
  /** It rejects with an InputError that says what is in the way. */
  saveAs(path: string): Promise<void>;
  /** Resolves when the game is on disk, even one that has had no turn yet. */
  secure(): Promise<void>;
  /** The same, but for the latest turns of a very long game, which are saved within seconds. */
  catchUp(): Promise<void>;
  /** Says that the player has gone from the game to the menu. */
  leave(): void;
}

export function savedNote(saver: Saver | undefined): string | undefined {
  const command = saver?.resumeCommand();
  return command && `The game is saved: "${command}" carries on.`;
}

export interface SavedGame {
  readonly path: string;
  readonly title: string;
  readonly names: readonly string[];
  readonly turn: number;
  readonly minutesAgo: number;
  /** These are absent if the record is damaged or very long. */
  readonly standing?: Standing;
  readonly winners?: readonly string[];
  readonly marks?: readonly Mark[];
  readonly progress?: Progress;
}

export interface Files extends DailyKeeper {
  /** A copy is saved only when the player asks, and is no part of their record. */
  keep(room: Room, isCopy?: boolean): Saver;
  unfinished(): Promise<SavedGame[]>;
  resume(path: string): Promise<Session>;
  remove(path: string): Promise<void>;
  /** Reads the file that is one of a game's options. It rejects with an InputError that names the file. */
  readOption(path: string, option: FileOption, options: unknown): Promise<unknown>;
  /** Saves the file that is one of a game's options. It replaces only one that it saved itself. */
  saveOption(path: string, option: FileOption, options: unknown): Promise<void>;
}

export interface Past {
  /** The finished games that can still be replayed, newest first. */
  readonly games: readonly SavedGame[];
  /** The player's record, oldest first. */
  readonly stats: readonly RecordedGame[];
  /** The saved games against computers that are not finished. */
  readonly left?: readonly LeftGame[];
  /** Days in a row of the daily game. */
  readonly streak: number;
}

/** What the menu knows of the person at this machine's own keyboard. */
export interface Memory {
  /** The last set-up of a game. A person whose name was left blank has an empty one. */
  planFor(game: Game): Plan;
  remember(plan: Plan): void;
  past(): Promise<Past>;
  replay(path: string): Promise<Session>;
}
