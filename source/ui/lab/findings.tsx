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

/** The rows from which both of the dice's histograms are shown at once. */
const ROOM_FOR_BOTH: number = 20;

function chartRows(report: Report, rows: number): number {
  const left = rows - report.seats.length - 2;
  return left - Math.min(3, Math.max(0, left - 8));
}

/** Whether the report has a histogram of points that must take turns with the one of lengths. */
export function takesTurns(report: Report, rows: number): boolean {
  return report.points !== undefined && chartRows(report, rows) < ROOM_FOR_BOTH;
}

interface FindingsProps extends Size {
  readonly report: Report;
  /** How many were asked for. */
  readonly games: number;
  readonly showPoints: boolean;
}

export function Findings({ report, games, showPoints, ...size }: FindingsProps): ReactNode {
  const { columns } = size;
  const rows = chartRows(report, size.rows);
  const both = report.points !== undefined && !takesTurns(report, size.rows);
  const each = { columns, rows: Math.min(both ? (rows - 1) >> 1 : rows, 24) };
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
  return (
    <Area {...size}>
      <Stack
        parts={[
          [1, progress],
          [report.seats.length + 1, <WinChart key="wins" report={report} width={columns} />],
          (both || !showPoints) && histogram(lengthTitle, 'turns', report.lengths),
          (both || showPoints) && report.points && histogram('Points for a roll', 'points', report.points),
        ]}
      />
    </Area>
  );
}
