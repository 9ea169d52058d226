import { type History, type Match, nextAfter, type Turn, turnsUpTo } from './match.ts';
import { fieldsIn } from './record-json.ts';

export const FORMAT: string = 'milepost';
/** The latest. A record has the earliest version that can hold it, so that older Mileposts open all they can. */
export const VERSION: number = 2;

/** A game as it is saved and loaded. */
export interface Saved {
  readonly match: Match;
  readonly history: History;
}

/** A turn's steps, or the one outcome that was forced. */
export type TurnEntry = readonly string[] | { readonly forced: string };

export function entryOf({ game }: Match, turn: Turn): TurnEntry {
  const steps = turn.steps.map((step) => game.notation.write(step));
  return turn.forced ? { forced: steps[0] } : steps;
}

export function isFinished({ match, history }: Saved): boolean {
  return nextAfter(match, history.last).kind === 'result';
}

/** JSON with its keys in order, so that reformatting a record leaves its check as it was. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    each && typeof each === 'object' && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}

/** FNV-1a. It catches the edits that a replay cannot, such as a changed name; it is no signature. */
export function checkOf(head: object, turns: readonly string[]): string {
  let hash = 0x811c9dc5;
  for (const text of [canonical(head), ...turns]) {
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A turn never changes, and a game is saved after each one, so its line is written once. */
const lines: WeakMap<Turn, string> = new WeakMap();

function lineOf(match: Match, turn: Turn): string {
  if (!lines.has(turn)) lines.set(turn, JSON.stringify(entryOf(match, turn)));
  return lines.get(turn) as string;
}

function versionFor({ game, options }: Match): number {
  return Math.max(
    1,
    ...game.options.map((option) => (option.name in Object(options) && option.recordVersion) || 1),
  );
}

/** The record of a game: readable JSON, with one turn to a line. */
export function writeRecord(saved: Saved): string {
  const { match, history } = saved;
  const head = {
    format: FORMAT,
    version: versionFor(match),
    game: match.game.id,
    players: match.players.map(({ file: _, ...player }) => player),
    first: match.first,
    seed: match.seed,
    options: match.options,
    script: match.script.map((step) => match.game.notation.write(step)),
    finished: isFinished(saved),
    cursor: history.now.number,
  };
  const turns = turnsUpTo(history.last).map((turn) => lineOf(match, turn));
  const fields = Object.entries({ ...head, check: checkOf(head, turns) });
  const top = fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`).join('');
  return `{\n${top}  "turns": [\n    ${turns.join(',\n    ')}\n  ]\n}\n`;
}

/** Whether a text is a record that this version could have written, and so may replace. */
export function looksLikeRecord(text: string): boolean {
  const { format, version } = fieldsIn(text) ?? {};
  return format === FORMAT && typeof version === 'number' && version <= VERSION;
}

/** Whether a record has the same game as an earlier one, and all its turns. Both are as `writeRecord` gave them. */
export function carriesOn(record: string, earlier: string): boolean {
  const setupIn = (text: string): string => text.slice(0, text.indexOf('\n  "finished": '));
  const turnsIn = (text: string): string =>
    text.slice(text.indexOf('\n  "turns": ['), text.lastIndexOf('\n  ]'));
  if (setupIn(record) !== setupIn(earlier)) return false;
  return `${turnsIn(record)},`.startsWith(`${turnsIn(earlier)},`);
}
