import type { Member } from '../../classroom/member.ts';
import { isMissing } from '../../classroom/seating.ts';
import type { Table } from '../../classroom/table.ts';
import { count } from '../../engine/text.ts';
import type { Route } from '../../room/plan.ts';
import { firstFitting, shorten } from '../fit.ts';
import { playerName } from './hidden-names.ts';

/** In milliseconds: how long a list of tables or people may be out of date. */
export const LIST_DELAY_MS: number = 300;

/** A table in a list: its state, then who is at it as far as that fits in `width`. */
export function describeTable(
  table: Table,
  width: number = Infinity,
  namesHidden: boolean = false,
): { id: string; label: string; about: string } {
  const { occupants, room } = table.get();
  const free = occupants.filter(({ player }) => !player).length;
  const away = occupants.filter(isMissing).length;
  const state = !room
    ? `${count(free, 'seat')} free`
    : room.session.phase === 'over'
      ? 'finished'
      : away > 0
        ? `${away} missing`
        : 'playing';
  const names = occupants.flatMap(({ player }, seat) =>
    player ? [shorten(playerName(player, seat, namesHidden), 12)] : [],
  );
  return {
    id: table.code,
    label: `${table.code} ${table.plan.game.title}`,
    about: firstFitting(
      width,
      `${state} · ${names.join(', ')}`,
      `${state} · ${names[0]} +${names.length - 1}`,
      state,
    ),
  };
}

const ACTIVITIES: Partial<Record<Route['to'], Member['activity']>> = {
  setup: 'private game',
  game: 'private game',
  labSetup: 'odds lab',
  lab: 'odds lab',
};

export function activityAt({ to }: Route): Member['activity'] {
  return ACTIVITIES[to];
}

/** Where somebody is, in a list of people. */
export function whereabouts(member: Member, namesHidden: boolean): string {
  const { table, waitsFor, hold, claim } = member.place.get();
  if (hold) return hold === 'taken' ? 'wants a name that is taken' : 'not on the list';
  if (waitsFor) return waitsFor === 'name' ? 'typing a name' : 'at the door';
  if (claim) return `claims to be ${namesHidden ? 'another' : claim.name}`;
  if (member.isScreenTooSmall) return member.isAsleep ? 'asleep' : 'screen too small';
  if (table) return `${table.seatOf(member) === undefined ? 'watches' : 'plays'} ${table.code}`;
  return member.activity ?? 'lobby';
}
