import type { IBufferCell, Terminal } from '@xterm/xterm';
import { type Cell, SHAPES } from './blocks.ts';
import { cssOf } from './colors.ts';

const DIM: number = 0.6;
/** How far down its cell a letter stands. */
const BASELINE: number = 0.78;

function paintCell(
  context: CanvasRenderingContext2D,
  { options }: Terminal,
  cell: IBufferCell,
  box: Cell,
): void {
  const { x, y, width, height, pen } = box;
  const { fontFamily, fontSize = 0, theme: { foreground = '', background = '' } = {} } = options;
  const colors = [
    cell.isFgPalette() ? cssOf(cell.getFgColor()) : foreground,
    cell.isBgPalette() ? cssOf(cell.getBgColor()) : background,
  ];
  const [ink, paper] = cell.isInverse() ? colors.reverse() : colors;
  context.globalAlpha = 1;
  context.fillStyle = paper;
  context.fillRect(x, y, width, height);
  const text = cell.getChars().trim();
  if (!text) return;
  context.globalAlpha = cell.isDim() ? DIM : 1;
  context.fillStyle = context.strokeStyle = ink;
  const [shape, baseline] = [SHAPES.get(text), y + Math.round(height * BASELINE)];
  if (shape) shape(context, box);
  else {
    context.font = `${cell.isBold() ? 'bold' : ''} ${fontSize * devicePixelRatio}px ${fontFamily}`;
    // A sign from another font may be too wide, and is squeezed.
    context.fillText(text, x + width / 2, baseline, width + 1);
  }
  if (cell.isUnderline()) context.fillRect(x, baseline + pen, width, pen);
}

/**
 * Paints xterm.js's cells on a canvas over its text, in whole pixels, so that blocks meet without gaps.
 * Its WebGL renderer would do so too, but some browsers lack that, and a sleeping phone loses it.
 */
export function paintOnCanvas(terminal: Terminal, cells: HTMLElement): void {
  const canvas = cells.appendChild(document.createElement('canvas'));
  const context = canvas.getContext('2d');
  if (!context) return;
  const paint = (first: number, last: number): void => {
    const { cols, rows, buffer } = terminal;
    const [width, height] = [cells.clientWidth, cells.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const isResized = width !== canvas.width || height !== canvas.height;
    if (isResized) Object.assign(canvas, { width, height });
    const xOf = (column: number): number => Math.round((column * width) / cols);
    const yOf = (row: number): number => Math.round((row * height) / rows);
    const pen = Math.max(1, Math.round(width / cols / 8));
    const spare = buffer.active.getNullCell();
    context.textAlign = 'center';
    for (let row = isResized ? 0 : first; row <= (isResized ? rows - 1 : last); row++) {
      const line = buffer.active.getLine(row);
      const [y, bottom] = [yOf(row), yOf(row + 1)];
      // A tall letter would leave a trace in a row that is not painted again.
      context.save();
      context.beginPath();
      context.rect(0, y, width, bottom - y);
      context.clip();
      for (let column = 0; column < cols; column++) {
        const cell = line?.getCell(column, spare);
        if (!cell?.getWidth()) continue;
        const [x, right] = [xOf(column), xOf(column + cell.getWidth())];
        paintCell(context, terminal, cell, { x, y, width: right - x, height: bottom - y, pen });
      }
      context.restore();
    }
  };
  terminal.onRender(({ start, end }) => paint(start, end));
  canvas.addEventListener('contextrestored', () => paint(0, terminal.rows - 1));
}
