import { type Key as InkKey, useInput } from 'ink';
import { useEffect, useRef } from 'react';
import { InputError } from '../engine/errors.ts';
import { sentence } from '../engine/text.ts';
import type { Stop } from '../room/store.ts';
import { useScreenContext } from './context.ts';
import { KEYS, type Key, type KeyName } from './keys.ts';

/** In milliseconds: a held key first repeats within the one, and from then on within the other. */
const FIRST_REPEAT: number = 700;
const REPEAT: number = 120;

export interface Binding {
  readonly key: KeyName;
  readonly run: (pressed: string) => void;
  /** For the footer, in place of the table's. */
  readonly label?: string;
  readonly shown?: string;
  /** Kept out of the footer. */
  readonly quiet?: boolean;
  /** Stays in the footer when others must go. */
  readonly kept?: boolean;
}

/** A list of bindings, in which those that do not apply now are simply false. */
export type Bindings = readonly (Binding | false | undefined)[];

const NAMED: Partial<Record<keyof InkKey, string>> = {
  return: 'enter',
  escape: 'escape',
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  home: 'home',
  end: 'end',
  pageUp: 'pageUp',
  pageDown: 'pageDown',
  backspace: 'backspace',
  delete: 'delete',
};

export function nameOf(input: string, key: InkKey): string {
  if (key.tab) return key.shift ? 'backTab' : 'tab';
  const named = Object.entries(NAMED).find(([flag]) => key[flag as keyof InkKey]);
  // Caps Lock, and the wide digits of an input method, change nothing.
  return (
    named?.[1] ?? (key.ctrl ? `ctrl+${input}` : input.normalize('NFKC').toLowerCase().replace(' ', 'space'))
  );
}

/** Runs the first binding that answers to a key, or else `otherwise`. */
export function useKeys(bindings: Bindings, otherwise?: (pressed: string) => void): void {
  const { host, active, lastKey } = useScreenContext();
  const undecided = useRef<Stop>(undefined);
  useEffect(() => () => undecided.current?.(), []);

  const answer = (input: string, key: InkKey): void => {
    const name = nameOf(input, key);
    const now = host.clock.now();
    const gap = name === lastKey.name ? now - lastKey.time : Infinity;
    Object.assign(lastKey, { name, time: now });
    undecided.current?.();
    if (gap > FIRST_REPEAT) host.warning.set(undefined);
    const binding = bindings.find((each) => each && KEYS[each.key].keys.includes(name));
    const { deliberate, playsCard }: Partial<Key> = binding ? KEYS[binding.key] : {};
    const run = binding ? binding.run : otherwise;
    if (deliberate && gap < REPEAT) return;
    // Only a moment's wait tells a second press from a first repeat.
    if (playsCard && gap < FIRST_REPEAT) undecided.current = host.clock.after(REPEAT, () => run?.(name));
    else run?.(name);
  };
  useInput(
    (input, key) => {
      lastKey.answering = true;
      try {
        answer(input, key);
      } catch (error) {
        // A screen can be a moment out of date, and offer what is no longer there.
        if (!(error instanceof InputError)) throw error;
        host.warning.set(sentence(error.message));
      } finally {
        lastKey.answering = false;
      }
    },
    { isActive: active },
  );
}
