import { sum } from '../../../engine/lists.ts';
import { graphemes } from '../../../engine/text.ts';
import { cautiousInterval } from '../../../lab/statistics.ts';
import { shorten } from '../../../presentation/fit.ts';
import type { LeaderboardRow } from '../../../tournament/results.ts';
import { badge, type Canvas, type TextStyle } from '../../graphics/canvas.ts';
import type { Paint } from '../../theme/paints.ts';
import { seatTone, type Tone } from '../../theme/theme.ts';
import { type Cursor, inSight, laneIn, middleOf, NAMED_CELL, type StandingsLayout } from './layout.ts';

interface Look {
  readonly sign: string;
  readonly meaning: string;
  readonly background: Paint;
  readonly foreground: Paint;
  readonly tone: Tone;
}

const LOOKS = {
  beats: { sign: '+', meaning: 'beats', background: 'green', foreground: 'black', tone: 'good' },
  loses: { sign: '-', meaning: 'loses to', background: 'red', foreground: 'white', tone: 'bad' },
  close: { sign: '=', meaning: 'too close', background: 'sky', foreground: 'black', tone: 'plain' },
  unplayed: { sign: '.', meaning: 'yet to meet', background: 'track', foreground: 'grey', tone: 'frame' },
} as const satisfies Record<string, Look>;

/** A cell takes a side only if the pair's games are enough to tell. */
function lookOf(won: number, lost: number): Look {
  if (won + lost === 0) return LOOKS.unplayed;
  const { low, high } = cautiousInterval(won, won + lost);
  return low > 0.5 ? LOOKS.beats : high < 0.5 ? LOOKS.loses : LOOKS.close;
}

function styleOf({ theme }: Canvas, { background, foreground, tone }: Look): TextStyle {
  return theme.solid ? { on: background, color: foreground } : { color: tone };
}

/** Figures need a gap between cells, or they would run together. */
function drawCell(
  cell: Canvas,
  one: LeaderboardRow,
  other: LeaderboardRow,
  chosen: boolean,
  spaced: boolean,
): void {
  const [won, lost] = [one.meetings[other.entry].wins, other.meetings[one.entry].wins];
  const look = lookOf(won, lost);
  const { columns, rows, theme } = cell;
  const share = Math.round((100 * won) / (won + lost));
  const figures = spaced && won + lost > 0 ? [`${won}-${lost}`, `${share}%`, `${share}`] : [];
  const text = figures.slice(columns < NAMED_CELL ? 1 : 0).find((each) => each.length <= columns);
  if (theme.solid)
    cell.pixels(0, 0, columns, 2 * rows - (rows > 1 ? 1 : 0), chosen ? 'yellow' : look.background);
  const shown = text ?? look.sign;
  if (!chosen) cell.centred(middleOf(cell), shown, styleOf(cell, look));
  else {
    const marked = shown.length + 2 <= columns ? `▸${shown}◂` : shown;
    cell.centred(middleOf(cell), marked, badge(cell, 'yellow', 'black'));
  }
}

/** A name goes across where there is room, and otherwise down. */
function drawHead(head: Canvas, { name, entry }: LeaderboardRow, chosen: boolean): void {
  const style = { color: seatTone(entry), bold: chosen, inverse: chosen };
  const lines = head.rows === 1 ? [name] : graphemes(name).slice(0, head.rows);
  for (const [row, line] of lines.entries())
    head.centred(head.rows - lines.length + row, shorten(line, head.columns), style);
}

/** What the colours and signs mean, at the right end of a row, if it all fits. */
export function drawLegend(canvas: Canvas): void {
  const items = [LOOKS.beats, LOOKS.close, LOOKS.loses];
  let x = canvas.columns - sum(items.map(({ meaning }) => meaning.length + 4));
  if (x < 0) return;
  for (const look of items) {
    x = canvas.text(x, 0, look.sign, styleOf(canvas, look));
    x = canvas.text(x, 0, ` ${look.meaning}  `, { color: 'muted' });
  }
}

/** Who beats whom: each row's results against each column. */
export function drawGrid(
  canvas: Canvas,
  standings: readonly LeaderboardRow[],
  layout: StandingsLayout,
  cursor: Cursor,
): void {
  const { down, across, cellColumns, headRows } = layout;
  const columns = cellColumns > 2 ? cellColumns - 1 : cellColumns;
  inSight(standings, across).forEach((other, index) => {
    const column = canvas.part({ x: (index + 1) * cellColumns - columns, columns });
    const inColumn = across.first + index === cursor.column;
    drawHead(column.part({ rows: headRows }), other, inColumn);
    inSight(standings, down).forEach((one, lane) => {
      const chosen = inColumn && down.first + lane === cursor.row;
      if (one !== other) drawCell(laneIn(column, layout, lane), one, other, chosen, columns < cellColumns);
    });
  });
}
