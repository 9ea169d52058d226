import type { ReactNode } from 'react';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { useScroll } from '../../components/scroll.ts';
import { LogRows, type LogSource, useLog } from './log.tsx';

export function LogPage({
  source,
  close,
  quit,
}: {
  readonly source: LogSource;
  readonly close: () => void;
  readonly quit: () => void;
}): ReactNode {
  const body = useBodySize();
  const lines = useLog(source, Infinity);
  const { first, position, bindings } = useScroll(lines.length, body.rows, Infinity);
  return (
    <Screen
      title={`${source.match.game.title}: the log`}
      message={{ text: position ?? (lines.length > 0 ? '' : 'Nothing has happened yet.'), tone: 'muted' }}
      bindings={[
        ...bindings,
        { key: 'close', run: close },
        { key: 'log', quiet: true, run: close },
        { key: 'quit', run: quit },
      ]}
    >
      <LogRows lines={lines.slice(first, first + body.rows)} source={source} {...body} />
    </Screen>
  );
}
