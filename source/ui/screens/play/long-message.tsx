import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../../../presentation/fit.ts';
import type { Message } from '../../components/screen.tsx';
import { Lines } from '../../components/text.tsx';
import { CLEAR } from '../../theme/theme.ts';

/** A message that is never cut: its last line is the screen's message, and the rest lie just above. */
export interface LongMessage {
  readonly above: readonly string[];
  readonly last: Message;
}

export function longMessage(message: Message, columns: number): LongMessage {
  const lines = wrap(message.text, columns - 1);
  return { above: lines.slice(0, -1), last: { ...message, text: lines[lines.length - 1] } };
}

/** All but the last line. It covers what lies beneath. */
export function MessageStart({ above, last }: LongMessage): ReactNode {
  if (above.length === 0) return undefined;
  return (
    <Box width="100%" paddingLeft={1} backgroundColor={CLEAR}>
      <Lines lines={above} tone={last.tone} />
    </Box>
  );
}
