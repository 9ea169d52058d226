import type { Card } from '../../../games/mille-bornes/cards.ts';
import { type MilleView, type Moved, sidesFor } from '../../../games/mille-bornes/state.ts';
import { shorten, widthOf } from '../../../presentation/fit.ts';
import type { Canvas, Rect } from '../../graphics/canvas.ts';
import { placeInHand } from '../board.ts';
import { drawCard } from '../cards/card.ts';
import { LANDED, type Moment } from './animation-state.ts';
import { drawCoup } from './coup.ts';
import { faceOf } from './faces.ts';
import { placeFor } from './felt.ts';
import { type TableLayout, tableLayout } from './layout.ts';
import { drawMoves, placeMoves } from './moves.ts';
import { pilesAfter } from './piles.ts';
import { drawPosition } from './position.ts';
import { shortTeamsOf } from './teams.ts';
import { drawTravel } from './travel.ts';

/** Without the felt, the top discard is a chip beside the moves. */
const CHIP: number = 14;
const CHIP_LABEL: string = 'discards ';

function discardsIn({ felt, moves }: TableLayout): Rect {
  return felt?.discards ?? { x: moves.x + moves.columns - CHIP, y: moves.y, columns: CHIP, rows: 1 };
}

function destinationOf(
  layout: TableLayout,
  { seat, action, target }: Moved,
  card: Card,
  { sides }: MilleView,
): Rect {
  const side = target ?? seat % layout.dashboards.length;
  if (action === 'discard') return discardsIn(layout);
  if (layout.felt) return placeFor(layout.felt.sides[side], card, sides[side].safeties.length);
  return { x: layout.dashboards[side].x + 2, y: 1, columns: CHIP, rows: 1 };
}

/** The card comes from the viewer's hand, or from its player's name. */
function drawPlayedCard(
  canvas: Canvas,
  layout: TableLayout,
  { moves: [move], before, hand, progress }: Moment,
): void {
  if (!move?.card || progress >= LANDED) return;
  const { x, columns } = layout.dashboards[move.seat % layout.dashboards.length];
  const own = placeInHand(canvas, hand);
  const from = own ?? { x: x + (columns >> 1), y: 0, columns: 4, rows: 1 };
  const to = destinationOf(layout, move, move.card, before);
  drawTravel(
    canvas,
    { card: move.card, from, to, faceDown: !own, dull: move.action === 'discard' },
    progress / LANDED,
  );
}

/** Every move since the viewer's last one, and earlier ones where there are rows for them. */
function drawLatest(canvas: Canvas, layout: TableLayout, moment: Moment): void {
  const { landed, recent, shown, names } = moment;
  const area = canvas.part(layout.moves);
  if (area.rows === 0) return;
  if (landed.length === 0) {
    const aim = `Hand ${shown.handNumber}: play Roll, then drive exactly ${shown.trip} miles.`;
    area.text(0, 0, shorten(aim, area.columns), { bold: true });
    return;
  }
  const placed = placeMoves(landed.slice(-Math.max(area.rows, recent.length)), moment, area);
  drawMoves(area, placed, moment);
  const chip = discardsIn(layout);
  const top = pilesAfter(landed, sidesFor(names.length)).discards.at(-1);
  const crowded = placed.some(
    ({ x, y, text }) => y === 0 && x + widthOf(text) + CHIP_LABEL.length + 3 > chip.x,
  );
  if (layout.felt || !top || crowded) return;
  canvas.before(chip.x, chip.y, CHIP_LABEL, { color: 'muted' });
  drawCard(canvas.part(chip), faceOf(top), { dull: true });
}

/** A coup takes the felt's place, or else the road's, whose miles it then says. */
function drawAnyCoup(
  canvas: Canvas,
  { felt, road }: TableLayout,
  { moves: [attack, coup], view, names, effect, progress }: Moment,
): void {
  if (!attack?.card || !coup?.card || progress < LANDED) return;
  const miles = shortTeamsOf(names).map((team, side) => `${team} ${view.sides[side].miles}`);
  const note = felt ? undefined : `Miles of ${view.trip}: ${miles.join(' · ')}`;
  drawCoup(
    canvas.part(felt?.area ?? road),
    { name: names[coup.seat], hazard: attack.card, safety: coup.card, note },
    effect,
  );
}

/** A hand being played. */
export function drawTable(canvas: Canvas, moment: Moment): void {
  const { hand, names } = moment;
  const rows = canvas.rows - (hand?.rows ?? 0);
  const layout = tableLayout({ columns: canvas.columns, rows }, names.length);
  drawPosition(canvas, layout, moment);
  drawAnyCoup(canvas, layout, moment);
  drawLatest(canvas, layout, moment);
  hand?.draw(canvas.part({ y: rows }));
  drawPlayedCard(canvas, layout, moment);
}
