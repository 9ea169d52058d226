import type { Standing } from '../../../engine/game.ts';
import { count, listed } from '../../../engine/text.ts';
import { firstFitting, shorten, widthOf } from '../../../presentation/fit.ts';
import type { SavedGame } from '../../../room/files.ts';
import type { Mark } from '../../../room/player-stats.ts';

/** Stands beside whatever was done with help. */
export const MARKED: string = '*';

const HELP_TAKEN: Readonly<Record<Mark, string>> = {
  back: 'going back',
  forced: '"what if?"',
  hint: 'hints',
  house: 'house rules',
};

const LEAST_FOR_NAMES: number = 8;

export function helpTaken(marks: readonly Mark[], last: string): string {
  return listed(
    marks.map((mark) => HELP_TAKEN[mark]),
    last,
  );
}

export function ago(minutes: number): string {
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${count(Math.floor(minutes), 'min')} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 24 ? count(hours, 'hour') : count(Math.floor(hours / 24), 'day')} ago`;
}

/** In the order of the seats, or with the winner first. */
function scoreOf({ figures, unit }: Standing, isWon: boolean): string {
  const ordered = isWon ? figures.toSorted((a, b) => b - a) : figures;
  return `${ordered.map(Math.floor).join(figures.some((each) => each < 0) ? ' to ' : '-')} ${unit}`;
}

/** Who, the score, the turn and when. The later facts go when there is no room. */
export function describeSaved(game: SavedGame, width: number): string {
  const { names, standing, winners = [], marks = [] } = game;
  const [turn, when] = [`turn ${game.turn}`, ago(game.minutesAgo)];
  const isWon = winners.length > 0;
  const score = standing ? scoreOf(standing, isWon) : turn;
  const people = isWon ? winners : names;
  const won = isWon ? ` won${marks.length > 0 ? MARKED : ''}` : '';
  const losers = names.filter((name) => !winners.includes(name));
  const line = (who: string, ...facts: string[]): string => [who + won, ...facts].join(' · ');
  const all = people.join(', ');
  const more = people.length > 1 ? ` +${people.length - 1}` : '';
  const first = (...facts: string[]): string => {
    const room = Math.max(LEAST_FOR_NAMES, width - widthOf(line(more, ...facts)));
    return line(shorten(people[0] ?? '', room) + more, ...facts);
  };
  return firstFitting(
    width,
    isWon && losers.length > 0
      ? `${all + won} against ${losers.join(', ')} · ${score} · ${when}`
      : line(all, ...new Set([score, turn]), when),
    line(all, score, when),
    first(score, when),
    line(all, score),
    first(score),
  );
}
