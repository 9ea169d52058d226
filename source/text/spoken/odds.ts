import { count, grouped, round } from '../../engine/text.ts';
import { gameNamed } from '../../games/index.ts';
import { percent, seatLabel } from '../../lab/formats.ts';
import type { Report } from '../../lab/report.ts';

/** The lab's findings, with each chart told by its peak. */
export function spokenReport(report: Report): string[] {
  const { game, players, games, seed, seats, undecided, turns, histograms } = report;
  return [
    `${gameNamed(game).title} for ${players} players, over ${grouped(games)} ${games === 1 ? 'game' : 'games'}.`,
    ...seats.map(
      ({ win, low, high, exact }, side) =>
        `${seatLabel(report, side)}: won ${percent(win)}. The true chance is ${exact === undefined ? `likely between ${percent(low)} and ${percent(high)}` : percent(exact)}.`,
    ),
    ...(undecided > 0 ? [`${count(undecided, 'game')} reached the turn limit with no winner.`] : []),
    `A game takes ${count(round(turns.mean, 0), 'turn')} on average, and 99 in 100 end within ${turns.p99}.`,
    ...histograms.map(({ title, bins }) => {
      const { from, to, share } = bins.reduce((peak, bin) => (bin.count > peak.count ? bin : peak));
      return `${title}: most often ${from === to ? from : `${from} to ${to}`}, ${percent(share, 0)} of the time.`;
    }),
    `The seed was ${seed}.`,
  ];
}
