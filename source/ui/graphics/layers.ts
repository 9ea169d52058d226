import type { Sprite } from './art/sprite.ts';

/** A stretch of one letter, with the pixels of its row on either side of it. */
interface Stretch {
  readonly row: number;
  readonly before: number;
  readonly length: number;
  readonly after: number;
}

interface Layer {
  readonly letter: string;
  readonly runs: Stretch[];
}

const known: WeakMap<Sprite, readonly Layer[]> = new WeakMap();

function split(sprite: Sprite): Layer[] {
  const layers: Layer[] = [];
  sprite.forEach((letters, row) => {
    for (let start = 0, end = 1; start < letters.length; start = end++) {
      const letter = letters[start];
      while (end < letters.length && letters[end] === letter) end++;
      const run = { row, before: start, length: end - start, after: letters.length - end };
      const layer = layers.find((each) => each.letter === letter);
      if (layer) layer.runs.push(run);
      else layers.push({ letter, runs: [run] });
    }
  });
  return layers;
}

/** A sprite letter by letter, which is far cheaper to paint than pixel by pixel. */
export function layersOf(sprite: Sprite): readonly Layer[] {
  const layers = known.get(sprite) ?? split(sprite);
  known.set(sprite, layers);
  return layers;
}
