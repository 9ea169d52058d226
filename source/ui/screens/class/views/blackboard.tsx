import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Size, wrap } from '../../../../presentation/fit.ts';
import { Panel } from '../../../components/panel.tsx';
import { Area, At, Line } from '../../../components/text.tsx';
import { useSize } from '../../../context/screen.ts';
import { pixelArt } from '../../../graphics/drawing.tsx';
import { type Theme, useTheme } from '../../../theme/theme.ts';
import { type Block, largest } from './large-text.ts';

const MARGIN: number = 4;

function writing(theme: Theme, text: string, { columns, rows }: Size): Block {
  return largest(theme, text, { columns: columns - 2 * MARGIN, rows: rows - 2 });
}

/** The rows that a blackboard needs for a text, out of the room that it may have. */
export function blackboardRows(theme: Theme, text: string, room: Size): number {
  return Math.min(room.rows, writing(theme, text, room).rows + 4);
}

/** The fewest rows that hold a text whole. */
export function plainBlackboardRows(text: string, columns: number): number {
  return wrap(text, columns - 2 * MARGIN).length + 2;
}

const Slate = pixelArt<Size>((canvas, { columns, rows }) => {
  canvas.fill('brown');
  canvas.pixels(1, 1, columns - 2, 2 * rows - 2, 'felt');
});

/** A framed board, with a column free on each side, and the text on it as large as can be. */
export function Blackboard({ text, columns, rows }: Size & { readonly text: string }): ReactNode {
  const theme = useTheme();
  const Background = theme.solid ? Slate : Panel;
  return (
    <Box>
      <At x={1}>
        <Background columns={columns - 2} rows={rows} />
      </At>
      <Area columns={columns} rows={rows} justify="center" align="center">
        {writing(theme, text, { columns, rows }).lines.map((line, row) => (
          <Line key={row} tone={theme.solid ? 'chalk' : 'plain'} bold>
            {line}
          </Line>
        ))}
      </Area>
    </Box>
  );
}

/** For a view that has nothing to show. */
export function Notice({ text }: { readonly text: string }): ReactNode {
  const room = useSize();
  return (
    <Area {...room} justify="center">
      <Blackboard text={text} columns={room.columns} rows={blackboardRows(useTheme(), text, room)} />
    </Area>
  );
}
