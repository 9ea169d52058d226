import type { ReactNode } from 'react';
import { range, sum } from '../../engine/lists.ts';
import { leftIn, rightIn, widest } from '../../presentation/fit.ts';
import type { Tone } from '../theme/theme.ts';
import { Column, Line, Span } from './text.tsx';

export interface GridRow {
  readonly label: string;
  readonly cells: readonly (string | number)[];
  readonly tone?: Tone;
  readonly bold?: boolean;
}

/** A small table of figures. */
export interface Figures {
  readonly heads: readonly { readonly text: string; readonly tone?: Tone }[];
  readonly rows: readonly GridRow[];
}

const GAP: number = 3;

/** The width that the labels want, and then each column. */
export function gridWidths({ heads, rows }: Figures): number[] {
  return [
    widest(rows.map((row) => row.label)),
    ...heads.map(({ text }, column) => GAP + widest([text, ...rows.map((row) => String(row.cells[column]))])),
  ];
}

export function Grid({ heads, rows, width }: Figures & { readonly width: number }): ReactNode {
  const [labelWidth, ...wanted] = gridWidths({ heads, rows });
  const even = wanted.map(() => Math.floor((width - labelWidth) / heads.length));
  // The gaps give way before any column is cut.
  const tighter = range(GAP).map((less) => wanted.map((each) => each - less));
  const widths = tighter.find((each) => labelWidth + sum(each) <= width) ?? even;
  const cell = (text: string | number, column: number): string =>
    ` ${rightIn(String(text), widths[column] - 1)}`;
  return (
    <Column>
      <Line>
        {leftIn('', labelWidth)}
        {heads.map(({ text, tone }, column) => (
          <Span key={column} tone={tone ?? 'muted'} bold={tone !== undefined}>
            {cell(text, column)}
          </Span>
        ))}
      </Line>
      {rows.map(({ label, cells, tone, bold }, row) => (
        <Line key={row} tone={tone} bold={bold}>
          {leftIn(label, labelWidth) + cells.map(cell).join('')}
        </Line>
      ))}
    </Column>
  );
}
