import { locate } from './errors.ts';
import type { Game, Kinds, Setup } from './game.ts';
import { printable } from './text.ts';

/** The outcomes that a script lists, one to a line. `file` names it in errors. */
export function readScript<K extends Kinds>(
  text: string,
  file: string,
  game: Game<K>,
  setup: Setup<K['options']>,
): K['step'][] {
  const read = game.notation.outcomeReader(setup);
  return text.split('\n').flatMap((line, index) => {
    // What cannot be seen does not count, and a spreadsheet pads its rows with separators.
    const visible = printable(line.split('#', 1)[0].replaceAll('\t', ' '));
    const outcome = visible.match(/[^\s,;](?:.*[^\s,;])?/s)?.[0];
    try {
      return outcome ? [read(outcome)] : [];
    } catch (error) {
      throw locate(`${file}, line ${index + 1}`, error);
    }
  });
}
