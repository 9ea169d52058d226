import type { Card, Distance } from '../../../games/mille-bornes/cards.ts';
import type { Side } from '../../../games/mille-bornes/side.ts';
import type { MilleView } from '../../../games/mille-bornes/state.ts';
import { centredIn, firstFitting, shorten } from '../../../presentation/fit.ts';
import type { Canvas, Rect, TextStyle } from '../../graphics/canvas.ts';
import { badge, drawFrame } from '../../graphics/shapes.ts';
import { seatPaints } from '../../theme/paints.ts';
import { drawCard } from '../cards/card.ts';
import { SHORT_NAMES } from './dashboard.ts';
import { faceOf } from './faces.ts';
import { DISTANCES, type FeltLayout, type SidePlaces, safetyPlaces } from './felt-layout.ts';
import { type Piles, pileFor } from './piles.ts';

const LEAST_OUTLINE: number = 7;

/** Where a card comes to lie, on a side that has so many safeties before it. */
export function placeFor(places: SidePlaces, card: Card, safeties: number): Rect {
  const pile = pileFor(card);
  if (pile === 'miles') return places.miles[DISTANCES.indexOf(card as Distance)];
  return pile === 'safeties' ? safetyPlaces(places.safeties, safeties + 1)[safeties] : places[pile];
}

function printed({ theme }: Canvas): TextStyle {
  return { color: theme.solid ? 'chalk' : 'muted' };
}

/** A place with no card on it, which says what it is for. */
function drawEmpty(canvas: Canvas, label: string): void {
  if (canvas.rows > 2 && canvas.columns >= LEAST_OUTLINE)
    drawFrame(canvas, { tone: canvas.theme.solid ? 'feltLine' : 'frame' });
  canvas.centred((canvas.rows - 1) >> 1, label, { color: canvas.theme.solid ? 'feltLabel' : 'muted' });
}

function drawPile(canvas: Canvas, pile: readonly Card[], label: string, dull?: boolean): void {
  const top = pile.at(-1);
  if (top) drawCard(canvas, faceOf(top), { dull });
  else drawEmpty(canvas, label);
}

/** All of a side's cards of one distance, as a roadside stone with a round cap. */
function drawMilestone(canvas: Canvas, distance: Distance, copies: number): void {
  const { columns, rows, theme } = canvas;
  if (copies === 0) {
    drawEmpty(canvas, distance);
    return;
  }
  const times = `×${copies}`;
  const style = theme.solid ? badge(canvas, 'cream', 'black') : ({ color: 'key', bold: true } as const);
  if (rows < 3) {
    canvas.text(0, 0, centredIn(distance + times, columns), style);
    return;
  }
  if (theme.solid) {
    canvas.pixels(1, 0, columns - 2, 1, 'blue');
    canvas.pixels(0, 1, columns, 2 * rows - 1, 'blue');
    canvas.part({ y: rows > 4 ? 2 : 1 }).fill('cream');
  } else drawFrame(canvas, { tone: 'key' });
  const row = rows > 4 ? rows >> 1 : 1;
  canvas.centred(row, distance, style);
  canvas.centred(row + 1, times, { ...style, bold: false });
}

function drawSide(
  canvas: Canvas,
  places: SidePlaces,
  piles: Piles['sides'][number],
  { safeties, coups }: Side,
): void {
  drawPile(canvas.part(places.battle), piles.battle, 'battle');
  drawPile(canvas.part(places.speed), piles.speed, 'speed');
  DISTANCES.forEach((distance, place) => {
    drawMilestone(
      canvas.part(places.miles[place]),
      distance,
      piles.miles.filter((card) => card === distance).length,
    );
  });
  if (safeties.length === 0)
    drawEmpty(canvas.part(places.safeties), firstFitting(places.safeties.columns, 'safeties', ''));
  safetyPlaces(places.safeties, safeties.length).forEach((place, index) => {
    const safety = safeties[index];
    const star = coups.includes(safety) ? '★' : '';
    const name = firstFitting(place.columns, safety + star, SHORT_NAMES[safety] + star);
    const card = canvas.part(place);
    if (place.rows > 1) drawCard(card, faceOf(safety), { tag: star && `coup ${star}` });
    else card.text(0, 0, centredIn(name, place.columns), badge(card, 'yellow', 'black'));
  });
}

/** The table itself: the deck, the discards, and what lies in front of each side. */
export function drawFelt(
  canvas: Canvas,
  layout: FeltLayout,
  piles: Piles,
  { sides, deckSize }: MilleView,
  teams: readonly string[],
): void {
  const { deck, discards } = layout;
  const over = (rect: Rect): Canvas => canvas.part({ ...rect, y: rect.y - 1, rows: 1 });
  const rail = canvas.part({ ...layout.area, rows: 1 });
  if (canvas.theme.solid) {
    canvas.part(layout.area).fill('felt');
    rail.fill('wood');
  } else rail.text(0, 0, '─'.repeat(rail.columns), { color: 'frame' });
  over(deck).centred(0, `deck ${deckSize}`, printed(canvas));
  if (deckSize > 0) drawCard(canvas.part(deck), undefined);
  else drawEmpty(canvas.part(deck), 'empty');
  over(discards).centred(0, 'discards', printed(canvas));
  drawPile(canvas.part(discards), piles.discards, 'none', true);
  layout.sides.forEach((places, side) => {
    const { x, y, columns } = places.area;
    canvas.text(
      x,
      y,
      ` ${shorten(teams[side], columns - 2)} `,
      badge(canvas, seatPaints(side).body, 'black'),
    );
    drawSide(canvas, places, piles.sides[side], sides[side]);
  });
}
