import { type ReactNode, useState } from 'react';
import { leftIn, shorten, widest } from '../fit.ts';
import { directionOf } from '../keys.ts';
import type { Tone } from '../theme.ts';
import type { Bindings } from '../use-keys.ts';
import { Column, Line, Span } from './text.tsx';
import { type Field, TextField } from './text-field.tsx';

export interface Row {
  readonly label: string;
  readonly tone?: Tone;
  /** Shown while the row has the focus. */
  readonly about: string;
  /** What it shows, unless it is being typed in. */
  readonly value: string;
  readonly field?: Field;
  /** Answers the left and right keys. */
  readonly change?: (direction: number) => void;
  /** Leaves an empty line above. */
  readonly apart?: boolean;
}

/** The neighbour of a value in a ring of them. */
export function cycled<Value>(values: readonly Value[], value: Value, direction: number): Value {
  return values[(values.indexOf(value) + direction + values.length) % values.length];
}

export function choiceRow<Value>(
  row: Pick<Row, 'label' | 'about' | 'apart'>,
  values: readonly Value[],
  value: Value,
  set: (value: Value) => void,
  write: (value: Value) => string = (each) =>
    typeof each === 'boolean' ? (each ? 'on' : 'off') : String(each),
): Row {
  return { ...row, value: write(value), change: (direction) => set(cycled(values, value, direction)) };
}

export interface Focus {
  readonly row: Row;
  readonly moveTo: (row: Row) => void;
  readonly bindings: Bindings;
}

export function useFocus(rows: readonly Row[], first?: string): Focus {
  const [label, setLabel] = useState(first);
  const row = rows.find((each) => each.label === label) ?? rows[0];
  const step = (direction: number): void => setLabel(cycled(rows, row, direction).label);
  const { change } = row;
  return {
    row,
    moveTo: (to) => setLabel(to.label),
    bindings: [
      change && { key: 'change', run: (pressed) => change(directionOf('change', pressed)) },
      { key: 'move', run: (pressed) => step(directionOf('move', pressed)) },
      { key: 'switch', quiet: true, run: (pressed) => step(directionOf('switch', pressed)) },
      change && !row.field && { key: 'toggle', quiet: true, run: () => change(1) },
    ],
  };
}

export function Form({
  rows,
  focus,
  width,
}: {
  readonly rows: readonly Row[];
  readonly focus: Row;
  readonly width: number;
}): ReactNode {
  const labelWidth = widest(rows.map((row) => row.label)) + 3;
  const room = width - labelWidth - 4;
  return (
    <Column>
      {rows.map((row) => {
        const focused = row === focus;
        const arrows = row.change && !row.field;
        return [
          row.apart && <Line key="gap" />,
          <Line key={row.label}>
            <Span tone="accent">{focused ? '▶ ' : '  '}</Span>
            <Span tone={row.tone} bold={focused}>
              {leftIn(row.label, labelWidth)}
            </Span>
            <Span tone={focused ? 'accent' : 'frame'}>{arrows ? '◂ ' : '  '}</Span>
            {focused && row.field ? (
              <TextField {...row.field} width={room} />
            ) : (
              <Span tone={row.field && !row.field.value ? 'muted' : 'plain'} bold={focused}>
                {shorten(row.value, room - 2)}
              </Span>
            )}
            {arrows && <Span tone={focused ? 'accent' : 'frame'}> ▸</Span>}
          </Line>,
        ];
      })}
    </Column>
  );
}

export function formRows(rows: readonly Row[]): number {
  return rows.length + rows.filter((row) => row.apart).length;
}
