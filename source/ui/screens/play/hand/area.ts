import type { HandArea } from '../../../boards/board.ts';
import { drawLinesAbove, type LongMessage } from '../long-message.ts';
import type { HandControls } from '../use-hand.ts';
import type { Viewpoint } from '../use-viewer.ts';
import { drawHand, drawReasons } from './draw.ts';
import { drawHandOver } from './hand-over.ts';
import { type HandLayout, placesOf } from './layout.ts';

/** What a board draws in its bottom rows. */
export function handArea(
  layout: HandLayout,
  hand: HandControls,
  { viewer, handOver }: Viewpoint,
  names: readonly string[],
  message?: LongMessage,
): HandArea {
  return {
    rows: layout.rows,
    playedFrom: hand.played && placesOf(hand.played.cards, layout)[hand.played.place],
    draw: (canvas) => {
      if (viewer === null) drawHandOver(canvas, layout, handOver && names[handOver.seat]);
      else drawHand(canvas, layout, hand.cards, hand.selected);
      if (message?.above.length) drawLinesAbove(canvas, message);
      else drawReasons(canvas.part({ y: layout.rows - layout.noteRows }), hand.cards, hand.selected);
    },
  };
}
