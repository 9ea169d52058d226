/**
 * How the number of a run decides a program's chance. Each language has a prelude, which reads three figures from
 * the environment: a seed, the second that the clock shows, and the clock's patience.
 *
 * That second lasts the whole run. A reading adds only a microsecond, so that a program that seeds from nanoseconds is
 * as right as it is in life. Once its patience is over, a reading adds 10 ms, and so a busy wait ends.
 */

import { createHash } from 'node:crypto';

export const CHANCE: string = 'MILEPOST_CHANCE';

/** In readings of the clock. */
const PATIENCE: number = 100_000;
/** In seconds: from 2001 to 2033, which fits an int. */
const YEARS: number = 10 ** 9;

export function chanceOfRun(number: number): string {
  const bytes = createHash('sha256').update(String(number)).digest();
  return `${bytes.readUInt32BE(0)} ${YEARS + (bytes.readUInt32BE(4) % YEARS)} ${PATIENCE}`;
}

/** Java's own classes cannot be replaced, so the calls are. */
export function withJavaChance(source: string): string {
  return source
    .replace(/(?<![\w.])System\.in\b/g, 'milepost.Chance.in')
    .replace(/\b(new\s+(?:java\.util\.)?Random\s*\()\s*\)/g, '$1milepost.Chance.seed())')
    .replace(
      /(?<![\w.])(?:java\.lang\.)?(?:Math(?=\.random\()|System(?=\.(?:currentTimeMillis|nanoTime)\()|(?:Thread|TimeUnit\.[A-Z]+)(?=\.sleep\())/g,
      'milepost.Chance',
    );
}
