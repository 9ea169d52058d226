import { type Key as InkKey, useInput } from 'ink';
import { useEffect, useRef } from 'react';
import { InputError } from '../../engine/errors.ts';
import { sentence } from '../../engine/text.ts';
import type { Button } from '../../presentation/buttons.ts';
import { alphabetAdvice, digitAdvice } from '../../presentation/keyboard-layouts.ts';
import { KEYS, type Key, type KeyName, PASTED } from '../../presentation/keys.ts';
import type { Stop } from '../../room/store.ts';
import { useScreenContext } from '../context/screen.ts';
import { actionsOf } from './buttons.ts';

/** In milliseconds: a held key first repeats within the one, and from then on within the other. */
const FIRST_REPEAT: number = 700;
const REPEAT: number = 120;

/** One of the things that a binding offers, for a button of its own. */
export interface Choice extends Pick<Button, 'label' | 'isFaint' | 'isChosen' | 'isIdle'> {
  /** The key that chooses it, unless it has a `run` of its own. */
  readonly id: string;
  readonly run?: () => void;
}

/** The choices that the digits make, from 1 on. */
export function numbered(choices: readonly Omit<Choice, 'id'>[]): Choice[] {
  return choices.map((choice, index) => ({ ...choice, id: String(index + 1) }));
}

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
  /** Leaves the footer before the others do. */
  readonly spare?: boolean;
  /** For its button, in place of the table's. */
  readonly place?: Key['place'];
  /** A button for each, in place of one for the key. */
  readonly choices?: readonly Choice[];
}

/** A list of bindings, in which those that do not apply now are simply false. */
export type Bindings = readonly (Binding | false | undefined)[];

export interface Closable {
  readonly close: () => void;
}

export interface PageProps extends Closable {
  readonly quit: () => void;
}

/** The key that opened a page closes it too. */
export function pageKeys(key: KeyName, { close, quit }: PageProps): Bindings {
  return [
    { key: 'close', run: close },
    { key, quiet: true, run: close },
    { key: 'quit', run: quit },
  ];
}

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

/** Terminals send the mouse wheel as arrows, and editing keys are for a field. */
function isOrdinary(name: string): boolean {
  return ![...KEYS.move.keys, ...KEYS.select.keys].includes(name) && !name.startsWith('ctrl+');
}

function bindingFor(bindings: Bindings, matches: (key: Key) => boolean | undefined): Binding | undefined {
  return bindings.find((each) => each && matches(KEYS[each.key])) || undefined;
}

/** What to say of a key that another keyboard layout may have given in place of the one that was meant. */
function layoutAdvice(input: string, bindings: Bindings): string | undefined {
  const answers = (name: string): boolean => Boolean(bindingFor(bindings, ({ keys }) => keys.includes(name)));
  const arrowsWork = answers('left') || answers('down');
  return alphabetAdvice(input) ?? (answers('1') ? digitAdvice(input, arrowsWork) : undefined);
}

/** For a text field, in which the letters of every layout are text. */
export function useTyping(): void {
  const { host, active, lastKey } = useScreenContext();
  useEffect(() => (active ? host.pad?.askForText() : undefined), [host, active]);
  useEffect(() => {
    lastKey.typing = true;
    return () => {
      lastKey.typing = false;
    };
  }, [lastKey]);
}

/** Runs the first binding that answers to a key, or else, for an ordinary key, `otherwise`. */
export function useKeys(bindings: Bindings, otherwise?: (pressed: string) => void): void {
  const { host, active, lastKey } = useScreenContext();
  const undecided = useRef<Stop>(undefined);
  useEffect(() => () => undecided.current?.(), []);

  const answer = (input: string, key: InkKey): void => {
    if (input.startsWith(PASTED)) {
      if (input !== PASTED) bindingFor(bindings, ({ takesPaste }) => takesPaste)?.run(input.slice(1).trim());
      return;
    }
    const name = nameOf(input, key);
    const now = host.clock.now();
    const gap = name === lastKey.name ? now - lastKey.time : Infinity;
    Object.assign(lastKey, { name, time: now });
    undecided.current?.();
    if (gap > FIRST_REPEAT) host.warning.set(undefined);
    const binding = bindingFor(bindings, ({ keys }) => keys.includes(name));
    const advice = lastKey.typing ? undefined : layoutAdvice(input, bindings);
    lastKey.advised = advice !== undefined;
    const { deliberate, playsCard }: Partial<Key> = binding ? KEYS[binding.key] : {};
    const run = binding?.run ?? (isOrdinary(name) && !advice ? otherwise : undefined);
    if (deliberate && gap < REPEAT) return;
    // Only a moment's wait tells a second press from a first repeat.
    if (playsCard && gap < FIRST_REPEAT) undecided.current = host.clock.after(REPEAT, () => run?.(name));
    else run?.(name);
    if (advice) host.warning.set([binding && host.warning.get(), advice].filter(Boolean).join(' '));
  };
  const attempt = (run: () => void): void => {
    lastKey.answering = true;
    try {
      run();
    } catch (error) {
      // A screen can be a moment out of date, and offer what is no longer there.
      if (!(error instanceof InputError)) throw error;
      host.warning.set(sentence(error.message));
    } finally {
      lastKey.answering = false;
    }
  };
  const answerTap = (run: () => void): void =>
    attempt(() => {
      undecided.current?.();
      host.warning.set(undefined);
      run();
    });
  const takesText = active && host.pad && bindingFor(bindings, ({ takesPaste }) => takesPaste) !== undefined;
  useEffect(() => (takesText ? host.pad?.askForText() : undefined), [host, takesText]);
  useInput((input, key) => attempt(() => answer(input, key)), { isActive: active });
  useEffect(() =>
    active
      ? host.pad?.offer({
          actions: bindings.flatMap((each) => (each ? actionsOf(each) : [])),
          answer: answerTap,
        })
      : undefined,
  );
}
