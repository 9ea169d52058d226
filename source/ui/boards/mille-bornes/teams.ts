import { sideNames } from '../../../engine/players.ts';
import { sidesFor } from '../../../games/mille-bornes/state.ts';

export function teamsOf(names: readonly string[]): string[] {
  return sideNames(names, sidesFor(names.length));
}

/** For where room is short. */
export function shortTeamsOf(names: readonly string[]): string[] {
  return sideNames(names, sidesFor(names.length), '+');
}
