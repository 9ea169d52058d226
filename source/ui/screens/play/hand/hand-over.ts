import { range } from '../../../../engine/lists.ts';
import { shorten, widest, widthOf } from '../../../../presentation/fit.ts';
import { shown } from '../../../../presentation/keys.ts';
import { drawCard } from '../../../boards/cards/card.ts';
import type { Canvas } from '../../../graphics/canvas.ts';
import { drawFrame } from '../../../graphics/shapes.ts';
import { type HandLayout, placeInRow } from './layout.ts';
import { PLACES } from './sorted.ts';

const NOTICE_ROWS: number = 4;

/** Cards face down, while the keyboard changes hands or a computer plays. */
export function drawHandOver(canvas: Canvas, layout: HandLayout, name?: string): void {
  const { card } = layout;
  if (card)
    for (const place of range(PLACES)) drawCard(canvas.part(placeInRow(layout, card, place)), undefined);
  if (name === undefined) return;
  const pass = shorten(`Pass the keyboard to ${name}.`, canvas.columns - 4);
  const [lead, key] = ['When nobody else is looking, press ', shown('reveal')];
  const press = `${lead}${key}.`;
  const columns = card ? widest([pass, press]) + 6 : canvas.columns;
  const y = card ? canvas.rows - NOTICE_ROWS : 0;
  const notice = canvas.part({ x: (canvas.columns - columns) >> 1, y, columns, rows: NOTICE_ROWS });
  notice.fill();
  const inside = drawFrame(notice, { title: 'Hand-over', titleTone: 'accent', tone: 'accent' });
  notice.centred(NOTICE_ROWS - 1, ` or ${shown('openHands')} for open hands `, { color: 'muted' });
  inside.centred(0, pass, { bold: true });
  inside.centred(1, press);
  inside.text(((inside.columns - widthOf(press)) >> 1) + widthOf(lead), 1, key, { color: 'key', bold: true });
}
