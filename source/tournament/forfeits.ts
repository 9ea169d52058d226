import type { ForfeitNote } from './play.ts';
import type { PlayedGame } from './results.ts';
import type { Pair } from './schedule.ts';

/** The games that an entry forfeited in one way, and the first of them. */
export interface Cause {
  readonly games: number;
  readonly pair: Pair;
  readonly deal: number;
  readonly forfeit: ForfeitNote;
}

/** The innermost line of the program's own: Python's last, and JavaScript's or Java's first. */
function lineOf(errors: readonly string[]): string | undefined {
  return (
    errors.findLast((line) => /^\s*File ".*", line \d+/.test(line)) ??
    errors.find((line) => /^\s*at (?!.*(node:|java\.base)).*:\d+\)?$/.test(line))
  );
}

/** One fault shows other cards and numbers in each game, while two faults may throw the same error. */
function keyOf({ cause, errors }: ForfeitNote): string {
  const general = cause
    .replace(/(?<=\([\w.]*(Error|Exception))\b.*/, '')
    .replace(/".*"/, '')
    .replace(/(?<!status \d*)-?\d[\d.]*/g, '');
  return `${general} ${lineOf(errors)}`;
}

function byGame(a: Cause, b: Cause): number {
  return a.deal - b.deal || a.forfeit.seat - b.forfeit.seat || a.pair[0] - b.pair[0] || a.pair[1] - b.pair[1];
}

/** Each entry's forfeits, counted by their cause. The order in which games end decides nothing. */
export class Forfeits {
  readonly #byEntry: Map<number, Map<string, Cause>> = new Map();

  /** It gives the number of games that the entry has now forfeited in this way. */
  add({ pair, deal }: PlayedGame, forfeit: ForfeitNote): number {
    const [entry, key] = [pair[forfeit.seat], keyOf(forfeit)];
    const causes = this.#byEntry.get(entry) ?? new Map<string, Cause>();
    const [known, added] = [causes.get(key), { games: 1, pair, deal, forfeit }];
    const first = known && byGame(known, added) < 0 ? known : added;
    const games = (known?.games ?? 0) + 1;
    this.#byEntry.set(entry, causes.set(key, { ...first, games }));
    return games;
  }

  /** The commonest first. */
  of(entry: number): Cause[] {
    return [...(this.#byEntry.get(entry)?.values() ?? [])].sort((a, b) => b.games - a.games || byGame(a, b));
  }
}
