import { range } from '../../../engine/lists.ts';
import { FACES } from '../../../games/dice/dice.ts';
import { type DieShape, PIPS, pipOffset } from '../../graphics/art/pips.ts';
import { type Sprite, spriteOf } from '../../graphics/art/sprite.ts';

/** Rightwards, downwards, and up from the table. */
type Vector = readonly [x: number, y: number, z: number];

/** In radians. With both at 0, a die lies flat and square. */
export interface Pose {
  /** Over its edge, along the table. */
  readonly roll: number;
  /** Like a top. */
  readonly spin: number;
}

const AXES: readonly Vector[] = [
  [0, 0, 1],
  [1, 0, 0],
  [0, 1, 0],
];

/** The pixels that a cube's sprite has on every side, beyond a resting die. */
export const CUBE_MARGIN: number = 2;

/** The table is seen from a little in front, so this share of a die's near side shows. */
const SLANT: number = 0.11;
/** A side that faces up less than this is dark, and too narrow for pips. */
const LEAST_FACING: number = 0.45;
/** A die that turns is drawn smaller, so that its corners stay within its own place. */
const TURNING_SCALE: number = 0.7;

export function depthOf({ side }: DieShape): number {
  return Math.round(side * SLANT);
}

function turned([x, y, z]: Vector, { roll, spin }: Pose): Vector {
  const along = x * Math.cos(roll) + z * Math.sin(roll);
  return [
    along * Math.cos(spin) - y * Math.sin(spin),
    along * Math.sin(spin) + y * Math.cos(spin),
    z * Math.cos(roll) - x * Math.sin(roll),
  ];
}

/** The numbers on top, to the right and in front. Opposite sides add up to seven. */
function numbersAround(top: number): number[] {
  const others = [1, 2, 3].filter((low) => low !== top && low !== FACES + 1 - top);
  return [top, ...others];
}

function hasPip({ side, step, pip }: DieShape, face: number, x: number, y: number): boolean {
  const margin = (side - 2 * step - pip.length) / 2;
  const [column, row] = [Math.floor((x - margin) / step), Math.floor((y - margin) / step)];
  if (column < 0 || column > 2 || !PIPS[face - 1].includes(3 * row + column)) return false;
  return pip[(y - margin) % step]?.[(x - margin) % step] === '#';
}

/** A die in any pose. Its letters are 1 to 3 for its sides, from light to dark, and p for pips. */
export function cubeSprite(shape: DieShape, top: number, pose: Pose): Sprite {
  const side = shape.side * TURNING_SCALE;
  const pip = Math.max(1, Math.floor(shape.pip.length * TURNING_SCALE));
  const size = shape.side + 2 * CUBE_MARGIN;
  const rows = range(size).map(() => Array<string>(size).fill(' '));
  const axes = AXES.map((axis): Vector => {
    const [x, y, z] = turned(axis, pose);
    return [x * side, (y - z * SLANT) * side, z + y * SLANT];
  });
  const uppermost = Math.max(...axes.map(([, , z]) => Math.abs(z)));
  numbersAround(top).forEach((number, axis) => {
    const [out, across, down] = [0, 1, 2].map((step) => axes[(axis + step) % 3]);
    const facing = Math.abs(out[2]);
    const area = across[0] * down[1] - across[1] * down[0];
    const [middleX, middleY] = [0, 1].map((way) => (size + Math.sign(out[2]) * out[way]) / 2);
    const shade = facing === uppermost ? '1' : facing > LEAST_FACING ? '2' : '3';
    rows.forEach((letters, row) => {
      for (let column = 0; column < size; column++) {
        const dx = column + 0.5 - middleX;
        const dy = row + 0.5 - middleY;
        const away = Math.max(
          Math.abs(dx * down[1] - dy * down[0]),
          Math.abs(dy * across[0] - dx * across[1]),
        );
        if (away < Math.abs(area) / 2) letters[column] = shade;
      }
    });
    if (facing <= LEAST_FACING) return;
    // Pips stay square: at this size a slanted one is only noise.
    for (const place of PIPS[out[2] > 0 ? number - 1 : FACES - number]) {
      const [u, v] = pipOffset(place).map((steps) => (steps * shape.step) / shape.side);
      const x = Math.round(middleX + u * across[0] + v * down[0] - pip / 2);
      const y = Math.round(middleY + u * across[1] + v * down[1] - pip / 2);
      for (const letters of rows.slice(y, y + pip)) letters.fill('p', x, x + pip);
    }
  });
  return rows.map((letters) => letters.join(''));
}

/** A die that lies flat, with its corners rounded. It has the same letters as a cube, and no margin. */
export function restingSprite(shape: DieShape, face: number): Sprite {
  const { side } = shape;
  const height = side + depthOf(shape);
  const rounding = side > 16 ? 2 : 1;
  const isInside = (x: number, y: number, tall: number): boolean =>
    y < tall && Math.min(x, side - 1 - x) + Math.min(y, tall - 1 - y) >= rounding;
  const letterAt = (x: number, y: number): string => {
    if (!isInside(x, y, side)) return isInside(x, y, height) ? '3' : ' ';
    if (hasPip(shape, face, x, y)) return 'p';
    return side > 12 && !isInside(x + 1, y, side) ? '2' : '1';
  };
  return spriteOf(side, height, letterAt);
}
