import { Box } from 'ink';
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
  useKeys([{ key: 'quit', run: useHost().quit }]);
  const needed = sizeInWords(isNarrow(size) ? NARROW : SMALLEST);
  const roomy = columns >= 20 && rows >= 5;
  const text = roomy
    ? `Make the terminal larger: Milepost needs ${needed}, and this is ${sizeInWords(size)}. The game waits.`
    : `Needs ${needed}`;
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
  const fits = isBigEnough(size);
  const theme = useMemo(() => themeOf(settings, host.palette), [settings, host]);
  const [awake, asleep] = useMemo(
    () => [true, false].map((active) => ({ host, settings, lastKey, go, active })),
    [host, settings, lastKey, go],
  );
  return (
    <ThemeContext value={theme}>
      <ScreenContextProvider value={awake}>{!fits && <TooSmall {...size} />}</ScreenContextProvider>
      <ScreenContextProvider value={fits ? awake : asleep}>
        <Box flexDirection="column" display={fits ? 'flex' : 'none'}>
          <SizeContext value={fits ? size : SMALLEST}>{children}</SizeContext>
        </Box>
      </ScreenContextProvider>
    </ThemeContext>
  );
}
