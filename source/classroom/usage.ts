import { count } from '../engine/text.ts';
import type { Member } from './member.ts';
import type { Table } from './table.ts';

/** Who has a connection or a seat. */
export type Client = Pick<Member, 'wanted' | 'address'>;

/** Connections, or games that nobody is at, which one person seems to hold. */
export interface Usage {
  readonly who: string;
  /** Several, where it is all that comes from one address. */
  readonly names: readonly string[];
  /** "100 connections, at 100 tables" */
  readonly what: string;
  readonly members: readonly Member[];
  readonly abandoned: readonly Table[];
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups].filter(([, group]) => group.length > 1);
}

function namesOf(holders: readonly Client[]): string[] {
  return [...new Set(holders.map(({ wanted }) => wanted))];
}

/** By name and address; and by address alone, for somebody who makes up a name each time. */
function byHolder<Item>(items: readonly Item[], holderOf: (item: Item) => Client): [string, Item[]][] {
  const named = groupsOf(items, (item) => `${holderOf(item).wanted} at ${holderOf(item).address}`);
  const mixed = groupsOf(items, (item) => `the address ${holderOf(item).address}`).filter(
    ([, group]) => namesOf(group.map(holderOf)).length > 1,
  );
  return [named, mixed].flatMap((groups) => groups.sort(([, a], [, b]) => b.length - a.length));
}

function sizeOf({ members, abandoned }: Usage): number {
  return members.length + abandoned.length;
}

/** The likeliest first: a name that holds at least half of the largest holding comes before a whole address. */
export function usageOf(guests: readonly Member[], abandoned: ReadonlyMap<Table, Client>): Usage[] {
  const connections = byHolder(guests, (guest) => guest).map(([who, members]): Usage => {
    const tables = new Set(members.flatMap(({ place }) => place.get().table ?? []));
    const what = `${members.length} connections${tables.size > 0 ? `, at ${count(tables.size, 'table')}` : ''}`;
    return { who, names: namesOf(members), what, members, abandoned: [] };
  });
  const games = byHolder([...abandoned], ([, holder]) => holder).map(
    ([who, group]): Usage => ({
      who,
      names: namesOf(group.map(([, holder]) => holder)),
      what: `${group.length} games that nobody is at`,
      members: [],
      abandoned: group.map(([table]) => table),
    }),
  );
  const all = [...connections, ...games];
  const largest = Math.max(...all.map(sizeOf));
  const isLarge = (usage: Usage): number => Number(2 * sizeOf(usage) >= largest);
  return all.sort((a, b) => isLarge(b) - isLarge(a));
}
