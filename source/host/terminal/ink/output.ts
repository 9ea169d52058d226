import { spaces } from '../../../ui/fit.ts';
import widestLine from './widest-line.ts';

type Transformer = (line: string, index: number) => string;

/**
 * Ink's own makes an object for every cell of every frame, which is most of a frame's cost. Nothing on
 * Milepost's screens overlaps or is clipped, so a row is simply its pieces, set side by side.
 */
export default class Output {
  readonly #rows: { readonly x: number; readonly text: string }[][];

  constructor({ height }: { readonly height: number }) {
    this.#rows = Array.from({ length: height }, () => []);
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ): void {
    text.split('\n').forEach((line, index) => {
      if (line)
        this.#rows[y + index]?.push({
          x,
          text: transformers.reduce((each, transform) => transform(each, index), line),
        });
    });
  }

  get(): { output: string; height: number } {
    const lines = this.#rows.map((pieces) => {
      let [line, end] = ['', 0];
      for (const { x, text } of pieces.sort((a, b) => a.x - b.x)) {
        line += spaces(x - end) + text;
        end = Math.max(x, end) + widestLine(text);
      }
      return line.trimEnd();
    });
    return { output: lines.join('\n'), height: lines.length };
  }
}
