import { sideNames } from '../../../engine/players.ts';
import { sidesFor } from '../../../games/mille-bornes/state.ts';

export function teamsOf(names: readonly string[]): string[] {
  return sideNames(names, sidesFor(names.length));
}

/** For where room is short. */
export function shortTeamsOf(names: readonly string[]): string[] {
  return sideNames(names, sidesFor(names.length), '+');
}

/** A side's names, with a mark on the one who is on turn, and with ever less of the computers' levels. */
export function titlesOf(
  names: readonly string[],
  levels: readonly (string | undefined)[],
  side: number,
  onTurn?: number,
): string[] {
  const seats = [...names.keys()].filter((seat) => seat % sidesFor(names.length) === side);
  const marked = (seat: number): string => (seat === onTurn ? `▶ ${names[seat]}` : names[seat]);
  const title = (suffix: (level: string, seat: number) => string, joint: string = ' + '): string =>
    seats.map((seat) => marked(seat) + (levels[seat] ? suffix(levels[seat], seat) : '')).join(joint);
  const last = seats[seats.length - 1];
  const once = (level: string, seat: number, word: string): string =>
    seat !== last && levels[last] === level ? '' : ` (${word})`;
  return [
    title((level) => ` (${level})`),
    title((level, seat) => once(level, seat, level)),
    title((level, seat) => once(level, seat, level[0])),
    title((level, seat) => once(level, seat, level[0]), '+'),
    title(() => '', '+'),
    // Of two partners, the one on turn matters, and else the first.
    ...(seats.length > 1
      ? [onTurn !== undefined && seats.includes(onTurn) ? marked(onTurn) : `${names[seats[0]]}+`]
      : []),
  ];
}
