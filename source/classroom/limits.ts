import { InputError } from '../engine/errors.ts';
import type { Member } from './member.ts';
import type { Places } from './places.ts';
import { type Usage, usageOf } from './usage.ts';

/** Tables that nobody is at do not count as open, but they take memory and disk. */
const MOST_EMPTY: number = 2000;

export interface LimitsParts {
  readonly mostTables: number;
  readonly mostConnections: number;
  readonly places: Places;
  /** Those at the door too. */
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
    throw new InputError(`this server's limit of ${limit} is reached. ${advice}`);
  }
}
