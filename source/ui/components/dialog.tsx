import { type ReactNode, useState } from 'react';
import { linesAt, wrap } from '../../presentation/fit.ts';
import { useAttempt } from '../input/use-attempt.ts';
import type { Bindings, Closable } from '../input/use-keys.ts';
import type { Tone } from '../theme/theme.ts';
import { type Item, List, rowsFor, type Selection, useSelection } from './list.tsx';
import { Panel } from './panel.tsx';
import { Screen, useBodySize } from './screen.tsx';
import { Line, Lines, Paragraph, Span } from './text.tsx';
import { TextField } from './text-field.tsx';

const WIDEST: number = 72;

/** The width of a panel in the middle of a screen, and of the text inside it. */
export function useDialogWidth(): { outer: number; inner: number } {
  const outer = Math.min(useBodySize().columns, WIDEST);
  return { outer, inner: outer - 4 };
}

interface Common extends Closable {
  readonly title: string;
}

interface DialogProps extends Common {
  readonly heading?: string;
  readonly tone?: Tone;
  readonly rows: number;
  readonly bindings: Bindings;
  readonly children: ReactNode;
}

export function Dialog({ title, heading = title, rows, bindings, close, ...panel }: DialogProps): ReactNode {
  const withClose: Bindings = [...bindings, { key: 'close', run: close }];
  return (
    <Screen title={title} justify="center" align="center" bindings={withClose}>
      <Panel {...panel} title={heading} columns={useDialogWidth().outer} rows={rows + 2} />
    </Screen>
  );
}

interface PromptProps extends Common {
  readonly text: string;
  readonly initial?: string;
  readonly placeholder?: string;
  /** It throws, or rejects with, an InputError to ask again. */
  readonly submit: (answer: string) => unknown;
}

/** Asks for a line of text. */
export function Prompt({ text, initial = '', placeholder = '', submit, ...common }: PromptProps): ReactNode {
  const [answer, setAnswer] = useState(initial);
  const { problem, attempt } = useAttempt();
  const { inner } = useDialogWidth();
  const body = useBodySize();
  const rowsOf = (words: string, usual: number): number =>
    Math.max(usual, wrap(words, inner, linesAt(body, usual)).length);
  const [textRows, problemRows] = [rowsOf(text, 2), rowsOf(problem, 3)];
  const bindings: Bindings = [{ key: 'submit', run: () => attempt(() => submit(answer.trim())) }];
  return (
    <Dialog {...common} rows={3 + textRows + problemRows} bindings={bindings}>
      <Line />
      <Paragraph text={text} width={inner} rows={textRows} />
      <Line>
        <Span tone="accent">▶ </Span>
        <TextField value={answer} onChange={setAnswer} placeholder={placeholder} width={inner - 2} />
      </Line>
      <Line />
      <Paragraph text={problem} width={inner} rows={problemRows} tone="bad" />
    </Dialog>
  );
}

/** Asks for a file's path. An empty answer means the usual one. */
export function FilePrompt({ usual, submit, ...rest }: PromptProps & { readonly usual: string }): ReactNode {
  return <Prompt {...rest} placeholder={usual} submit={(typed) => submit(typed || usual)} />;
}

interface ConfirmProps extends Common {
  readonly text: string;
  readonly yes: () => void;
}

/** Asks for a yes or a no. */
export function Confirm({ text, yes, ...common }: ConfirmProps): ReactNode {
  const lines = ['', ...wrap(text, useDialogWidth().inner, useBodySize().rows - 4), ''];
  const bindings: Bindings = [
    { key: 'yes', run: yes },
    { key: 'no', run: common.close },
  ];
  return (
    <Dialog {...common} tone="warn" rows={lines.length} bindings={bindings}>
      <Lines lines={lines} />
    </Dialog>
  );
}

export interface MenuEntry extends Item {
  readonly run: () => void;
}

/** The keys of a list of things to do. A tap on an entry needs no selection. */
export function menuKeys(entries: readonly MenuEntry[], { selected, move }: Selection<MenuEntry>): Bindings {
  return [
    { ...move, place: 'none' },
    { key: 'choose', choices: entries, run: () => selected?.run() },
  ];
}

interface PickerProps extends Common {
  readonly heading: string;
  readonly items: readonly MenuEntry[];
}

/** Asks for one item of a list. */
export function Picker({ items, ...common }: PickerProps): ReactNode {
  const selection = useSelection(items);
  const rows = Math.min(useBodySize().rows - 2, rowsFor(items));
  return (
    <Dialog {...common} rows={rows} bindings={menuKeys(items, selection)}>
      <List items={items} selected={selection.selected} width={useDialogWidth().inner} rows={rows} />
    </Dialog>
  );
}
