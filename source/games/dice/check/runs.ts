import { bareScoresIn, cellsIn, WINS } from './cells.ts';
import type { Found } from './find-rolls.ts';

const ASKS_NAME: RegExp = /\bname/i;

/** A program may be run several times into one file. After a winner, a new game asks for names or goes back to 0. */
export function runsIn(found: readonly Found[]): Found[][] {
  const runs: Found[][] = [[]];
  const lastRoll = found.findLastIndex(({ kind }) => kind === 'roll');
  const scorers = new Set<string>();
  let [rolled, won] = [false, false];
  for (const [at, each] of found.entries()) {
    if (each.kind === 'roll') [rolled, won] = [true, false];
    else {
      const cells = cellsIn(each.line, each.text);
      const scores = cells.length > 1 ? cells.map(({ score }) => score) : bareScoresIn(each.text);
      // A 0 on a line of its own may be that of a player who has yet to roll.
      const isAfresh =
        scores.length > 1
          ? scores.every((score) => score === 0)
          : cells[0]?.score === 0 && scorers.has(cells[0].label);
      if (won && at < lastRoll && (ASKS_NAME.test(each.text) || isAfresh)) {
        runs.push([]);
        scorers.clear();
        [rolled, won] = [false, false];
      } else won ||= rolled && WINS.test(each.text);
      for (const { label, score } of cells) if (score !== 0) scorers.add(label);
    }
    runs[runs.length - 1].push(each);
  }
  return runs;
}
