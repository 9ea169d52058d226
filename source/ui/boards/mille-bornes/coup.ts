import { range } from '../../../engine/lists.ts';
import type { Card } from '../../../games/mille-bornes/cards.ts';
import { POINTS } from '../../../games/mille-bornes/score.ts';
import { firstFitting, shorten } from '../../../presentation/fit.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { between, within } from '../animation.ts';
import { cardSizeIn, drawCard, SMALL_CARD } from '../cards/card.ts';
import { faceOf } from './faces.ts';
import { drawHeadline } from './headline.ts';

const STARS: number = 14;
const LEAST_CARD_ROWS: number = 5;
/** The width of the large letters, and the rows of the largest. */
const TITLE = { columns: 52, rows: 6 } as const;

export interface Coup {
  readonly name: string;
  readonly hazard: Card;
  readonly safety: Card;
  /** What the coup covers up and a player still needs. */
  readonly note?: string;
}

/** They fly out from the middle. */
function drawStars(canvas: Canvas, share: number): void {
  for (const star of range(STARS)) {
    const angle = (2 * Math.PI * (star + 0.5)) / STARS;
    const reach = between(0.2, star % 2 ? 0.49 : 0.42, share);
    canvas.text(
      canvas.columns * (0.5 + reach * Math.cos(angle)),
      (canvas.rows - 1) * (0.5 + 0.5 * Math.sin(angle) * share),
      '★',
      {
        color: canvas.theme.solid ? 'yellow' : 'accent',
      },
    );
  }
}

/** The moment: large letters, and where there is room the beaten hazard and the safety that turns over to stop it. */
export function drawCoup(canvas: Canvas, { name, hazard, safety, note }: Coup, share: number): void {
  const { columns, rows, theme } = canvas;
  canvas.fill(theme.solid ? 'night' : undefined);
  if (share < 1) drawStars(canvas, share);
  const beside = ((columns - TITLE.columns) >> 1) - 2;
  const shape =
    rows >= LEAST_CARD_ROWS && cardSizeIn({ columns: beside, rows: Math.max(rows, SMALL_CARD.rows) });
  const card = shape && { ...shape, rows: Math.min(rows, shape.rows) };
  const margin = card ? card.columns + Math.max(1, (columns - TITLE.columns - 2 * card.columns) >> 3) : 0;
  if (card) {
    const y = (rows - card.rows) >> 1;
    drawCard(canvas.part({ ...card, x: margin - card.columns, y }), faceOf(hazard), { dull: true });
    drawCard(canvas.part({ ...card, x: columns - margin, y }), faceOf(safety), {
      turned: within(share, 0, 0.5),
    });
  }
  const width = columns - 2 * margin;
  const story = `${name} stops ${hazard} with ${safety}`;
  const lines = [
    firstFitting(width - 2, `${story}, for ${POINTS.coup} points more!`, `${story}!`),
    ...(note ? [note] : []),
  ].slice(rows > 1 ? 1 - rows : Infinity);
  const titleRows = Math.min(TITLE.rows, rows - lines.length);
  const middle = canvas.part({ x: margin, y: (rows - titleRows - lines.length) >> 1, columns: width });
  const flashes = share < 0.6 && Math.floor(share * 10) % 3 === 1;
  drawHeadline(middle.part({ rows: titleRows }), ['Coup fourre!'], {
    body: flashes ? 'white' : 'yellow',
    shade: 'brown',
    tone: 'accent',
  });
  for (const [row, line] of lines.entries())
    middle.centred(titleRows + row, ` ${shorten(line, width - 2)} `, {
      color: theme.solid ? 'white' : 'plain',
      bold: row === 0,
    });
}
