import { InputError } from '../engine/errors.ts';
import { groupsOf } from '../engine/lists.ts';
import { count } from '../engine/text.ts';
import type { Member } from './member.ts';
import type { Places } from './places.ts';
import type { Table } from './table.ts';

/** A refusal that may pass by itself. */
export class LimitReached extends InputError {}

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

function groupsOfSeveral<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...groupsOf(items, keyOf)].filter(([, group]) => group.length > 1);
}

function namesOf(holders: readonly Client[]): string[] {
  return [...new Set(holders.map(({ wanted }) => wanted))];
}

/** By name and address; and by address alone, for somebody who makes up a name each time. */
function byHolder<Item>(items: readonly Item[], holderOf: (item: Item) => Client): [string, Item[]][] {
  const named = groupsOfSeveral(items, (item) => `${holderOf(item).wanted} at ${holderOf(item).address}`);
  const mixed = groupsOfSeveral(items, (item) => `the address ${holderOf(item).address}`).filter(
    ([, group]) => namesOf(group.map(holderOf)).length > 1,
  );
  return [named, mixed].flatMap((groups) => groups.sort(([, a], [, b]) => b.length - a.length));
}

function sizeOf({ members, abandoned }: Usage): number {
  return members.length + abandoned.length;
}

/** The likeliest first: a name that holds at least half of the largest usage comes before a whole address. */
function usageOf(guests: readonly Member[], abandoned: ReadonlyMap<Table, Client>): Usage[] {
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

/** Tables that nobody is at do not count as open, but they take memory and disk. */
const MOST_EMPTY: number = 2000;

export interface LimitsParts {
  readonly mostTables: number;
  readonly mostConnections: number;
  readonly places: Places;
  /** Those in the join queue too. */
  readonly connected: () => readonly Member[];
  readonly log: (event: string) => void;
}

/** How many connections and tables a server allows, and who holds them. */
export class Limits {
  readonly #parts: LimitsParts;

  constructor(parts: LimitsParts) {
    this.#parts = parts;
  }

  checkConnection(): void {
    this.#check(this.#connectionLimit(), 'Try again later.');
  }

  checkTable(): void {
    this.#check(this.#tableLimit(), 'Join one, or wait.');
  }

  reached(): string | undefined {
    return this.#connectionLimit() ?? this.#tableLimit();
  }

  usageByClient(): Usage[] {
    return usageOf(this.#connections(), this.#parts.places.abandoned());
  }

  #connections(): Member[] {
    return this.#parts.connected().filter(({ role }) => role === 'guest');
  }

  #connectionLimit(): string | undefined {
    const { mostConnections } = this.#parts;
    return this.#connections().length >= mostConnections ? `${mostConnections} connections` : undefined;
  }

  #tableLimit(): string | undefined {
    const { mostTables, places } = this.#parts;
    const { tables } = places.get();
    const attended = tables.filter((table) => !places.isEmpty(table));
    if (tables.length - attended.length >= MOST_EMPTY) return `${MOST_EMPTY} saved tables`;
    const counted = attended.filter((table) => !table.get().games);
    return counted.length >= mostTables ? `${mostTables} tables` : undefined;
  }

  #check(limit: string | undefined, advice: string): void {
    if (!limit) return;
    const most = this.usageByClient().at(0);
    this.#parts.log(`the limit of ${limit} is reached${most ? `: ${most.who} holds ${most.what}` : ''}`);
    throw new LimitReached(`this server's limit of ${limit} is reached. ${advice}`);
  }
}
