import { Box } from 'ink';
import { type Context, createContext, memo, type ReactNode, useContext } from 'react';
import { isNarrow, linesAt, type Size, wrap } from '../../presentation/fit.ts';
import { useHost, useSize, useWatched } from '../context/screen.ts';
import { type Bindings, useKeys } from '../input/use-keys.ts';
import type { Tone } from '../theme/theme.ts';
import { Footer, footerItemsOf, footerRows } from './footer.tsx';
import { type Facts, Header, headerText } from './header.tsx';
import { Area, Line } from './text.tsx';
import { Working } from './working.tsx';

const WARNING_ROWS: number = 4;

/** What goes under a screen's header. Whoever provides it takes its rows off the screen's size. */
export const SubheadContext: Context<ReactNode> = createContext<ReactNode>(undefined);

export interface Message {
  readonly text: string;
  readonly tone?: Tone;
  /** Shows a spinner. */
  readonly working?: boolean;
}

interface ScreenProps {
  readonly title: string;
  /** For the right end of the header. The first ones go when there is no room. */
  readonly facts?: Facts;
  readonly message?: Message;
  readonly bindings: Bindings;
  readonly otherKey?: (pressed: string) => void;
  readonly justify?: 'center';
  readonly align?: 'center';
  readonly children?: ReactNode;
}

/** The rows that the message and the footer share. */
function rowsBelow(size: Size): number {
  return linesAt(size, 2);
}

/** What is left between a screen's header and its message and footer. */
export function useBodySize(): Size {
  const size = useSize();
  return { columns: size.columns, rows: size.rows - 1 - rowsBelow(size) };
}

const MessageLine = memo(
  ({ text, tone, working }: Message): ReactNode => (
    <Line tone={tone}>
      {' '}
      {working && <Working />}
      {text}
    </Line>
  ),
);

/** Every screen: a header, a body, a message, and a footer made from the keys that work now. */
export function Screen({ title, facts, message, bindings, otherKey, ...area }: ScreenProps): ReactNode {
  const body = useBodySize();
  const host = useHost();
  const warning = useWatched(host.warning);
  const said: Message = warning ? { text: warning, tone: 'warn' } : (message ?? { text: '' });
  const items = footerItemsOf(bindings);
  const room = rowsBelow(body) - footerRows(items, body.columns).length;
  const lines =
    warning || isNarrow(body)
      ? wrap(said.text, body.columns - (said.working ? 3 : 1), linesAt(body, WARNING_ROWS))
      : [said.text];
  while (lines.length < room) lines.push('');
  // What is too long covers the body's bottom rows. A warning does so until the next key.
  const covered = lines.length - room;
  useKeys(bindings, otherKey);
  return (
    <Box flexDirection="column" width={body.columns}>
      <Header {...headerText(title, facts ?? [], host.rejoinCode?.(), body.columns)} />
      {useContext(SubheadContext)}
      <Box
        flexDirection="column"
        height={covered ? body.rows - covered : undefined}
        overflow={covered ? 'hidden' : 'visible'}
      >
        <Area {...body} {...area} />
      </Box>
      {lines.map((text, row) => (
        <MessageLine key={row} text={text} tone={said.tone} working={said.working && row === 0} />
      ))}
      <Footer items={items} columns={body.columns} />
    </Box>
  );
}
