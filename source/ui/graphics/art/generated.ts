import { range } from '../../../engine/lists.ts';
import type { Sprite } from './sprite.ts';

/** Enough for all the sizes on one screen, or in one class, and few enough that resizing leaks nothing. */
const MOST_KEPT: number = 32;

/** The sprite that has `letterAt` each pixel. */
export function spriteOf(width: number, height: number, letterAt: (x: number, y: number) => string): Sprite {
  return range(height).map((y) =>
    range(width)
      .map((x) => letterAt(x, y))
      .join(''),
  );
}

/** For a picture that depends only on its size, so that it is not worked out again for every frame. */
export function keptBySize(
  make: (width: number, height: number) => Sprite,
): (width: number, height: number) => Sprite {
  const kept = new Map<string, Sprite>();
  return (width, height) => {
    const size = `${width} ${height}`;
    const sprite = kept.get(size) ?? make(width, height);
    kept.delete(size);
    kept.set(size, sprite);
    if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
    return sprite;
  };
}
