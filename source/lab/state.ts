import { grouped } from '../engine/text.ts';
import { gameNamed } from '../games/index.ts';
import type { Axes } from './axes.ts';
import { percent, seatLabel, winLines } from './formats.ts';
import type { Report } from './report.ts';
import type { Point } from './run.ts';

/** Each side's running share, against the number of games. */
export interface TraceChart {
  readonly kind: 'trace';
  readonly points: readonly Point[];
  /** The end of the axis. */
  readonly games: number;
}

/** One side's share of the wins in each of some short runs. */
export interface Spread {
  readonly rules: string;
  /** In each run. */
  readonly games: number;
  readonly shares: readonly number[];
}

export interface SpreadChart extends Spread {
  readonly kind: 'spread';
  readonly side: number;
  readonly earlier: readonly Spread[];
}

export interface HistogramChart {
  readonly kind: 'histogram';
  readonly title: string;
  /** What the numbers under the bars count. */
  readonly unit: string;
  readonly axes: Axes;
  readonly shares: readonly number[];
  readonly exact?: readonly number[];
  /** The first run's, in the same bins. */
  readonly first?: readonly number[];
  readonly outgrown: boolean;
}

export type Chart = TraceChart | SpreadChart | HistogramChart;

export interface RunSummary {
  /** From 1. */
  readonly number: number;
  readonly rules: string;
  readonly games: number;
  readonly shares: readonly number[];
  readonly meanTurns: number;
}

/** All that the lab shows, as plain data. While exact values are hidden, it holds none. */
export interface LabState {
  readonly report: Report;
  /** In words. */
  readonly rules: string;
  /** How many games were asked for. */
  readonly games: number;
  readonly running: boolean;
  /** What the chart shows, in a sentence. */
  readonly conclusion: string;
  /** The names of the charts, and which is on show. */
  readonly pages: readonly string[];
  readonly page: number;
  readonly chart: Chart;
  /** The present one is last. */
  readonly runs: readonly RunSummary[];
}

function withoutExact<Item extends { readonly exact?: unknown }>(item: Item): Item {
  return { ...item, exact: undefined };
}

export function withExactHidden(state: LabState): LabState {
  const { report, chart } = state;
  return {
    ...state,
    report: {
      ...report,
      seats: report.seats.map(withoutExact),
      turns: withoutExact(report.turns),
      lengths: report.lengths.map(withoutExact),
      histograms: report.histograms.map((each) => ({ ...each, bins: each.bins.map(withoutExact) })),
    },
    chart: chart.kind === 'histogram' ? withoutExact(chart) : chart,
  };
}

export function labTitle({ report }: LabState): string {
  return `Odds of ${gameNamed(report.game).title}`;
}

export function spreadRange({ shares }: Pick<Spread, 'shares'>): string {
  return `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;
}

function earlierLines({ report, chart, runs }: LabState): string[] {
  if (chart.kind === 'spread') {
    const label = seatLabel(report, chart.side);
    return chart.earlier.map(
      (spread) =>
        `Earlier, ${spread.rules}, runs of ${grouped(spread.games)} games: ${label} ${spreadRange(spread)}`,
    );
  }
  return runs
    .slice(0, -1)
    .map(
      ({ rules, games, shares }) =>
        `Earlier, ${rules}, ${grouped(games)} games: ${shares.map((share) => percent(share)).join(' ')}`,
    );
}

/** For a plain client. It changes many times a second while `running`. */
export function labText(state: LabState): string[] {
  const { report, rules, conclusion } = state;
  return [
    `${labTitle(state)}, ${rules}: ${grouped(report.games)} games`,
    ...winLines(report),
    ...earlierLines(state),
    conclusion,
  ];
}
