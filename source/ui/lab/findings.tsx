import type { ReactNode } from 'react';
import { grouped } from '../../engine/text.ts';
import { turnsSummary } from '../../lab/formats.ts';
import type { Bin, Report } from '../../lab/report.ts';
import { firstFitting } from '../fit.ts';
import type { Size } from '../size.ts';
import { Bar } from '../widgets/bar.tsx';
import { type Part, Stack } from '../widgets/stack.tsx';
import { Area, Line } from '../widgets/text.tsx';
import { Histogram, WinChart } from './charts.tsx';

/** With so many rows for each, all the histograms are shown at once. */
const ROWS_EACH: number = 10;

function chartRows(report: Report, rows: number): number {
  const left = rows - report.seats.length - 2;
  return left - Math.min(3, Math.max(0, left - 8));
}

/** Whether the game's own histograms must take turns with the one of lengths. */
export function takesTurns(report: Report, rows: number): boolean {
  return report.histograms.length > 0 && chartRows(report, rows) < ROWS_EACH * (report.histograms.length + 1);
}

interface FindingsProps extends Size {
  readonly report: Report;
  /** How many were asked for. */
  readonly games: number;
  /** Which histogram to show, where they take turns. 0 is that of lengths. */
  readonly chart: number;
}

export function Findings({ report, games, chart, ...size }: FindingsProps): ReactNode {
  const { columns } = size;
  const rows = chartRows(report, size.rows);
  const together = takesTurns(report, size.rows) ? 1 : report.histograms.length + 1;
  const each = { columns, rows: Math.min(Math.floor((rows + 1) / together) - 1, 24) };
  const done = ` ${grouped(report.games).padStart(grouped(games).length)}`;
  const counted = firstFitting(columns - 6, `${done} of ${grouped(games)} games `, `${done} games `);
  const summary = turnsSummary(report);
  const lengthTitle = firstFitting(
    columns - 1,
    `Turns in a game: ${summary}`,
    `Turns: ${summary}`,
    `Turns: mean ${report.turns.mean.toFixed(2)}`,
  );
  const progress = (
    <Line>
      {' '}
      <Bar share={report.games / games} width={columns - counted.length - 1} tone="key" />
      {counted}
    </Line>
  );
  const histogram = (title: string, unit: string, bins: readonly Bin[]): Part => [
    each.rows,
    <Histogram key={unit} title={title} unit={unit} bins={bins} {...each} />,
  ];
  const charts = [
    histogram(lengthTitle, 'turns', report.lengths),
    ...report.histograms.map(({ title, name, bins }) => histogram(title, name, bins)),
  ];
  return (
    <Area {...size}>
      <Stack
        parts={[
          [1, progress],
          [report.seats.length + 1, <WinChart key="wins" report={report} width={columns} />],
          ...(together > 1 ? charts : [charts[chart]]),
        ]}
      />
    </Area>
  );
}
