/** `npm run test:all` tries every case of which `npm test` tries a sample. */
export const TRIES_ALL = Boolean(process.env.TEST_ALL);

/** `count` of the cases. Each turn gets the next ones, so that a few turns in a row see them all. */
export function sample(cases, count, turn) {
  if (TRIES_ALL) return cases;
  return Array.from({ length: count }, (_, index) => cases[(turn * count + index) % cases.length]);
}
