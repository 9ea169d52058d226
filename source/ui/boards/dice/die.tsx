import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { centredIn, type Size, spaces } from '../../../presentation/fit.ts';
import { Badge } from '../../components/text.tsx';
import { DIE_SHAPES, type DieShape, PIPS, pipOffset } from '../../graphics/art/pips.ts';
import { type Canvas, drawFrame } from '../../graphics/canvas.ts';
import { pixelArt } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { CUBE_MARGIN, cubeSprite, depthOf, restingSprite } from './cube.ts';
import type { ShownDie } from './tumble.ts';

/** The room that a die takes at rest, and how it is drawn. With neither a shape nor an outline, it is only a number. */
export interface DieStyle extends Size {
  readonly shape?: DieShape;
  /** `step` is from one pip to the next. */
  readonly outline?: { readonly pip: string; readonly step: Size };
}

const NUMBERED_DIE: DieStyle = { columns: 5, rows: 1 };
const SOLID_DICE: readonly DieStyle[] = DIE_SHAPES.map((shape) => ({
  columns: shape.side,
  rows: Math.ceil((shape.side + depthOf(shape)) / 2),
  shape,
}));
const LINE_DICE: readonly DieStyle[] = [
  { columns: 16, rows: 9, outline: { pip: '██', step: { columns: 4, rows: 2 } } },
  { columns: 9, rows: 5, outline: { pip: '●', step: { columns: 2, rows: 1 } } },
];

const SHADOW = { 1: 'feltShadow', 2: 'feltShadow', 3: 'feltShadow', p: 'feltShadow' } as const;

export function largestDie(solid: boolean, fits: (size: Size) => boolean): DieStyle {
  return (solid ? SOLID_DICE : LINE_DICE).find(fits) ?? NUMBERED_DIE;
}

export interface DieProps extends Omit<ShownDie, 'shift'> {
  readonly style: DieStyle;
  readonly pips: Paint;
  /** It rests in the middle of these, and bounces up to the first. */
  readonly rows: number;
}

/** It leaves `CUBE_MARGIN` columns on the left. */
export function drawDie(canvas: Canvas, { style, face, lift, pose, pips }: DieProps): void {
  const { columns, rows, shape, outline } = style;
  const [x, y] = [CUBE_MARGIN, (canvas.rows - rows) >> 1];
  if (shape) {
    const sprite = pose ? cubeSprite(shape, face, pose) : restingSprite(shape, face);
    const [left, top] = pose ? [0, 2 * y - CUBE_MARGIN + (rows >> 2)] : [x, 2 * y];
    if (pose) canvas.pixels(x + 3, 2 * (y + rows) - 2, columns - 4, 1, 'feltShadow');
    else canvas.sprite(x + 1, top + (sprite.length % 2), sprite, { paints: SHADOW });
    const paints = { 1: 'white', 2: 'ivory', 3: 'darkIvory', p: pips } as const;
    canvas.sprite(left, top - 2 * lift * y, sprite, { paints });
  } else if (outline) {
    const { pip, step } = outline;
    const box = canvas.part({ x, y: y - lift * y });
    const inside = drawFrame(box.part({ columns, rows }), { tone: 'plain' });
    for (const row of range(inside.rows)) inside.text(0, row, spaces(inside.columns));
    for (const [across, down] of PIPS[face - 1].map(pipOffset))
      box.text((columns - pip.length) / 2 + across * step.columns, (rows >> 1) + down * step.rows, pip);
  }
}

const DieArt = pixelArt<DieProps & Size>(drawDie);

/** It is `CUBE_MARGIN` wider on each side than its style, for the corners that stick out as it turns. */
export function Die(props: DieProps): ReactNode {
  const { style, face, pips, rows } = props;
  if (style !== NUMBERED_DIE) return <DieArt {...props} columns={style.columns + 2 * CUBE_MARGIN} />;
  return (
    <Box paddingLeft={CUBE_MARGIN} paddingTop={(rows - 1) >> 1}>
      <Badge tone={pips} on="white">
        {centredIn(String(face), style.columns)}
      </Badge>
    </Box>
  );
}
