import { Box, render, Text, useInput } from 'ink';
import type { ReactNode } from 'react';

function OneScreen(): ReactNode {
  useInput(() => {});
  return (
    <Box width={80} height={23} borderStyle="round">
      <Text color="yellow">MILEPOST: q to quit</Text>
    </Box>
  );
}

render(<OneScreen />);
