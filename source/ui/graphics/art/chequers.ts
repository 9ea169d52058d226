import { range } from '../../../engine/lists.ts';
import type { Sprite } from './sprite.ts';

/** A finishing flag's pattern, in pixels. */
export function chequers(width: number, height: number): Sprite {
  return range(height).map((row) => (row % 2 ? 'kw' : 'wk').repeat(width).slice(0, width));
}
