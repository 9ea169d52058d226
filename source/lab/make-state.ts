import type { Counts } from '../engine/counts.ts';
import { changedOptions, describeOption, fileOptionOf, optionIn, withOption } from '../engine/options.ts';
import { grouped } from '../engine/text.ts';
import { gameNamed } from '../games/index.ts';
import { axesFor, outgrows, sharesIn } from './axes.ts';
import { type Comparison, isSameStudy, type Repeats, type StudyRun } from './comparison.ts';
import { seatLabel, turnsSummary, verdictOf } from './formats.ts';
import { type ExactFigures, exactFigures, type Report, reportOf, winShares } from './report.ts';
import type { Experiment } from './simulate.ts';
import {
  type Chart,
  type HistogramChart,
  type LabState,
  type RunSummary,
  type Spread,
  type SpreadChart,
  spreadRange,
  type TraceChart,
} from './state.ts';
import { meanOf } from './statistics.ts';

/** What tells a run from the others in a lab that began with `first`: "goal 50", "3 players, roll ×6". */
function rulesText({ game: id, seats, options }: Experiment, first: Experiment): string {
  const game = gameNamed(id);
  const file = fileOptionOf(game);
  const before = file ? withOption(options, file, optionIn(first.options, file)) : options;
  const [weights, firstWeights] = [options, before].map((each) => file?.weights?.of(each) ?? []);
  const parts = [
    ...(seats === first.seats ? [] : [`${seats} players`]),
    ...changedOptions(game, before).map((option) => describeOption(option, before)),
    ...weights
      .filter(({ name, weight }) => firstWeights.find((card) => card.name === name)?.weight !== weight)
      .map(({ name, weight }) => `${name} ×${weight}`),
  ];
  return parts.join(', ') || 'usual rules';
}

/** The game's own histograms come after these. */
const PAGES: readonly string[] = ['Long run', 'Short runs', 'Game length'];
export const SHORT_RUNS_PAGE: number = 1;
const LENGTH_PAGE: number = 2;

/** What has been played in a lab, and what its user has chosen to see. */
export interface LabWork {
  /** The experiment that the lab began with. */
  readonly first: Experiment;
  readonly run: StudyRun;
  readonly repeats: Repeats;
  readonly comparison: Comparison;
  readonly page: number;
  /** Whose short runs are shown. */
  readonly side: number;
  /** Of the chart on show. */
  readonly status: 'running' | 'done' | 'stopped';
  readonly exactHidden: boolean;
}

function traceChart({ run, comparison }: LabWork): TraceChart {
  const { experiment, tally, trace } = run;
  const beyond = tally.games > (trace.at(-1)?.games ?? 0);
  return {
    kind: 'trace',
    points: beyond ? [...trace, { games: tally.games, shares: winShares(experiment, tally) }] : trace,
    games: Math.max(run.games, ...comparison.runs.map(({ tally }) => tally.games)),
  };
}

function spreadChart({ first, repeats, comparison, side }: LabWork): SpreadChart {
  const spreadOf = ({ experiment, games, runs }: Repeats): Spread => ({
    rules: rulesText(experiment, first),
    games,
    shares: runs.map((shares) => shares[side]),
  });
  const earlier = comparison.repeats.filter(
    (each) => side < each.runs[0].length && !isSameStudy(each, repeats),
  );
  return { kind: 'spread', side, ...spreadOf(repeats), earlier: earlier.map(spreadOf) };
}

function histogramChart(work: LabWork, report: Report, known: ExactFigures): HistogramChart {
  const { run, comparison, page } = work;
  const index = page - PAGES.length;
  const own = report.histograms[index];
  const countsOf = ({ tally }: StudyRun): Counts => (own ? (tally.histograms[index] ?? {}) : tally.lengths);
  const exactIn = (figures: ExactFigures): Counts | undefined =>
    own ? figures.histograms[index] : figures.lengths;
  // Exact figures, where they may be used, keep the axes still while a run is young.
  const shapeOf = (each: StudyRun): Counts =>
    (!work.exactHidden && exactIn(exactFigures(each.experiment))) || countsOf(each);
  const axes = axesFor((comparison.fitted.length > 0 ? comparison.fitted : [run]).map(shapeOf), !own);
  const exact = exactIn(known);
  const first = comparison.runs.at(0);
  return {
    kind: 'histogram',
    title: own?.title ?? `Turns in a game: ${turnsSummary(report)}`,
    unit: own?.name ?? 'turns',
    axes,
    shares: sharesIn(axes, countsOf(run)),
    exact: exact && sharesIn(axes, exact),
    first: first && !isSameStudy(first, run) ? sharesIn(axes, countsOf(first)) : undefined,
    outgrown: outgrows(shapeOf(run), axes),
  };
}

function summaries({ first, run, comparison }: LabWork): RunSummary[] {
  return [...comparison.runs.filter((each) => !isSameStudy(each, run)), run].map(
    ({ number, experiment, tally }) => ({
      number,
      rules: rulesText(experiment, first),
      games: tally.games,
      shares: winShares(experiment, tally),
      meanTurns: meanOf(tally.lengths),
    }),
  );
}

function findingOf(report: Report, chart: Chart): string {
  if (chart.kind !== 'spread')
    return report.undecided > 0 ? `${grouped(report.undecided)} reached the turn limit.` : verdictOf(report);
  if (chart.shares.length < 2) return 'Too few runs to show a spread.';
  return `In runs of ${grouped(chart.games)} games, ${seatLabel(report, chart.side)} won from ${spreadRange(chart)}.`;
}

function conclusionOf({ status }: LabWork, report: Report, chart: Chart): string {
  if (status !== 'running')
    return `${status === 'done' ? 'Done' : 'Stopped early'}. ${findingOf(report, chart)}`;
  return chart.kind === 'spread'
    ? 'The same rules give another share each time.'
    : 'The more games, the less is in doubt.';
}

export function labStateOf(work: LabWork): LabState {
  const { first, run, page } = work;
  const known = work.exactHidden ? { histograms: [] } : exactFigures(run.experiment);
  const report = reportOf(run.experiment, run.tally, known);
  const chart =
    page >= LENGTH_PAGE
      ? histogramChart(work, report, known)
      : page === SHORT_RUNS_PAGE
        ? spreadChart(work)
        : traceChart(work);
  return {
    report,
    rules: rulesText(run.experiment, first),
    games: run.games,
    running: work.status === 'running',
    conclusion: conclusionOf(work, report, chart),
    pages: [...PAGES, ...(gameNamed(first.game).analysis?.histograms ?? []).map(({ title }) => title)],
    page,
    chart,
    runs: summaries(work),
  };
}
