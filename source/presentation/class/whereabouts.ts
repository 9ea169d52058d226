import type { Member } from '../../classroom/member.ts';
import type { Route } from '../../room/route.ts';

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
export function whereabouts(member: Member): string {
  const { table, waitsFor, claim } = member.place.get();
  if (waitsFor) return waitsFor === 'name' ? 'typing a name' : 'at the door';
  if (claim) return `claims to be ${claim.name}`;
  if (table) return `${table.seatOf(member) === undefined ? 'watches' : 'plays'} ${table.code}`;
  return member.activity ?? 'lobby';
}
