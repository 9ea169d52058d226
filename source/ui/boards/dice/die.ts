import { centredIn } from '../../../presentation/fit.ts';
import type { Size } from '../../../presentation/size.ts';
import { DIE_SHAPES, type DieShape, PIPS, pipOffset } from '../../graphics/art/pips.ts';
import type { Sprite } from '../../graphics/art/sprite.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { badge, drawFrame } from '../../graphics/shapes.ts';
import type { Paint } from '../../theme/paints.ts';
import { CUBE_MARGIN, cubeSprite, depthOf, restingSprite } from './cube.ts';
import type { ShownDie } from './tumble.ts';

/** One way to draw a die, and the room that it takes at rest. */
export interface DieStyle extends Size {
  /** `hop` is how many rows it has bounced above `y`. */
  draw(canvas: Canvas, at: { x: number; y: number; hop: number }, die: ShownDie, pips: Paint): void;
}

const SHADOW = { 1: 'feltShadow', 2: 'feltShadow', 3: 'feltShadow', p: 'feltShadow' } as const;

function solidDie(shape: DieShape): DieStyle {
  const sprites = new Map<string, Sprite>();
  const keptSprite = ({ face, pose }: ShownDie): Sprite => {
    const key = `${face} ${pose?.roll} ${pose?.spin}`;
    const sprite = sprites.get(key) ?? (pose ? cubeSprite(shape, face, pose) : restingSprite(shape, face));
    sprites.set(key, sprite);
    return sprite;
  };
  const height = shape.side + depthOf(shape);
  const rows = Math.ceil(height / 2);
  return {
    columns: shape.side,
    rows,
    draw(canvas, { x, y, hop }, die, pips) {
      const { pose } = die;
      const sprite = keptSprite(die);
      const margin = pose ? CUBE_MARGIN : 0;
      const [left, top] = [x - margin, 2 * y - margin + (pose ? rows >> 2 : 0)];
      if (pose) canvas.pixels(x + 3, 2 * (y + rows) - 2, shape.side - 4, 1, 'feltShadow');
      else canvas.sprite(left + 1, top + (height % 2), sprite, { paints: SHADOW });
      canvas.sprite(left, top - 2 * hop, sprite, {
        paints: { 1: 'white', 2: 'ivory', 3: 'darkIvory', p: pips },
      });
    },
  };
}

/** `step` is from one pip to the next. */
function lineDie({ columns, rows }: Size, pip: string, step: Size): DieStyle {
  return {
    columns,
    rows,
    draw(canvas, { x, y, hop }, { face }) {
      const box = canvas.part({ x, y: y - hop, columns, rows });
      box.fill();
      drawFrame(box, { tone: 'plain' });
      for (const place of PIPS[face - 1]) {
        const [across, down] = pipOffset(place);
        box.text((columns - pip.length) / 2 + across * step.columns, (rows >> 1) + down * step.rows, pip);
      }
    },
  };
}

/** Where there is no room for pips. */
const NUMBERED_DIE: DieStyle = {
  columns: 5,
  rows: 1,
  draw(canvas, { x, y }, { face }, pips) {
    canvas.text(x, y, centredIn(String(face), 5), badge(canvas, 'white', pips));
  },
};

/** Each from the largest to the smallest. */
export const SOLID_DICE: readonly DieStyle[] = [...DIE_SHAPES.map(solidDie), NUMBERED_DIE];
export const LINE_DICE: readonly DieStyle[] = [
  lineDie({ columns: 16, rows: 9 }, '██', { columns: 4, rows: 2 }),
  lineDie({ columns: 9, rows: 5 }, '●', { columns: 2, rows: 1 }),
  NUMBERED_DIE,
];
