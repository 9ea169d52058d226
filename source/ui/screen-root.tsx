import { type ReactNode, useMemo, useState } from 'react';
import {
  isBigEnough,
  isNarrow,
  NARROW,
  type Size,
  SMALLEST,
  sizeInWords,
  wrap,
} from '../presentation/fit.ts';
import { SetAside } from './components/set-aside.tsx';
import { Area, Lines } from './components/text.tsx';
import type { Host } from './context/host.ts';
import {
  type LastKey,
  type ScreenContext,
  ScreenContextProvider,
  SizeContext,
  useHost,
  useWatched,
} from './context/screen.ts';
import { useKeys } from './input/use-keys.ts';
import { ThemeContext, themeOf } from './theme/theme.ts';

function TooSmall(size: Size): ReactNode {
  const { columns, rows } = size;
  const { quit, inClass, pad } = useHost();
  useKeys([{ key: 'quit', run: quit }]);
  const needed = sizeInWords(isNarrow(size) ? NARROW : SMALLEST);
  const other =
    inClass?.me.role === 'guest'
      ? 'Or end your ssh command with "-- --plain"'
      : 'The game waits. Or start with --plain';
  const sizes = `Milepost needs ${needed}, and this is ${sizeInWords(size)}.`;
  // A browser has no command line.
  const [whole, brief] = pad
    ? [`Make the window larger: ${sizes}`, `Needs ${needed}`]
    : [`Make the terminal larger: ${sizes} ${other}, for lines of text.`, `Needs ${needed}, or --plain`];
  const text = columns >= 20 && wrap(whole, columns).length <= rows ? whole : brief;
  return (
    <Area columns={columns} rows={rows} justify="center" align="center">
      <Lines lines={wrap(text, columns, rows)} tone="warn" />
    </Area>
  );
}

interface ScreenRootProps {
  readonly host: Host;
  readonly size: Size;
  readonly go: ScreenContext['go'];
  readonly children: ReactNode;
}

/** Gives screens their context. In too small a terminal they are hidden, and keep their state. */
export function ScreenRoot({ host, size, go, children }: ScreenRootProps): ReactNode {
  const settings = useWatched(host.settings);
  const [lastKey] = useState<LastKey>({ name: '', time: 0 });
  const theme = useMemo(() => themeOf(settings, host.palette), [settings, host]);
  const context = useMemo(
    () => ({ host, settings, lastKey, go, active: true }),
    [host, settings, lastKey, go],
  );
  return (
    <ThemeContext value={theme}>
      <ScreenContextProvider value={context}>
        <SizeContext value={size}>
          <SetAside notice={!isBigEnough(size) && <TooSmall {...size} />}>{children}</SetAside>
        </SizeContext>
      </ScreenContextProvider>
    </ThemeContext>
  );
}
