import type { DOMElement } from 'ink';
import { type ReactNode, useContext } from 'react';
import { useSize } from '../../context/screen.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { placeInHand } from '../board.ts';
import { FlyingCard } from '../cards/card.tsx';
import { type AnimationState, LANDED } from './animation-state.ts';
import { faceOf } from './faces.ts';
import type { Layout } from './layout.ts';
import { CHIP } from './moves.tsx';
import { receiverOf } from './piles.ts';
import { TargetContext } from './tableau.tsx';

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

interface PlayedCardProps {
  readonly state: AnimationState;
  readonly layout: Layout;
  readonly board: DOMElement | null;
}

/** The card of this turn's move, on its way to its pile. */
export function PlayedCard({ state, layout, board }: PlayedCardProps): ReactNode {
  const { flying, hand, view, progress } = state;
  const room = useSize();
  const slot = useContext(TargetContext).current;
  if (!flying?.card) return null;
  const { dashboard, road } = layout;
  const side = receiverOf(flying, view.sides.length);
  // Somebody else's card comes from their name, and turns over on the way.
  const held = placeInHand(room, hand);
  const nameAt = ((flying.seat % view.sides.length) + 0.5) * dashboard.columns;
  const from = held ?? { x: nameAt, y: 0, columns: 4, rows: 1 };
  // With no card table, it ends as a chip beside the moves or on a dashboard.
  const chip =
    side === undefined
      ? { x: room.columns - 1 - CHIP.columns, y: dashboard.rows + road.rows }
      : { x: side * dashboard.columns + 2, y: 1 };
  const to = slot ? rectOf(slot, board) : { ...CHIP, ...chip };
  const share = progress / LANDED;
  const turned = held ? 1 : Math.min(1, 3 * share);
  const card = { face: faceOf(flying.card), turned, dull: side === undefined };
  return <FlyingCard {...card} from={from} to={to} share={share} />;
}
