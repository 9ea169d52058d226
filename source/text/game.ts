import type { Match } from '../engine/match.ts';
import type { Workers } from '../lab/simulate.ts';
import type { KeyName } from '../presentation/keys.ts';
import type { Access } from '../room/access.ts';
import type { Saver } from '../room/files.ts';
import type { Watchable } from '../room/store.ts';
import type { Console } from './console.ts';
import type { OutputFormat } from './formats/format.ts';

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

export interface Output {
  readonly console: Console;
  readonly format: OutputFormat;
}

export interface PlainGame extends Output {
  readonly access: Access;
  readonly workers: Workers;
  readonly saver?: Saver;
  readonly attendance?: Attendance;
}

export function remark({ console, format }: Output, text: string | undefined): void {
  const note = text && format.remark(text);
  if (note) console.note(note);
}

export function tellSeed(output: Output, { seed }: Match): void {
  remark(output, `Seed: ${seed}`);
}
