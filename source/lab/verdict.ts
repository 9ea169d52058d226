import { forfeitLines, seatLabel } from './formats.ts';
import type { Report } from './report.ts';
import { interval } from './statistics.ts';

/**
 * By the number of sides: how many standard errors apart the best and the worst of equal sides come one time
 * in twenty (Tukey's range over the root of 2). Among more sides, one is more likely to look best by luck.
 */
const Z_BY_SIDES: readonly number[] = [1.96, 1.96, 1.96, 2.344, 2.569, 2.728, 2.85, 2.949, 3.031];

/** Rounded outwards, so that the range claims no more than it may. */
function ratioText(share: number, outwards: (value: number) => number): string {
  const ratio = share / (1 - share);
  const decimals = ratio < 2 ? 2 : ratio < 10 ? 1 : 0;
  return (outwards(ratio * 10 ** decimals) / 10 ** decimals).toFixed(decimals);
}

/** The answer to "is it fair?", with the 95% range of the ratio between the best side and the worst. */
export function verdictOf(report: Report): string {
  const [forfeits] = forfeitLines(report);
  if (forfeits) return forfeits;
  const wins = report.seats.map(({ win }) => win * report.games);
  const [best, worst] = [Math.max, Math.min].map((extreme) => wins.indexOf(extreme(...wins)));
  const z = Z_BY_SIDES[Math.min(wins.length, Z_BY_SIDES.length - 1)];
  const { low, high } = interval(wins[best], wins[best] + wins[worst], z);
  if (low <= 0.5) return 'These games show no clear favourite.';
  const least = ratioText(low, Math.floor);
  const times = wins[worst] === 0 ? `at least ${least}` : `${least} to ${ratioText(high, Math.ceil)}`;
  const verb = report.seats.length < report.players && !report.seats[best].bot ? 'win' : 'wins';
  return `${seatLabel(report, best)} ${verb} ${times} times as often as ${seatLabel(report, worst)}.`;
}
