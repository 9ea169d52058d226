import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { DICE } from '../../../games/dice/dice.ts';
import { centredIn, spaces } from '../../fit.ts';
import type { Size } from '../../size.ts';
import { BORDERS } from '../../widgets/panel.tsx';
import { Column, Line, Lines } from '../../widgets/text.tsx';
import type { ShownDie } from './tumble.ts';

/** For each face, which of nine places have a pip. */
const PIPS: readonly (readonly number[])[] = [
  [],
  [4],
  [0, 8],
  [0, 4, 8],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];
const LABELS: readonly string[] = ['min', '', 'median', '', 'max'];

export interface DieSize extends Size {
  readonly pip: readonly string[];
  /** Columns and rows between the pips. */
  readonly gap: number;
  readonly rowGap: number;
}

export const DIE_SIZES: readonly DieSize[] = [
  { columns: 26, rows: 12, pip: ['▟██▙', '▜██▛'], gap: 3, rowGap: 1 },
  { columns: 16, rows: 9, pip: ['██'], gap: 2, rowGap: 1 },
  { columns: 9, rows: 5, pip: ['●'], gap: 1, rowGap: 0 },
];

function dieLines(face: number, { columns, pip, gap, rowGap }: DieSize): string[] {
  const { topLeft, top, topRight, left, right, bottomLeft, bottomRight } = BORDERS.round;
  const air = Array<string>(rowGap).fill('');
  const pipRows = (row: number): string[] =>
    pip.map((part) =>
      range(3)
        .map((column) => (PIPS[face].includes(3 * row + column) ? part : spaces(part.length)))
        .join(spaces(gap)),
    );
  const inside = [...air, ...range(3).flatMap((row) => [...pipRows(row), ...air])];
  const edge = top.repeat(columns - 2);
  return [
    topLeft + edge + topRight,
    ...inside.map((row) => left + centredIn(row, columns - 2) + right),
    bottomLeft + edge + bottomRight,
  ];
}

interface DiceRowProps {
  readonly dice: readonly ShownDie[];
  readonly size: DieSize;
  readonly width: number;
  /** Whether there is a row for "min", "median" and "max", and whether they apply yet. */
  readonly labels?: 'waiting' | 'shown';
}

export function DiceRow({ dice, size, width, labels }: DiceRowProps): ReactNode {
  const pitch = Math.min(size.columns + 4, Math.floor(width / DICE));
  const margin = (width - (DICE - 1) * pitch - size.columns) >> 1;
  // Dice that pass each other overlap, so they are drawn on one canvas.
  const canvas = dice.reduce<string[]>((rows, { face, place }) => {
    const at = margin + Math.round(place * pitch);
    return dieLines(face, size).map(
      (line, row) =>
        (rows[row] ?? '').slice(0, at).padEnd(at) + line + (rows[row] ?? '').slice(at + line.length),
    );
  }, []);
  return (
    <Column>
      <Lines lines={canvas} />
      {labels && (
        <Line tone="muted">
          {labels === 'shown' &&
            spaces(margin) +
              LABELS.map((label) => centredIn(label, size.columns)).join(spaces(pitch - size.columns))}
        </Line>
      )}
    </Column>
  );
}
