import type { Usage } from '../../classroom/limits.ts';
import type { Person } from '../../classroom/people.ts';
import type { Seat } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import type { Player } from '../../engine/players.ts';

/** What the projector calls a player. A computer's name is never hidden. */
export function playerName({ name, bot }: Player, seat: Seat, isHidden: boolean): string {
  return isHidden && !bot ? `Player ${seat + 1}` : name;
}

export function withoutNames(match: Match): Match {
  return {
    ...match,
    players: match.players.map((player, seat) => ({ ...player, name: playerName(player, seat, true) })),
  };
}

/** Who holds several places. An address alone is no name. */
export function holderOf({ who, names }: Usage, isHidden: boolean = false): string {
  return isHidden && names.length === 1 ? `somebody${who.slice(names[0].length)}` : who;
}

/** What it calls a person. While names are hidden, a student keeps one number for the whole lesson. */
export function personName(person: Person, isHidden: boolean): string {
  if (!isHidden) return person.name;
  if (!('role' in person)) return `Student ${person.id}`;
  return person.student ? personName(person.student, true) : `Guest ${person.id}`;
}
