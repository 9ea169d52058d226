import type { Card } from '../../../games/mille-bornes/cards.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { cardSizeIn } from '../cards/card.tsx';
import { drawCard } from '../cards/card-art.ts';
import { faceOf } from './faces.ts';

const CARDS: readonly Card[] = ['Roll', '200', 'Flat Tire', 'Spare Tire', 'Driving Ace'];
const GAP: number = 2;

/** Cards of every kind, side by side on the felt. */
export function drawPicture(canvas: Canvas): void {
  const { columns, rows, theme } = canvas;
  const card = cardSizeIn({ columns: Math.floor((columns + GAP) / CARDS.length) - GAP, rows });
  if (!card) return;
  if (theme.solid) canvas.fill('felt');
  const pitch = card.columns + GAP;
  const [left, y] = [(columns + GAP - CARDS.length * pitch) >> 1, (rows - card.rows) >> 1];
  for (const [place, name] of CARDS.entries())
    drawCard(canvas.part({ ...card, x: left + place * pitch, y }), faceOf(name));
}
