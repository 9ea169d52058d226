import type { Game } from '../engine/game.ts';
import type { Exercise } from '../engine/homework.ts';
import type { FileOption } from '../engine/options.ts';
import type { Settings } from '../presentation/settings.ts';

export const LANGUAGES = ['python', 'javascript', 'cpp', 'java'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Every flag of every command, as checked values. A game's own are under the names of its options. */
export interface Flags extends Partial<Settings> {
  readonly seed?: number;
  readonly date?: string;
  readonly script?: string;
  readonly save?: string;
  readonly players?: number;
  readonly plain?: boolean;
  readonly spoken?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly auto?: boolean;
  readonly openHands?: boolean;
  readonly games?: number;
  /** Levels or files, as they were typed. */
  readonly bots?: readonly string[];
  readonly time?: number;
  readonly unconfined?: boolean;
  readonly out?: string;
  readonly points?: number;
  readonly threads?: number;
  readonly host?: string;
  readonly port?: number;
  readonly password?: string;
  readonly open?: boolean;
  readonly web?: number;
  readonly cert?: string;
  readonly key?: string;
  readonly results?: string;
  readonly roster?: string;
  readonly newLesson?: boolean;
  readonly maxConnections?: number;
  readonly maxTables?: number;
}

export type Command =
  | { readonly command: 'print'; readonly text: string }
  /** `help` is what to print where there is no terminal. */
  | { readonly command: 'menu'; readonly help: string }
  | { readonly command: 'play'; readonly game: Game; readonly names: readonly string[] }
  | { readonly command: 'daily'; readonly name?: string }
  | { readonly command: 'odds'; readonly game: Game }
  | {
      readonly command: 'check';
      readonly exercise: () => Promise<Exercise>;
      readonly paths: readonly string[];
    }
  | {
      readonly command: 'mark';
      readonly game: Game;
      readonly exercise: () => Promise<Exercise>;
      readonly download: string;
    }
  | { readonly command: 'tournament'; readonly game: Game; readonly players: readonly string[] }
  /** Prints a file to start from. */
  | { readonly command: 'template'; readonly game: Game; readonly option: FileOption }
  | { readonly command: 'serve' | 'lobby' }
  /** `programs` are as typed: `bot:FILE`. */
  | { readonly command: 'resume'; readonly file?: string; readonly programs: readonly string[] }
  | { readonly command: 'replay' | 'review'; readonly file?: string }
  | { readonly command: 'starter'; readonly language: Language }
  | { readonly command: 'join' | 'watch'; readonly code: string };

/** A command line, understood. */
export type Request = Command & { readonly flags: Flags };
