import type { ReactNode } from 'react';
import { clamp } from '../../engine/lists.ts';
import { percent, seatLabel } from '../../lab/formats.ts';
import type { Bin, Report } from '../../lab/report.ts';
import { firstFitting, leftIn, rightIn, shorten, spaces, widest } from '../fit.ts';
import type { Size } from '../size.ts';
import { seatTone } from '../theme.ts';
import { Bar, columnChart } from '../widgets/bar.tsx';
import { Column, Line, Lines, Span } from '../widgets/text.tsx';

const [SHARE, INTERVAL, EXACT] = [8, 17, 8];

/** A bar for each seat, shaded over its 95% interval. It takes a row for each, and one more. */
export function WinChart({ report, width }: { readonly report: Report; readonly width: number }): ReactNode {
  const labels = report.seats.map((_, side) => seatLabel(report, side));
  const labelWidth = widest(labels) + 2;
  const exactWidth = report.seats[0].exact === undefined ? 0 : EXACT;
  const spare = width - labelWidth - SHARE - exactWidth - 1;
  const intervalWidth = spare >= INTERVAL ? INTERVAL : 0;
  const barWidth = spare - intervalWidth;
  const bars = barWidth >= 8 ? barWidth : 0;
  return (
    <Column>
      <Line>
        <Span bold>{leftIn(' Chance to win', labelWidth + bars + SHARE)}</Span>
        <Span tone="muted">{rightIn('95% interval', intervalWidth) + rightIn('exact', exactWidth)}</Span>
      </Line>
      {report.seats.map(({ win, low, high, exact }, side) => (
        <Line key={side}>
          <Span tone={seatTone(side)} bold>
            {leftIn(` ${labels[side]}`, labelWidth)}
          </Span>
          {bars > 0 && <Bar share={low} upTo={high} width={bars} tone={seatTone(side)} />}
          <Span bold>{rightIn(percent(win, 2), SHARE)}</Span>
          <Span tone="muted">{rightIn(`${percent(low, 1)} to ${percent(high, 1)}`, intervalWidth)}</Span>
          {exact !== undefined && rightIn(percent(exact, 2), EXACT)}
        </Line>
      ))}
    </Column>
  );
}

/** Room for the rows' labels, except in a narrow chart. */
const MARGIN: number = 9;
const NARROW: number = 36;

interface HistogramProps extends Size {
  readonly title: string;
  /** What the numbers under the bars count. */
  readonly unit: string;
  readonly bins: readonly Bin[];
}

/** Upright bars, with the simulated and the exact shares under them where those fit. */
export function Histogram({ title, unit, bins, columns, rows }: HistogramProps): ReactNode {
  const margin = columns < NARROW ? 1 : MARGIN;
  const pitch = clamp(Math.floor((columns - margin - 1) / bins.length), 1, 8);
  const written = (share: number): string =>
    firstFitting(pitch - 1, (100 * share).toFixed(1), (100 * share).toFixed(0));
  const figures = (label: string, share: (bin: Bin) => number): string =>
    leftIn(` ${label}`, MARGIN) + bins.map((bin) => rightIn(written(share(bin)), pitch)).join('');
  const table =
    pitch < 3 || rows < 6 || margin < MARGIN
      ? []
      : [
          figures('share %', (bin) => bin.share),
          ...(bins[0].exact === undefined ? [] : [figures('exact %', (bin) => bin.exact ?? 0)]),
        ];
  const tallest = Math.max(...bins.map((bin) => bin.share)) || 1;
  const shares = bins.flatMap((bin) =>
    Array.from({ length: pitch }, (_, column) => (column === 0 && pitch > 2 ? 0 : bin.share / tallest)),
  );
  const every = Math.ceil((widest(bins.map((bin) => String(bin.from))) + 1) / pitch);
  const axis = bins.reduce(
    (line, { from }, index) => {
      const end = margin + (index + 1) * pitch;
      return index % every === 0 && end <= columns
        ? line.trimEnd().padEnd(end - String(from).length) + from
        : line;
    },
    margin < MARGIN ? '' : ` ${unit}`,
  );
  return (
    <Column>
      <Line bold>{shorten(` ${title}`, columns)}</Line>
      <Lines
        lines={columnChart(shares, rows - 2 - table.length).map((line) =>
          (spaces(margin) + line).slice(0, columns),
        )}
        tone="accent"
      />
      <Line>{axis}</Line>
      {table.length > 0 && <Lines lines={table} tone="muted" />}
    </Column>
  );
}
