import { useInput } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useState } from 'react';
import { clamp } from '../../engine/lists.ts';
import { graphemes, printable } from '../../engine/text.ts';
import { fitting, shorten, widthOf } from '../../presentation/fit.ts';
import { useScreenContext } from '../context/screen.ts';
import { CARET } from '../graphics/grid.ts';
import { nameOf, useTyping } from '../input/use-keys.ts';
import { Span } from './text.tsx';

export interface Field {
  readonly value: string;
  readonly placeholder: string;
  readonly onChange: (value: string) => void;
}

/**
 * ink-text-input counts UTF-16 units, and so would cut an emoji in half. It therefore gets only the text
 * before the cursor, to add to, while moving and deleting are done here by whole characters.
 */
export function TextField({
  value,
  placeholder,
  onChange,
  width,
}: Field & { readonly width: number }): ReactNode {
  const { active } = useScreenContext();
  useTyping();
  // Counted from the end, the cursor stays right when an accent joins the letter before it.
  const [fromEnd, setFromEnd] = useState(0);
  // The input keeps a cursor of its own, which only starting afresh puts right.
  const [keys, setKeys] = useState(0);
  const characters = graphemes(value);
  const at = Math.max(0, characters.length - fromEnd);
  const [before, after] = [characters.slice(0, at), characters.slice(at)];
  const moveTo = (place: number): void => setFromEnd(characters.length - clamp(place, 0, characters.length));

  const edits: Record<string, (() => void) | undefined> = {
    left: () => moveTo(at - 1),
    right: () => moveTo(at + 1),
    home: () => moveTo(0),
    end: () => moveTo(Infinity),
    backspace: () => onChange([...before.slice(0, -1), ...after].join('')),
    'ctrl+u': () => onChange(after.join('')),
    'ctrl+w': () => onChange(before.join('').trimEnd().replace(/\S+$/, '') + after.join('')),
    delete: () => {
      moveTo(at + 1);
      onChange([...before, ...after.slice(1)].join(''));
    },
  };
  useInput(
    (input, key) => {
      edits[nameOf(input, key)]?.();
      setKeys(keys + 1);
    },
    { isActive: active },
  );

  const [cursor = ' ', ...rest] = after;
  const left = fitting(before.toReversed(), width - widthOf(cursor))
    .reverse()
    .join('');
  const right = fitting(rest, width - widthOf(left + cursor)).join('');
  const add = (longer: string): void => {
    if (longer.length > left.length)
      onChange(before.join('') + printable(longer.slice(left.length)) + after.join(''));
  };
  return (
    <Span>
      <TextInput key={keys} value={left} onChange={add} showCursor={false} focus={active} />
      {active && CARET}
      <Span inverse>{cursor}</Span>
      {value ? right : <Span tone="muted">{shorten(placeholder, width - 1)}</Span>}
    </Span>
  );
}
