import type { Game, Level } from '../../engine/game.ts';
import type { FileOption } from '../../engine/options.ts';
import type { Settings } from '../../ui/settings.ts';

/** Every flag of every command, as checked values. A game's own are under the names of its options. */
export interface Flags extends Partial<Settings> {
  readonly seed?: number;
  readonly script?: string;
  readonly save?: string;
  readonly players?: number;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly auto?: boolean;
  readonly openHands?: boolean;
  readonly games?: number;
  readonly bots?: readonly Level[];
  readonly time?: number;
  readonly threads?: number;
  readonly host?: string;
  readonly port?: number;
  readonly password?: string;
  readonly open?: boolean;
  readonly results?: string;
  readonly maxConnections?: number;
  readonly maxTables?: number;
}

export type Command =
  | { readonly command: 'print'; readonly text: string }
  /** `help` is what to print where there is no terminal. */
  | { readonly command: 'menu'; readonly help: string }
  | { readonly command: 'play'; readonly game: Game; readonly names: readonly string[] }
  | { readonly command: 'odds'; readonly game: Game }
  /** Prints a file to start from. */
  | { readonly command: 'template'; readonly game: Game; readonly option: FileOption }
  | { readonly command: 'serve' | 'lobby' }
  | { readonly command: 'resume' | 'replay'; readonly file?: string }
  | { readonly command: 'join' | 'watch'; readonly code: string };

/** A command line, understood. */
export type Request = Command & { readonly flags: Flags };
