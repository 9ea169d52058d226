import type { CardCount, CardGroup } from '../../../engine/game.ts';
import { shareSeen, totalSeen } from '../../../engine/seen.ts';
import { spaces, widest } from '../../../presentation/fit.ts';
import type { Size } from '../../../presentation/size.ts';
import { cardSizeIn, drawCard } from '../../boards/cards/card.ts';
import { type Face, KINDS } from '../../boards/cards/face.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { badge } from '../../graphics/shapes.ts';
import type { Tone } from '../../theme/theme.ts';

type FaceOf = (outcome: unknown) => Face;

/** One mark for each copy of a card. */
const MARKS = { gone: '■', held: '◆', unseen: '·' } as const;
/** Beside a card's picture, "10 of 14" with a margin. */
const COUNT_COLUMNS: number = 11;

export function legendOf(groups: readonly CardGroup[]): string {
  const holds = groups.some(({ cards }) => totalSeen(cards).held > 0);
  return `${MARKS.gone} played or discarded   ${holds ? `${MARKS.held} in your hand   ` : ''}${MARKS.unseen} not seen`;
}

function isAllSeen({ gone, held, copies }: CardCount): boolean {
  return gone + held === copies;
}

/** The marks run on to the next row when one is full. */
function drawMarks(canvas: Canvas, { gone, held, copies }: CardCount, tone: Tone, step: number): void {
  const across = Math.max(1, Math.floor(canvas.columns / step));
  for (let copy = 0; copy < copies; copy++) {
    const [mark, color]: [string, Tone] =
      copy < gone ? [MARKS.gone, tone] : copy < gone + held ? [MARKS.held, 'plain'] : [MARKS.unseen, 'muted'];
    canvas.text((copy % across) * step, Math.floor(copy / across), mark, { color });
  }
}

/** A band with the group's title, and a line for each card. */
function drawList(canvas: Canvas, { title, cards }: CardGroup, faceOf?: FaceOf): void {
  const { band, onBand: ink, tone } = KINDS[faceOf?.(cards[0].outcome).kind ?? 'distance'];
  const heading = badge(canvas, band, ink);
  canvas.text(0, 0, spaces(canvas.columns), heading);
  canvas.text(1, 0, title, heading);
  canvas.before(canvas.columns - 1, 0, shareSeen(totalSeen(cards)), heading);
  const x = widest(cards.map(({ name }) => name)) + 2;
  const room = canvas.columns - x - widest(cards.map(shareSeen)) - 2;
  const most = Math.max(...cards.map(({ copies }) => copies));
  const top = canvas.rows > cards.length + 2 ? 2 : 1;
  cards.forEach((card, index) => {
    const y = top + index;
    const style = { bold: isAllSeen(card), color: isAllSeen(card) ? tone : 'plain' } as const;
    canvas.text(1, y, card.name, style);
    canvas.before(canvas.columns - 1, y, shareSeen(card), style);
    if (most <= room)
      drawMarks(canvas.part({ x, y, columns: room, rows: 1 }), card, tone, 2 * most <= room ? 2 : 1);
  });
}

function drawLists(canvas: Canvas, groups: readonly CardGroup[], faceOf?: FaceOf): void {
  const down = Math.ceil(groups.length / 2);
  const columns = (canvas.columns - 3) >> 1;
  const rows = Math.min(
    Math.floor((canvas.rows - 1) / down),
    Math.max(...groups.map(({ cards }) => cards.length)) + 4,
  );
  const top = (canvas.rows - down * rows + 2) >> 1;
  groups.forEach((group, index) => {
    const place = { x: 1 + (index % 2) * (columns + 1), y: top + (index >> 1) * rows, columns, rows };
    drawList(canvas.part(place), group, faceOf);
  });
}

/** A card's picture, dull once no copy is left to come, with its count beside it. */
function drawTile(canvas: Canvas, card: CardCount, face: Face, size: Size): void {
  const { tone } = KINDS[face.kind];
  drawCard(canvas.part(size), face, { dull: isAllSeen(card) });
  const beside = canvas.part({ x: size.columns + 1, y: (size.rows - 5) >> 1 });
  const left = card.copies - card.gone - card.held;
  beside.text(0, 0, shareSeen(card), { bold: true });
  beside.text(0, 1, left > 0 ? `${left} unseen` : 'all seen', { color: left > 0 ? 'muted' : tone });
  drawMarks(beside.part({ y: 2, columns: Math.min(beside.columns - 1, 14) }), card, tone, 2);
}

/** The whole deck: as pictures where they fit, a row for each group, and otherwise as lists. */
export function drawSeen(canvas: Canvas, groups: readonly CardGroup[], faceOf?: FaceOf): void {
  const columns = Math.floor((canvas.columns - 1) / Math.max(...groups.map(({ cards }) => cards.length)));
  const rows = Math.floor((canvas.rows + 1) / groups.length);
  const size = cardSizeIn({ columns: columns - COUNT_COLUMNS - 1, rows: rows - 1 });
  if (!size || !faceOf) {
    drawLists(canvas, groups, faceOf);
    return;
  }
  groups.forEach(({ cards }, row) => {
    cards.forEach((card, column) => {
      const tile = canvas.part({ x: 1 + column * columns, y: row * rows, columns, rows });
      drawTile(tile, card, faceOf(card.outcome), size);
    });
  });
}
