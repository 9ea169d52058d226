import type { Level } from '../../../engine/game.ts';
import { grouped } from '../../../engine/text.ts';
import { firstFitting, widest } from '../../../presentation/fit.ts';
import { CUP, CUP_LINES } from '../../graphics/art/cup.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { badge, drawFrame } from '../../graphics/shapes.ts';
import type { Paint } from '../../theme/paints.ts';
import { MARKED } from './describe.ts';
import type { GameStats, WinsAndLosses } from './tally.ts';

const METALS: Readonly<Record<Level | 'none', Readonly<Record<string, Paint>>>> = {
  none: { M: 'grey', S: 'track', G: 'grey', P: 'track' },
  easy: { M: 'orange', S: 'brown', G: 'cream', P: 'darkRed' },
  normal: { M: 'silver', S: 'grey', G: 'white', P: 'blue' },
  hard: { M: 'yellow', S: 'orange', G: 'white', P: 'red' },
};

const CUP_COLUMNS: number = CUP[0].length;
const CUP_ROWS: number = CUP.length / 2;
const CAPTION_COLUMNS: number = 11;
/** The frame, the three levels, the feats and the latest games. */
const LEAST_ROWS: number = 8;

/** The height of plaques that may take up to `room`. */
export function statsCardRows(room: number, columns: number): number {
  const scale = Math.min(Math.floor((room - LEAST_ROWS - 3) / CUP_ROWS), largestCup(columns - 4));
  if (scale > 0) return LEAST_ROWS + 3 + scale * CUP_ROWS;
  return LEAST_ROWS + (room >= LEAST_ROWS + CUP_ROWS && largestCup(columns - 4) > 0 ? CUP_ROWS : 0);
}

function largestCup(columns: number): number {
  return Math.floor((columns - CAPTION_COLUMNS) / CUP_COLUMNS);
}

/** The cup is bronze, silver or gold, for the strongest level that was beaten without help. */
function drawCup(canvas: Canvas, { won, lost, beaten, opponents }: GameStats): void {
  const scale = canvas.theme.solid ? canvas.rows / CUP_ROWS : 1;
  const width = scale * CUP_COLUMNS;
  const left = (canvas.columns - width - CAPTION_COLUMNS) >> 1;
  const top = (canvas.rows - CUP_ROWS) >> 1;
  if (canvas.theme.solid) canvas.sprite(left, 0, CUP, { paints: METALS[beaten ?? 'none'], scale });
  else
    for (const [row, line] of CUP_LINES.entries())
      canvas.text(left, top + row, line, { color: beaten ? 'accent' : 'frame' });
  const caption = canvas.part({ x: left + width + 1, y: top });
  caption.text(0, 0, `${grouped(won)} won`, { color: won ? 'good' : 'muted', bold: true });
  caption.text(0, 1, `${grouped(lost)} lost`, { color: 'muted' });
  const prize =
    opponents.length > 1 ? firstFitting(caption.columns, `beat ${beaten}`, `${beaten} cup`) : 'winner';
  caption.text(0, 2, beaten ? prize : 'no cup yet', { color: beaten ? 'accent' : 'muted' });
}

function drawShare(canvas: Canvas, { won, lost }: WinsAndLosses): void {
  const { columns } = canvas;
  const share = Math.round((columns * won) / Math.max(1, won + lost));
  const wins = Math.min(Math.max(share, Math.sign(won)), columns - Math.sign(lost));
  canvas.text(0, 0, (lost ? '▂' : '·').repeat(columns), { color: lost ? 'bad' : 'frame' });
  canvas.text(0, 0, '▆'.repeat(Math.max(0, wins)), { color: 'good' });
}

function drawOpponents(canvas: Canvas, { opponents }: GameStats): void {
  const scores = opponents.map(({ won, lost }) => `${won}-${lost}`);
  const marks = opponents.map(({ marked }) => (marked ? ` ${MARKED}${marked}` : ''));
  const left = widest(opponents.map(({ label }) => label)) + 1;
  const right = canvas.columns - widest(marks);
  const columns = right - widest(scores) - 1 - left;
  opponents.forEach((opponent, y) => {
    const played = opponent.won + opponent.lost > 0;
    canvas.text(0, y, opponent.label, { color: played ? 'plain' : 'muted' });
    if (columns > 2) drawShare(canvas.part({ x: left, y, columns }), opponent);
    canvas.before(right, y, scores[y], { color: played ? 'plain' : 'muted', bold: played });
    canvas.text(right, y, marks[y], { color: 'warn' });
  });
}

function longestRun({ games }: GameStats): number {
  let [run, longest] = [0, 0];
  for (const { won, marks } of games) {
    run = won && marks.length === 0 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

function drawFeats(canvas: Canvas, tally: GameStats): void {
  const feats = [...tally.feats, { label: 'Wins in a row', figure: longestRun(tally), marked: false }];
  feats.forEach(({ label, figure, marked }, y) => {
    canvas.text(0, y, label, { color: 'muted' });
    const text = ` ${grouped(figure)}${marked ? MARKED : ''}`;
    canvas.before(canvas.columns, y, text, { color: figure ? 'accent' : 'muted', bold: figure > 0 });
  });
}

/** The latest games, with the newest on the right. */
function drawForm(canvas: Canvas, { games }: GameStats): void {
  const latest = games.slice(-Math.max(1, Math.floor((canvas.columns + 1) / 4)));
  const left = (canvas.columns + 1 - 4 * latest.length) >> 1;
  latest.forEach(({ won, marks }, place) => {
    const text = ` ${won ? 'W' : 'L'}${marks.length > 0 ? MARKED : ' '}`;
    canvas.text(left + 4 * place, 0, text, badge(canvas, won ? 'darkGreen' : 'darkRed', 'white'));
  });
}

/** The player's record at one game. */
export function drawStatsCard(canvas: Canvas, tally: GameStats): void {
  const framed = drawFrame(canvas, { title: tally.title, titleTone: 'accent' });
  const inside = framed.part({ x: 1, columns: framed.columns - 2 });
  const spare = canvas.rows - LEAST_ROWS;
  const gap = spare > CUP_ROWS ? 1 : 0;
  const cupRows = spare - 3 * gap;
  if (cupRows > 0) drawCup(inside.part({ rows: cupRows }), tally);
  drawOpponents(inside.part({ y: cupRows + gap }), tally);
  drawFeats(inside.part({ y: cupRows + 3 + 2 * gap, rows: 3 }), tally);
  if (gap || tally.feats.length < 2) drawForm(inside.part({ y: inside.rows - 1 }), tally);
}
