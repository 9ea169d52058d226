import type { IBufferCell, Terminal } from '@xterm/xterm';
import { cssOf } from './colors.ts';

/** In whole pixels of the device. */
interface Cell {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The thickness of a light line. */
  readonly pen: number;
}

type Shape = (context: CanvasRenderingContext2D, cell: Cell) => void;

/** A part of the cell, in eighths. */
function block(left: number, top: number, right: number, bottom: number): Shape {
  return (context, { x, y, width, height }) => {
    const [fromX, toX] = [left, right].map((eighths) => Math.round((width * eighths) / 8));
    const [fromY, toY] = [top, bottom].map((eighths) => Math.round((height * eighths) / 8));
    context.fillRect(x + fromX, y + fromY, toX - fromX, toY - fromY);
  };
}

/** Lines from the middle to the sides that `arms` names: up, down, left and right. */
function lines(arms: string, weight: number): Shape {
  return (context, { x, y, width, height, pen }) => {
    const thick = pen * weight;
    const [left, top] = [(width - thick) >> 1, (height - thick) >> 1];
    if (arms.includes('u')) context.fillRect(x + left, y, thick, top + thick);
    if (arms.includes('d')) context.fillRect(x + left, y + top, thick, height - top);
    if (arms.includes('l')) context.fillRect(x, y + top, left + thick, thick);
    if (arms.includes('r')) context.fillRect(x + left, y + top, width - left, thick);
  };
}

function roundCorner(arms: string): Shape {
  return (context, { x, y, width, height, pen }) => {
    const [middleX, middleY] = [x + ((width - pen) >> 1) + pen / 2, y + ((height - pen) >> 1) + pen / 2];
    const sideX = arms.includes('r') ? x + width : x;
    context.lineWidth = pen;
    context.beginPath();
    context.moveTo(middleX, arms.includes('d') ? y + height : y);
    context.arcTo(middleX, middleY, sideX, middleY, Math.abs(sideX - middleX));
    context.stroke();
  };
}

const ARMS: readonly string[] = [
  'dr',
  'dl',
  'ul',
  'ur',
  'lr',
  'ud',
  'udr',
  'udl',
  'dlr',
  'ulr',
  'udlr',
  'l',
  'u',
  'r',
  'd',
];

function named(characters: string, shapeAt: (index: number) => Shape): [string, Shape][] {
  return [...characters].map((character, index) => [character, shapeAt(index)]);
}

const SHAPES: ReadonlyMap<string, Shape> = new Map([
  ['▀', block(0, 0, 8, 4)],
  ['▐', block(4, 0, 8, 8)],
  ...named('▁▂▃▄▅▆▇█', (index) => block(0, 7 - index, 8, 8)),
  ...named('▏▎▍▌▋▊▉', (index) => block(0, 0, index + 1, 8)),
  ...named('┌┐┘└─│├┤┬┴┼╴╵╶╷', (index) => lines(ARMS[index], 1)),
  ...named('┏┓┛┗━┃┣┫┳┻╋╸╹╺╻', (index) => lines(ARMS[index], 2)),
  ...named('╭╮╯╰', (index) => roundCorner(ARMS[index])),
]);

/**
 * A font's blocks and lines seldom fill their cells, so they are painted again on a canvas over the text.
 * xterm.js's WebGL renderer would do so too, but some browsers lack it, and a sleeping phone loses it.
 */
export function closeGaps(terminal: Terminal, cells: HTMLElement): void {
  const canvas = cells.appendChild(document.createElement('canvas'));
  const context = canvas.getContext('2d');
  if (!context) return;
  const { foreground = '', background = '' } = terminal.options.theme ?? {};
  const colorsOf = (cell: IBufferCell): string[] => {
    const ink = cell.isFgPalette() ? cssOf(cell.getFgColor()) : foreground;
    const paper = cell.isBgPalette() ? cssOf(cell.getBgColor()) : background;
    return cell.isInverse() ? [paper, ink] : [ink, paper];
  };
  terminal.onRender(() => {
    const { cols, rows, buffer } = terminal;
    const backdrop = document.documentElement.style.getPropertyValue('--background');
    const spare = buffer.active.getNullCell();
    canvas.width = Math.round(cells.clientWidth * devicePixelRatio);
    canvas.height = Math.round(cells.clientHeight * devicePixelRatio);
    const xOf = (column: number): number => Math.round((column * canvas.width) / cols);
    const yOf = (row: number): number => Math.round((row * canvas.height) / rows);
    const pen = Math.max(1, Math.round(canvas.width / cols / 8));
    for (let row = 0; row < rows; row++) {
      const line = buffer.active.getLine(row);
      for (let column = 0; column < cols; column++) {
        const cell = line?.getCell(column, spare);
        if (cell?.getWidth() !== 1) continue;
        const [ink, paper] = colorsOf(cell);
        const shape = SHAPES.get(cell.getChars());
        // The spaces in a picture are part of it.
        if (!shape && (cell.getChars().trim() || paper === backdrop)) continue;
        const [x, y] = [xOf(column), yOf(row)];
        const [width, height] = [xOf(column + 1) - x, yOf(row + 1) - y];
        context.fillStyle = paper;
        context.fillRect(x, y, width, height);
        context.fillStyle = context.strokeStyle = ink;
        shape?.(context, { x, y, width, height, pen });
      }
    }
  });
}
