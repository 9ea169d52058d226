import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { SMALLEST } from '../../presentation/fit.ts';
import { ScreenContextProvider, SizeContext, useScreenContext, useSize } from '../context/screen.ts';

interface SetAsideProps {
  /** While there is one, the children are hidden and take no keys, but keep their state. */
  readonly notice: ReactNode;
  readonly children: ReactNode;
}

/** For screens that the terminal is too small for. */
export function SetAside({ notice, children }: SetAsideProps): ReactNode {
  const awake = useScreenContext();
  const asleep = useMemo(() => ({ ...awake, active: false }), [awake]);
  const size = useSize();
  return (
    <>
      {notice}
      <ScreenContextProvider value={notice ? asleep : awake}>
        <Box flexDirection="column" display={notice ? 'none' : 'flex'}>
          <SizeContext value={notice ? SMALLEST : size}>{children}</SizeContext>
        </Box>
      </ScreenContextProvider>
    </>
  );
}
