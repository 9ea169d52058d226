import isEqual from 'fast-deep-equal';
import { Transform } from 'ink';
import { memo, type ReactNode } from 'react';
import { type Size, spaces } from '../../presentation/fit.ts';
import { type Theme, useTheme } from '../theme/theme.ts';
import { Canvas } from './canvas.ts';
import { rowText } from './escapes.ts';
import type { Grid } from './grid.ts';

/** How many cells of pictures are kept for other screens, at eight bytes each. */
const MOST_KEPT: number = 1_000_000;

type Transformer = (line: string, row: number) => string;

/** What each picture's node shows. A frame copies its cells, where Ink by itself would ask for its rows as text. */
export const PICTURES: WeakMap<Transformer, Grid> = new WeakMap();

const kept: Map<string, Grid> = new Map();
let keptCells: number = 0;
let kinds: number = 0;

/** Those that were wanted longest ago make room. */
function remembered(key: string, draw: () => Grid): Grid {
  const grid = kept.get(key) ?? draw();
  if (!kept.delete(key)) keptCells += grid.colors.length + key.length;
  kept.set(key, grid);
  for (const [oldest, { colors }] of kept) {
    if (keptCells <= MOST_KEPT) break;
    kept.delete(oldest);
    keptCells -= colors.length + oldest.length;
  }
  return grid;
}

function drawn(size: Size, theme: Theme, draw: (canvas: Canvas) => void): Grid {
  const canvas = new Canvas(size, theme);
  draw(canvas);
  return canvas.grid;
}

/** Ink lays out only a blank of the picture's size, so a picture that changes is never measured. */
function elementOf(grid: Grid, { depth }: Theme): ReactNode {
  const transform: Transformer = (_, row) => (row < grid.rows ? rowText(grid, row, depth === 256) : '');
  PICTURES.set(transform, grid);
  return (
    grid.colors.length > 0 && (
      <Transform transform={transform}>
        {`${spaces(grid.columns)}\n`.repeat(grid.rows).slice(0, -1)}
      </Transform>
    )
  );
}

/** A component that is rendered again only when the values in its props change. They must be plain data. */
export function pure<Props extends object>(
  component: (props: Props) => ReactNode,
): (props: Props) => ReactNode {
  return memo(component, isEqual);
}

/** A component for a piece of pixel art. It is drawn once for the same props, on whatever screen. What is left unpainted is clear. */
export function pixelArt<Props extends Size>(
  draw: (canvas: Canvas, props: Props) => void,
): (props: Props) => ReactNode {
  const kind = ++kinds;
  return pure((props: Props) => {
    const theme = useTheme();
    const key = `${kind} ${theme.name} ${JSON.stringify(props)}`;
    return elementOf(
      remembered(key, () => drawn(props, theme, (canvas) => draw(canvas, props))),
      theme,
    );
  });
}

/** For a chart, which is drawn afresh each time. */
export function Drawing({ draw, ...size }: Size & { readonly draw: (canvas: Canvas) => void }): ReactNode {
  const theme = useTheme();
  return elementOf(drawn(size, theme, draw), theme);
}
