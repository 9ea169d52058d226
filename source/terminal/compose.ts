/** From the tree that Ink has laid out to one grid of cells. */

import type { DOMElement } from 'ink';
import type { Rect } from '../ui/graphics/canvas.ts';
import { PICTURES } from '../ui/graphics/drawing.tsx';
import { styleOf } from '../ui/graphics/escapes.ts';
import { CARET, type Clip, DIM, Grid, NONE, PLAIN, type Style, within } from '../ui/graphics/grid.ts';
import { type Backdrop, type Border, numberOfColor } from '../ui/theme/theme.ts';

type Transformer = NonNullable<DOMElement['internal_transform']>;

const stylesByCodes: Map<string, Style> = new Map();
const styles: WeakMap<Transformer, Style> = new WeakMap();

/** A `<Text>` keeps its style in a function, which can only be asked what it would write. */
function styleIn({ internal_transform: transform }: DOMElement, outer: Style): Style {
  if (!transform) return outer;
  let own = styles.get(transform);
  if (!own) {
    const codes = transform('x', 0);
    own = stylesByCodes.get(codes) ?? styleOf(codes);
    stylesByCodes.set(codes, own);
    styles.set(transform, own);
  }
  if (outer === PLAIN) return own;
  return {
    foreground: own.foreground === NONE ? outer.foreground : own.foreground,
    background: own.background === NONE ? outer.background : own.background,
    marks: own.marks | outer.marks,
  };
}

/** Screens wrap their own text, so a line that is too long is cut, and ends in an ellipsis. */
function addText(grid: Grid, node: DOMElement, left: number, top: number, width: number, outer: Clip): void {
  const clip = within(outer, left, top, width, Infinity);
  let x = left;
  let y = top;
  const write = (line: string, style: Style): void => {
    x = grid.write(x, y, line, style, clip);
    if (x > left + width) grid.write(left + width - 1, y, '…', style, clip);
  };
  const add = (parent: DOMElement, style: Style): void => {
    for (const child of parent.childNodes) {
      if (child.nodeName !== '#text') add(child, styleIn(child, style));
      else if (child.nodeValue === CARET) grid.caret = y * grid.columns + x;
      else if (!child.nodeValue.includes('\n')) write(child.nodeValue, style);
      else
        child.nodeValue.split('\n').forEach((line, index) => {
          if (index > 0) [x, y] = [left, y + 1];
          write(line, style);
        });
    }
  };
  add(node, styleIn(node, PLAIN));
}

function addBorder(
  grid: Grid,
  { style: box }: DOMElement,
  { left, top, right, bottom }: Clip,
  clip: Clip,
): void {
  const border = box.borderStyle as Border;
  const style = {
    foreground: numberOfColor(box.borderColor) ?? NONE,
    background: NONE,
    marks: box.borderDimColor ? DIM : 0,
  };
  const [hasLeft, hasRight] = [box.borderLeft !== false, box.borderRight !== false];
  const addEnds = (row: number, start: string, end: string): void => {
    if (hasLeft) grid.write(left, row, start, style, clip);
    if (hasRight) grid.write(right - 1, row, end, style, clip);
  };
  for (let row = top; row < bottom; row++) {
    const isTop = row === top && box.borderTop !== false;
    const isBottom = row === bottom - 1 && box.borderBottom !== false;
    if (isTop || isBottom)
      grid.write(left, row, (isTop ? border.top : border.bottom).repeat(right - left), style, clip);
    if (isTop) addEnds(row, border.topLeft, border.topRight);
    else if (isBottom) addEnds(row, border.bottomLeft, border.bottomRight);
    else addEnds(row, border.left, border.right);
  }
}

const places: WeakMap<DOMElement, Rect> = new WeakMap();

/** A call into Yoga is slow, so a node is asked for its place only if it and its parent have been laid out again. */
function add(
  grid: Grid,
  node: DOMElement,
  parentX: number,
  parentY: number,
  outer: Clip,
  mayHaveMoved: boolean,
): void {
  const { yogaNode, style, internal_transform: transform } = node;
  if (!yogaNode || style.display === 'none') return;
  let place = places.get(node);
  const hasMoved = !place || (mayHaveMoved && yogaNode.hasNewLayout());
  if (!place || hasMoved) {
    place = {
      x: yogaNode.getComputedLeft(),
      y: yogaNode.getComputedTop(),
      columns: yogaNode.getComputedWidth(),
      rows: yogaNode.getComputedHeight(),
    };
    places.set(node, place);
    yogaNode.markLayoutSeen();
  }
  const { columns, rows } = place;
  const x = parentX + place.x;
  const y = parentY + place.y;
  if (node.nodeName === 'ink-text') {
    const picture = transform && PICTURES.get(transform);
    if (picture) grid.overlay(picture, x, y, outer);
    else addText(grid, node, x, y, columns, outer);
    return;
  }
  let clip = outer;
  const hides = style.overflowX === 'hidden' || style.overflowY === 'hidden';
  if (style.backgroundColor || style.borderStyle || hides) {
    const edge = (has: boolean | undefined): number => Number(Boolean(style.borderStyle) && has !== false);
    const [before, above] = [edge(style.borderLeft), edge(style.borderTop)];
    const inside = within(
      outer,
      x + before,
      y + above,
      columns - before - edge(style.borderRight),
      rows - above - edge(style.borderBottom),
    );
    if (style.backgroundColor) grid.fill(inside, numberOfColor(style.backgroundColor) ?? NONE);
    if (style.borderStyle)
      addBorder(grid, node, { left: x, top: y, right: x + columns, bottom: y + rows }, outer);
    if (hides) clip = inside;
  }
  for (const child of node.childNodes) if (child.nodeName !== '#text') add(grid, child, x, y, clip, hasMoved);
}

/** Later nodes cover earlier ones. Text keeps the background that is behind it. */
export function compose(root: DOMElement, columns: number, backdrop: Backdrop | undefined): Grid {
  const grid = new Grid({ columns, rows: root.yogaNode?.getComputedHeight() ?? 0 }, backdrop);
  add(grid, root, 0, 0, grid.bounds, true);
  return grid;
}
