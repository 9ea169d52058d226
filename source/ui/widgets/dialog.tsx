import { type ReactNode, useState } from 'react';
import { InputError } from '../../engine/errors.ts';
import { sentence } from '../../engine/text.ts';
import { useHost } from '../context.ts';
import { wrap } from '../fit.ts';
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

/** Runs a task. An InputError is shown to the user, and any other is a fault. */
export function useAttempt(show: (problem: string) => void): (task: () => unknown) => void {
  const { fail } = useHost();
  const report = (error: unknown): void =>
    error instanceof InputError ? show(sentence(error.message)) : fail(error);
  return (task) => {
    try {
      Promise.resolve(task()).catch(report);
    } catch (error) {
      report(error);
    }
  };
}

interface DialogProps {
  readonly title: string;
  readonly text: string;
  readonly close: () => void;
}

interface PromptProps extends DialogProps {
  readonly initial?: string;
  readonly placeholder: string;
  /** It throws, or rejects with, an InputError to ask again. */
  readonly submit: (answer: string) => unknown;
}

export function Prompt({ title, text, initial = '', placeholder, submit, close }: PromptProps): ReactNode {
  const [answer, setAnswer] = useState(initial);
  const [problem, setProblem] = useState('');
  const { outer, inner } = useDialogWidth();
  const attempt = useAttempt(setProblem);
  return (
    <Screen
      title={title}
      justify="center"
      align="center"
      bindings={[
        { key: 'submit', run: () => attempt(() => submit(answer.trim())) },
        { key: 'close', run: close },
      ]}
    >
      <Panel title={title} columns={outer} rows={10}>
        <Line />
        <Paragraph text={text} width={inner} rows={2} />
        <Line>
          <Span tone="accent">▶ </Span>
          <TextField value={answer} onChange={setAnswer} placeholder={placeholder} width={inner - 2} />
        </Line>
        <Line />
        <Paragraph text={problem} width={inner} rows={3} tone="bad" />
      </Panel>
    </Screen>
  );
}

export function Confirm({ title, text, yes, close }: DialogProps & { readonly yes: () => void }): ReactNode {
  const { outer, inner } = useDialogWidth();
  const lines = ['', ...wrap(text, inner, 6), ''];
  return (
    <Screen
      title={title}
      justify="center"
      align="center"
      bindings={[
        { key: 'yes', run: yes },
        { key: 'no', run: close },
        { key: 'close', run: close },
      ]}
    >
      <Panel title={title} tone="warn" columns={outer} rows={lines.length + 2}>
        <Lines lines={lines} />
      </Panel>
    </Screen>
  );
}
