import type { DOMElement } from 'ink';
import { type ReactNode, useContext } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { At } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { between } from '../animation.ts';
import { placeInHand } from '../board.ts';
import { Card, SMALL_CARD } from '../cards/card.tsx';
import { type AnimationState, LANDED } from './animation-state.ts';
import { faceOf } from './faces.ts';
import type { Layout } from './layout.ts';
import { CHIP } from './moves.tsx';
import { receiverOf } from './piles.ts';
import { TargetContext } from './slot.tsx';

/** Where Ink last laid out a box, within another. */
function rectOf(box: DOMElement, outer: DOMElement | null): Rect {
  const { width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = box; node && node !== outer; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, columns: width, rows: height };
}

interface FlyingCardProps {
  readonly state: AnimationState;
  readonly layout: Layout;
  readonly board: DOMElement | null;
}

/** A card on its way to its pile. However small its two ends are, it is large enough to read in between. */
export function FlyingCard({
  state: { flying, hand, view, progress },
  layout,
  board,
}: FlyingCardProps): ReactNode {
  const room = useSize();
  const slot = useContext(TargetContext)?.current;
  if (!flying?.card) return null;
  const { dashboard, road } = layout;
  const side = receiverOf(flying, view.sides.length);
  // Somebody else's card comes from their name, and turns over on the way.
  const held = placeInHand(room, hand);
  const from = held ?? {
    x: ((flying.seat % view.sides.length) + 0.5) * dashboard.columns,
    y: 0,
    columns: 4,
    rows: 1,
  };
  // With no card table, it ends as a chip beside the moves or on a dashboard.
  const chip =
    side === undefined
      ? { x: room.columns - 1 - CHIP.columns, y: dashboard.rows + road.rows }
      : { x: side * dashboard.columns + 2, y: 1 };
  const to = slot ? rectOf(slot, board) : { ...CHIP, ...chip };
  const share = progress / LANDED;
  const lift = Math.min(1, 4 * Math.min(share, 1 - share));
  const along = (start: 'x' | 'y', length: keyof typeof SMALL_CARD): [number, number] => {
    const flat = between(from[length], to[length], share);
    const size = Math.round(between(flat, Math.max(flat, SMALL_CARD[length]), lift));
    const middle = between(from[start] + from[length] / 2, to[start] + to[length] / 2, share);
    return [clamp(Math.round(middle - size / 2), 0, room[length] - size), size];
  };
  const [[x, columns], [y, rows]] = [along('x', 'columns'), along('y', 'rows')];
  const turned = held ? 1 : Math.min(1, 3 * share);
  return (
    <At x={x} y={y}>
      <Card
        columns={columns}
        rows={rows}
        face={faceOf(flying.card)}
        turned={turned}
        dull={side === undefined}
      />
    </At>
  );
}
