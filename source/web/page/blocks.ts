/** In whole pixels of the device. */
export interface Cell {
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

function dashes(isAcross: boolean): Shape {
  return (context, { x, y, width, height, pen }) => {
    const length = isAcross ? width : height;
    for (const from of [1, 5].map((eighths) => Math.round((length * eighths) / 8)))
      if (isAcross) context.fillRect(x + from, y + ((height - pen) >> 1), Math.round(length / 3), pen);
      else context.fillRect(x + ((width - pen) >> 1), y + from, pen, Math.round(length / 3));
  };
}

function shade(share: number): Shape {
  return (context, { x, y, width, height }) => {
    context.globalAlpha *= share;
    context.fillRect(x, y, width, height);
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

/** The characters that must meet their neighbours, which a font's seldom do. */
export const SHAPES: ReadonlyMap<string, Shape> = new Map([
  ['▀', block(0, 0, 8, 4)],
  ['▐', block(4, 0, 8, 8)],
  ...named('▁▂▃▄▅▆▇█', (index) => block(0, 7 - index, 8, 8)),
  ...named('▏▎▍▌▋▊▉', (index) => block(0, 0, index + 1, 8)),
  ...named('┌┐┘└─│├┤┬┴┼╴╵╶╷', (index) => lines(ARMS[index], 1)),
  ...named('┏┓┛┗━┃┣┫┳┻╋╸╹╺╻', (index) => lines(ARMS[index], 2)),
  ...named('╌╎', (index) => dashes(index === 0)),
  ...named('░▒▓', (index) => shade((index + 1) / 4)),
  ...named('╭╮╯╰', (index) => roundCorner(ARMS[index])),
]);
