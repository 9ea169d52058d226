import { clamp } from '../../../../engine/lists.ts';
import type { TableState, TableSummary } from '../../../../presentation/class/table-summary.ts';
import { firstFitting, type Size, shorten, widest, widthOf } from '../../../../presentation/fit.ts';
import { badge, type Canvas, drawFrame, type TextStyle } from '../../../graphics/canvas.ts';
import { type Paint, seatPaints } from '../../../theme/paints.ts';
import { seatTone, type Tone } from '../../../theme/theme.ts';
import { drawBlock, scaleFor, setAt } from './large-text.ts';

const LOOKS: Readonly<Record<TableState, { mark: string; tone: Tone; on: Paint; color: Paint }>> = {
  filling: { mark: '○', tone: 'muted', on: 'charcoal', color: 'white' },
  left: { mark: '×', tone: 'muted', on: 'charcoal', color: 'white' },
  playing: { mark: '▸', tone: 'good', on: 'felt', color: 'white' },
  waiting: { mark: '!', tone: 'bad', on: 'red', color: 'white' },
  finished: { mark: '★', tone: 'warn', on: 'yellow', color: 'black' },
};

export function markOf(state: TableState): string {
  return LOOKS[state].mark;
}

/** The tiles' size, and how many go across. */
export interface TableGrid extends Size {
  readonly across: number;
}

/** The least tile of each kind, from the fullest to the barest. */
function leastTiles(sides: number): Size[] {
  return [
    { columns: 44, rows: 3 * sides + 3 },
    { columns: 36, rows: 2 * sides + 3 },
    { columns: 26, rows: sides + 3 },
    { columns: 19, rows: sides + 2 },
    { columns: 19, rows: 4 },
    { columns: 19, rows: 3 },
    { columns: 19, rows: 1 },
    { columns: 10, rows: 1 },
    { columns: 6, rows: 1 },
  ];
}

/** The fullest tiles at which all the tables fit, or else the barest. */
export function tilesFor(tables: number, sides: number, { columns, rows }: Size): TableGrid {
  const tiles = leastTiles(sides);
  const holds = (tile: Size): number => Math.floor(columns / tile.columns) * Math.floor(rows / tile.rows);
  const least = tiles.find((tile) => holds(tile) >= tables) ?? tiles[tiles.length - 1];
  const most = Math.floor(columns / least.columns);
  const across = clamp(Math.ceil(tables / Math.floor(rows / least.rows)), 1, most);
  const tallest = least.rows > sides + 2 ? 4 * sides + 4 : least.rows;
  const height = clamp(Math.floor(rows / Math.ceil(tables / across)), least.rows, tallest);
  return { across, columns: Math.floor(columns / across), rows: height };
}

function styleOf(canvas: Canvas, state: TableState): TextStyle {
  const { on, color, tone } = LOOKS[state];
  return canvas.theme.solid ? badge(canvas, on, color) : { color: tone, bold: state !== 'playing' };
}

function drawSides(canvas: Canvas, { sides, goal }: TableSummary): void {
  const pitch = clamp(Math.floor(canvas.rows / sides.length), 1, 4);
  const scale = scaleFor(canvas.theme, [String(goal)], { columns: canvas.columns / 4, rows: pitch });
  const digits = setAt(String(goal).replace(/./g, '0'), scale).columns;
  const left =
    2 + Math.min(widest(sides.map(({ name }) => name)), Math.max(6, Math.floor(canvas.columns / 3)));
  const width = canvas.columns - left - digits - 2;
  sides.forEach(({ name, figure, mark }, side) => {
    const y = side * pitch + ((canvas.rows - (sides.length - 1) * pitch - 1) >> 1);
    const color = seatTone(side);
    const length = Math.round(clamp(figure / goal, 0, 1) * width);
    canvas.text(0, y, mark ?? ' ', { color, bold: true });
    canvas.text(1, y, shorten(name, left - 2), { color, bold: mark !== undefined });
    if (canvas.theme.solid && pitch > 1) {
      const [top, height] = pitch > 2 ? [2 * y - 1, 4] : [2 * y, 2];
      canvas.pixels(left, top, width, height, 'track');
      canvas.pixels(left, top, length, height, seatPaints(side).body);
    } else {
      canvas.text(left, y, '·'.repeat(Math.max(0, width)), { color: 'frame' });
      canvas.text(left, y, '▆'.repeat(Math.max(0, length)), { color });
    }
    const block = setAt(String(figure), scale);
    drawBlock(canvas, canvas.columns - 1 - block.columns, y - (block.rows >> 1), block, { bold: true });
  });
}

/** A row in the colour of the table's state. */
function drawStatusBar(canvas: Canvas, summary: TableSummary, text: string, selected: boolean): void {
  const { mark, on } = LOOKS[summary.state];
  const style = { ...styleOf(canvas, summary.state), inverse: selected };
  if (canvas.theme.solid) canvas.fill(on);
  canvas.text(0, 0, shorten(`${selected ? '▶' : mark}${text}`, canvas.columns), style);
}

function drawTile(canvas: Canvas, summary: TableSummary, selected: boolean): void {
  const { code, game, turn, state, news, sides } = summary;
  const { columns, rows } = canvas;
  if (rows === 1) {
    const text = columns >= 19 ? `${code} ${news}` : columns >= 10 ? `${code} ${turn ?? ''}` : code;
    drawStatusBar(canvas.part({ columns: columns - 1 }), summary, text, selected);
    return;
  }
  const name = `${selected ? '▶ ' : ''}${code}`;
  const tag =
    turn === undefined ? '' : firstFitting(columns - widthOf(name) - 7, ` turn ${turn} `, ` ${turn} `);
  const inside = drawFrame(canvas, {
    title: firstFitting(columns - widthOf(tag) - 6, `${name} ${game}`, name),
    titleTone: selected ? 'accent' : 'plain',
    tone: selected ? 'accent' : state === 'waiting' ? 'bad' : 'frame',
    edge: selected ? 'heavy' : 'round',
  });
  canvas.before(columns - 1, 0, tag, { color: 'muted' });
  const onEdge = inside.rows === sides.length && rows > 4;
  const statusBar = canvas.part({ x: 1, y: rows - (onEdge ? 1 : 2), columns: columns - 2, rows: 1 });
  drawStatusBar(statusBar, summary, ` ${news}`, false);
  if (onEdge || inside.rows > sides.length)
    drawSides(inside.part({ rows: inside.rows - (onEdge ? 0 : 1) }), summary);
  else if (inside.rows > 1) inside.text(1, 0, shorten(summary.about, inside.columns - 1), { color: 'muted' });
}

/** For tables with these numbers of sides. */
export function tableGridOf(sides: readonly number[], size: Size): TableGrid {
  return tilesFor(sides.length, Math.max(2, ...sides), size);
}

/** A tile for each table. If they do not all fit, it shows the page with the selected one. */
export function drawTableGrid(canvas: Canvas, summaries: readonly TableSummary[], selected?: string): void {
  const sideCounts = summaries.map(({ sides }) => sides.length);
  const { across, columns, rows } = tableGridOf(sideCounts, canvas);
  const page = across * Math.floor(canvas.rows / rows);
  const at = Math.max(
    0,
    summaries.findIndex(({ code }) => code === selected),
  );
  const first = at - (at % page);
  const shown = summaries.slice(first, first + page);
  const top = (canvas.rows - Math.ceil(shown.length / across) * rows) >> 1;
  shown.forEach((summary, index) => {
    const place = { x: (index % across) * columns, y: top + Math.floor(index / across) * rows };
    drawTile(canvas.part({ ...place, columns, rows }), summary, summary.code === selected);
  });
}
