import type { Member } from '../../classroom/member.ts';
import type { Route } from '../../room/route.ts';

const PASTIMES: Partial<Record<Route['to'], Member['pastime']>> = {
  setup: 'private game',
  game: 'private game',
  labSetup: 'odds lab',
  lab: 'odds lab',
};

export function pastimeAt({ to }: Route): Member['pastime'] {
  return PASTIMES[to];
}

/** Where somebody is, in a list of people. */
export function whereabouts(member: Member): string {
  const { table, waitsFor, claim } = member.place.get();
  if (waitsFor) return waitsFor === 'name' ? 'typing a name' : 'at the door';
  if (claim) return `claims to be ${claim.name}`;
  if (table) return `${table.seatOf(member) === undefined ? 'watches' : 'plays'} ${table.code}`;
  return member.pastime ?? 'lobby';
}
