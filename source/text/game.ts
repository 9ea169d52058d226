import type { Workers } from '../lab/workers.ts';
import type { KeyName } from '../presentation/keys.ts';
import type { Access } from '../room/access.ts';
import type { Saver } from '../room/files.ts';
import type { Watchable } from '../room/store.ts';
import type { Console } from './console.ts';
import type { OutputFormat } from './output-format.ts';

/** One of the full screen's keys, as plain output obeys it. */
export interface KeyCommand {
  readonly key: KeyName;
  /** Gives the lines to print. It throws an InputError to refuse. */
  run(): Promise<readonly string[]> | readonly string[];
}

/** What a class adds to a game. */
export interface Attendance {
  /** A change of it ends any waiting. */
  readonly place: Watchable<unknown>;
  /** Whether this game is still the one in front of the client. */
  isInView(): boolean;
  commands(): readonly KeyCommand[];
}

export interface PlainGame {
  readonly access: Access;
  readonly console: Console;
  readonly format: OutputFormat;
  readonly workers: Workers;
  readonly saver?: Saver;
  readonly attendance?: Attendance;
}
