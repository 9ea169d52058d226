const EASY_SEEDS: number = 1_000_000;

/** A secret seed cannot be guessed. Any other is easy to type again. */
export function newSeed(secret: boolean): number {
  if (!secret) return Math.floor(Math.random() * EASY_SEEDS);
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}
