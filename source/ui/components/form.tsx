import { type ReactNode, useState } from 'react';
import { InputError } from '../../engine/errors.ts';
import { grouped, sentence } from '../../engine/text.ts';
import { leftIn, shorten, widest, widthOf } from '../../presentation/fit.ts';
import { directionOf } from '../../presentation/keys.ts';
import type { Bindings } from '../input/use-keys.ts';
import type { Tone } from '../theme/theme.ts';
import { windowOn } from './scroll.ts';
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
  /** Takes figures that are typed over the value. It throws an InputError. */
  readonly enter?: (text: string) => void;
  /** Whether it takes several numbers, which a space may part. */
  readonly isList?: boolean;
  /** Why the form cannot be sent as it is. */
  readonly problem?: string;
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

/** A choice of usual numbers. Any other value takes its place among them. */
export function countRow(
  row: Pick<Row, 'label' | 'about'>,
  usual: readonly number[],
  value: number,
  set: (value: number) => void,
): Row {
  const values = [...new Set([...usual, value])].sort((a, b) => a - b);
  return choiceRow(row, values, value, set, grouped);
}

const LONGEST_TYPING: number = 48;

interface Typing {
  readonly text: string;
  /** The row's value before it, which stays in force while the text is wrong. */
  readonly before: string;
  readonly problem?: string;
}

/** The first figure replaces the row's value, and Backspace edits it. */
function afterKey({ value, enter }: Row, typing: Typing | undefined, pressed: string): Typing {
  const before = typing?.before ?? value;
  const text =
    pressed === 'backspace'
      ? (typing?.text ?? value.replace(/[^\d,]/g, '')).slice(0, -1)
      : pressed === 'ctrl+u'
        ? ''
        : ((typing?.text ?? '') + pressed).slice(0, LONGEST_TYPING);
  try {
    enter?.(text);
    return { text, before };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    enter?.(before);
    return { text, before, problem: sentence(error.message) };
  }
}

export interface Focus {
  readonly row: Row;
  /** The figures that are being typed in the row. */
  readonly typing?: Typing;
  readonly moveTo: (row: Row) => void;
  readonly bindings: Bindings;
}

export function useFocus(rows: readonly Row[], first?: string): Focus {
  const [label, setLabel] = useState(first);
  const row = rows.find((each) => each.label === label) ?? rows[0];
  const [typing, setTyping] = useState<Typing>();
  const moveTo = (to: Row): void => {
    setTyping(undefined);
    setLabel(to.label);
  };
  const step = (direction: number): void => moveTo(cycled(rows, row, direction));
  const change = (direction: number): void => {
    setTyping(undefined);
    row.change?.(direction);
  };
  const type = (pressed: string): void => setTyping(afterKey(row, typing, pressed));
  return {
    row,
    typing,
    moveTo,
    bindings: [
      row.change && { key: 'change', run: (pressed) => change(directionOf('change', pressed)) },
      row.enter && { key: 'figures', run: type },
      { key: 'move', run: (pressed) => step(directionOf('move', pressed)) },
      { key: 'switch', quiet: true, run: (pressed) => step(directionOf('switch', pressed)) },
      row.change &&
        !row.field && {
          key: 'toggle',
          quiet: true,
          run: () => (typing ? row.isList && type(',') : change(1)),
        },
    ],
  };
}

interface FormProps {
  readonly rows: readonly Row[];
  readonly focus: Row;
  readonly typed?: string;
  readonly width: number;
  /** With fewer lines than it needs, it scrolls to keep the focus in sight. */
  readonly height?: number;
  /** Each group's values then stand as far left as its own labels allow. */
  readonly narrow?: boolean;
}

function widestLabel(rows: readonly Row[]): number {
  return widest(rows.map(({ label }) => label));
}

/** The rows between the same empty lines as this one. */
function groupOf(rows: readonly Row[], row: Row): Row[] {
  const number = (each: Row): number =>
    rows.slice(0, rows.indexOf(each) + 1).filter(({ apart }) => apart).length;
  return rows.filter((each) => number(each) === number(row));
}

export function Form({ rows, focus, typed, width, height = formRows(rows), narrow }: FormProps): ReactNode {
  const lines = rows.flatMap((row) => (row.apart ? [undefined, row] : [row]));
  return (
    <Column>
      {windowOn(lines, focus, height).map(({ line: row, more }, index) => {
        if (!row) return <Line key={index} tone="accent">{`${more} `}</Line>;
        const labelWidth = narrow ? widestLabel(groupOf(rows, row)) + 1 : widestLabel(rows) + 3;
        const room = width - labelWidth - 4;
        const focused = row === focus;
        const arrows = row.change && !row.field;
        const value = shorten(focused && typed !== undefined ? `${typed.slice(1 - room)}_` : row.value, room);
        return (
          <Line key={row.label}>
            <Span tone="accent">{focused ? '▶' : more} </Span>
            <Span tone={row.tone} bold={focused}>
              {leftIn(row.label, labelWidth)}
            </Span>
            <Span tone={focused ? 'accent' : 'frame'}>{arrows ? '◂ ' : '  '}</Span>
            {focused && row.field ? (
              <TextField {...row.field} width={room} />
            ) : (
              <Span tone={row.field && !row.field.value ? 'muted' : 'plain'} bold={focused}>
                {value}
              </Span>
            )}
            {arrows && widthOf(value) <= room - 2 && <Span tone={focused ? 'accent' : 'frame'}> ▸</Span>}
          </Line>
        );
      })}
    </Column>
  );
}

export function formRows(rows: readonly Row[]): number {
  return rows.length + rows.filter((row) => row.apart).length;
}
