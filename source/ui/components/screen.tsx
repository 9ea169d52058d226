import { Box, Spacer } from 'ink';
import { type Context, createContext, memo, type ReactNode, useContext } from 'react';
import { firstFitting, isNarrow, type Size, widthOf, wrap } from '../../presentation/fit.ts';
import { useHost, useSize, useWatched } from '../context/screen.ts';
import { type Bindings, useKeys } from '../input/use-keys.ts';
import type { Tone } from '../theme/theme.ts';
import { BETWEEN, Footer, footerItemsOf } from './footer.tsx';
import { Area, Line, Lines, Span } from './text.tsx';
import { Working } from './working.tsx';

const BRAND: string = ' MILEPOST ';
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
  readonly facts?: readonly (string | false | undefined)[];
  readonly message?: Message;
  readonly bindings: Bindings;
  readonly otherKey?: (pressed: string) => void;
  readonly justify?: 'center';
  readonly align?: 'center';
  readonly children?: ReactNode;
}

/** The rows of the message, and of the footer. */
function rowsOfEach(size: Size): number {
  return isNarrow(size) ? 2 : 1;
}

/** What is left between a screen's header and its message and footer. */
export function useBodySize(): Size {
  const size = useSize();
  return { columns: size.columns, rows: size.rows - 1 - 2 * rowsOfEach(size) };
}

/** The columns that a header has for its facts. */
export function roomForFacts(title: string, columns: number): number {
  return columns - widthOf(BRAND + title) - 4;
}

export const Header = memo(
  ({ title, info }: { readonly title: string; readonly info: string }): ReactNode => (
    <Box paddingRight={1}>
      <Span tone="accent" bold inverse>
        {BRAND}
      </Span>
      <Span bold>{` ${title}`}</Span>
      <Spacer />
      <Span tone="muted">{info}</Span>
    </Box>
  ),
);

const MessageLine = memo(
  ({ text, tone, working }: Message): ReactNode => (
    <Line tone={tone}>
      {' '}
      {working && <Working />}
      {text}
    </Line>
  ),
);

export function rejoinFact(code: string): string {
  return `rejoin ${code}`;
}

/** The facts that the header has room for. A student's code is there if the connection drops, unless the facts have one. */
function infoOf(
  { title, facts = [] }: Pick<ScreenProps, 'title' | 'facts'>,
  code: string | undefined,
  columns: number,
): string {
  const given = facts.filter((fact) => typeof fact === 'string' && fact !== '');
  const hasCode = given.some((fact) => /^rejoin \S+$/.test(String(fact)));
  return firstFitting(
    roomForFacts(title, columns),
    [...given, ...(code && !hasCode ? [rejoinFact(code)] : [])].join(BETWEEN),
    ...given.map((_, from) => given.slice(from).join(BETWEEN)),
    '',
  );
}

/** Every screen: a header, a body, a line for a message, and a footer made from the keys that work now. */
export function Screen({ title, facts, message, bindings, otherKey, ...area }: ScreenProps): ReactNode {
  const body = useBodySize();
  const host = useHost();
  const warning = useWatched(host.warning);
  // A long warning covers the body's bottom rows, until the next key.
  const above = warning ? wrap(warning, body.columns - 1, WARNING_ROWS) : [];
  const said: Message | undefined = warning ? { text: above.pop() ?? '', tone: 'warn' } : message;
  const covers = above.length > 0;
  useKeys(bindings, otherKey);
  return (
    <Box flexDirection="column" width={body.columns}>
      <Header title={title} info={infoOf({ title, facts }, host.rejoinCode?.(), body.columns)} />
      {useContext(SubheadContext)}
      <Box
        flexDirection="column"
        height={covers ? body.rows - above.length : undefined}
        overflow={covers ? 'hidden' : 'visible'}
      >
        <Area {...body} {...area} />
      </Box>
      {covers && <Lines lines={above.map((line) => ` ${line}`)} tone="warn" />}
      <MessageLine text={said?.text ?? ''} tone={said?.tone} working={said?.working} />
      {isNarrow(body) && <Lines lines={['', '']} />}
      <Footer items={footerItemsOf(bindings)} columns={body.columns} />
    </Box>
  );
}
