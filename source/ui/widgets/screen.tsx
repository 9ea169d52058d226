import { Box } from 'ink';
import { type Context, createContext, memo, type ReactNode, useContext } from 'react';
import { useHost, useSize, useWatched } from '../context.ts';
import { firstFitting, shorten, spaces, widthOf, wrap } from '../fit.ts';
import type { Size } from '../size.ts';
import type { Tone } from '../theme.ts';
import { type Bindings, useKeys } from '../use-keys.ts';
import { BETWEEN, Footer } from './footer.tsx';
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

/** What is left between a screen's header and its message and footer. */
export function useBodySize(): Size {
  const { columns, rows } = useSize();
  return { columns, rows: rows - 3 };
}

/** The columns that a header has for its facts. */
export function roomForFacts(title: string, columns: number): number {
  return columns - widthOf(BRAND + title) - 4;
}

const Header: (props: { readonly title: string; readonly info: string }) => ReactNode = memo(
  ({ title, info }) => (
    <Line>
      <Span tone="accent" bold inverse>
        {BRAND}
      </Span>
      <Span bold> {title}</Span>
      <Span tone="muted">{info}</Span>
    </Line>
  ),
);

/** The rest of the header's row, after the title. */
function infoOf({ title, facts = [] }: Pick<ScreenProps, 'title' | 'facts'>, columns: number): string {
  const room = roomForFacts(title, columns);
  const given = facts.filter(Boolean);
  const info = firstFitting(room, ...given.map((_, from) => given.slice(from).join(BETWEEN)), '');
  return spaces(room + 2 - widthOf(info)) + info;
}

/** Every screen: a header, a body, a line for a message, and a footer made from the keys that work now. */
export function Screen({
  title,
  facts,
  message,
  bindings,
  otherKey,
  justify,
  align,
  children,
}: ScreenProps): ReactNode {
  const body = useBodySize();
  const warning = useWatched(useHost().warning);
  // A long warning covers the body's bottom rows, until the next key.
  const above = warning ? wrap(warning, body.columns - 1, WARNING_ROWS) : [];
  const said: Message | undefined = warning ? { text: above.pop() ?? '', tone: 'warn' } : message;
  const covers = above.length > 0;
  useKeys(bindings, otherKey);
  return (
    <Box flexDirection="column">
      <Header title={title} info={infoOf({ title, facts }, body.columns)} />
      {useContext(SubheadContext)}
      <Box
        flexDirection="column"
        height={covers ? body.rows - above.length : undefined}
        overflow={covers ? 'hidden' : 'visible'}
      >
        <Area {...body} justify={justify} align={align}>
          {children}
        </Area>
      </Box>
      {covers && <Lines lines={above.map((line) => ` ${line}`)} tone="warn" />}
      <Line tone={said?.tone}>
        {' '}
        {said?.working && <Working />}
        {shorten(said?.text ?? '', body.columns - (said?.working ? 3 : 1))}
      </Line>
      <Footer bindings={bindings} />
    </Box>
  );
}
