import { errorLines } from '../agents/program.ts';
import { count, grouped, round, sentence } from '../engine/text.ts';
import { gameNamed } from '../games/index.ts';
import { type Cell, csvCell } from './csv-cell.ts';
import type { Forecast } from './forecast.ts';
import type { Bin, Report } from './report.ts';
import { interval } from './statistics.ts';

const BAR_WIDTH: number = 36;

export function percent(share: number, decimals: number = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

/** "47.0%" when it is exact, or else "47.0% ±0.7". A margin never rounds to nothing, which would look exact. */
export function chanceText({ wins, margins }: Forecast, side: number, giveOrTake: string = '±'): string {
  const margin = margins[side] ? ` ${giveOrTake}${Math.max(0.1, margins[side] * 100).toFixed(1)}` : '';
  return percent(wins[side]) + margin;
}

/** Why the chances do not add up, if they visibly do not. */
export function undecidedText({ undecided }: Forecast): string | undefined {
  return undecided < 0.005 ? undefined : `${percent(undecided, 0)} reach the turn limit with no winner`;
}

export function seatLabel({ seats, players }: Report, side: number): string {
  const { bot } = seats[side];
  if (bot) return `Side ${side + 1} ${bot}`;
  return seats.length < players ? `Seats ${side + 1}+${side + 1 + seats.length}` : `Seat ${side + 1}`;
}

function binLabel({ from, to }: Bin): string {
  return from === to ? String(from) : `${from}-${to}`;
}

export function turnsSummary({ turns }: Report): string {
  const exact = turns.exact === undefined ? '' : ` (exact ${turns.exact.toFixed(2)})`;
  return `mean ${turns.mean.toFixed(2)}${exact}, median ${turns.median}, 99% within ${turns.p99}`;
}

function exactNote(exact: number | undefined): string {
  return exact === undefined ? '' : `  exact ${percent(exact, 2).padStart(6)}`;
}

function histogram(bins: readonly Bin[]): string[] {
  const tallest = Math.max(...bins.map((bin) => bin.share)) || 1;
  return bins.map((bin) => {
    const bar = '#'.repeat(Math.round((bin.share / tallest) * BAR_WIDTH));
    return `${binLabel(bin).padStart(13)}  ${percent(bin.share, 2).padStart(7)}${exactNote(bin.exact)}  ${bar}`.trimEnd();
  });
}

export function winLines(report: Report): string[] {
  const { seats, undecided } = report;
  return [
    'Chance to win, with its 95% interval',
    ...seats.map(
      ({ win, low, high, exact }, side) =>
        `${seatLabel(report, side).padStart(13)}  ${percent(win, 2).padStart(7)}  (${percent(low, 2)} to ${percent(high, 2)})${exactNote(exact)}`,
    ),
    ...(undecided > 0 ? [`${grouped(undecided)} games reached the turn limit with no winner.`] : []),
  ];
}

/** For each program that has forfeited: how often, and why it first did. */
export function forfeitLines({ seats }: Report): string[] {
  return seats.flatMap(({ bot, forfeits }) =>
    forfeits
      ? [
          `${bot} forfeited ${count(forfeits.count, 'game')}. ${sentence(forfeits.cause)}`,
          ...errorLines(forfeits.stderr),
        ]
      : [],
  );
}

export function asText(report: Report): string {
  const { game, players, games, seed, lengths, histograms } = report;
  return [
    `${gameNamed(game).title}, ${players} players: ${grouped(games)} games, seed ${seed}`,
    '',
    ...winLines(report),
    '',
    `Turns in a game: ${turnsSummary(report)}`,
    ...histogram(lengths),
    ...histograms.flatMap(({ title, bins }) => ['', title, ...histogram(bins)]),
    '',
  ].join('\n');
}

export function asJson({ histograms, ...report }: Report): string {
  const own = Object.fromEntries(histograms.map(({ name, bins }) => [name, bins]));
  return `${JSON.stringify({ ...report, ...own })}\n`;
}

const RUN_COLUMNS = ['game', 'games', 'seed'] as const;
const ROW_COLUMNS = ['table', 'label', 'from', 'to', 'count', 'value', 'low', 'high', 'exact'] as const;

type Row = Partial<Record<(typeof ROW_COLUMNS)[number], Cell>>;

export function asCsv(report: Report): string {
  const { games, seats, undecided, turns } = report;
  // A bin has two columns, since a spreadsheet would read "10-19" as a date.
  const bins = (table: string, all: readonly Bin[]): Row[] =>
    all.map((bin) => ({ table, ...bin, value: bin.share }));
  const rows: Row[] = [
    ...seats.map((seat, side) => ({
      table: 'win',
      label: seatLabel(report, side),
      ...seat,
      value: seat.win,
    })),
    ...seats.flatMap(({ forfeits }, side) =>
      forfeits ? [{ table: 'forfeits', label: seatLabel(report, side), count: forfeits.count }] : [],
    ),
    ...(undecided > 0
      ? [{ table: 'win', label: 'nobody', count: undecided, value: round(undecided / games, 6) }]
      : []),
    { table: 'turns', label: 'mean', value: turns.mean, exact: turns.exact },
    { table: 'turns', label: 'median', value: turns.median },
    { table: 'turns', label: 'p99', value: turns.p99 },
    ...bins('length', report.lengths),
    ...report.histograms.flatMap((each) => bins(each.name, each.bins)),
  ];
  const run = RUN_COLUMNS.map((column) => report[column]);
  const lines = rows.map((row) => [...run, ...ROW_COLUMNS.map((column) => row[column])].map(csvCell));
  return [[...RUN_COLUMNS, ...ROW_COLUMNS], ...lines].map((cells) => `${cells.join(',')}\n`).join('');
}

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
