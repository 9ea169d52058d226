import { sum } from '../../../engine/lists.ts';
import { type Match, namesOf } from '../../../engine/match.ts';
import { shorten, widthOf } from '../../../presentation/fit.ts';

/** The columns that a sentence needs beside its names, and the most of a line that one name may take. */
const SENTENCE: number = 32;
const NAME_SHARE: number = 0.3;
const SHORTEST_NAME: number = 8;

/** The names, whole unless a sentence about a player and a side would not fit. The longest give way first. */
export function shortNames(match: Match, columns: number): string[] {
  const paired = match.game.sides(match.players.length) < match.players.length;
  const names = namesOf(match);
  const longest = names
    .map(widthOf)
    .sort((a, b) => b - a)
    .slice(0, paired ? 3 : 2);
  let most = Math.floor(columns * NAME_SHARE);
  while (most > SHORTEST_NAME && sum(longest.map((width) => Math.min(width, most))) > columns - SENTENCE)
    most--;
  return names.map((name) => shorten(name, most));
}
