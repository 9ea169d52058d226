import { graphemes } from '../../engine/text.ts';
import { spaces, widthOf } from '../../presentation/fit.ts';
import widestLine, { STYLE } from './widest-line.ts';

type Transformer = (line: string, index: number) => string;

/** The cells that a box with hidden overflow shows, from the first up to but not including the second. */
interface Clip {
  readonly x1: number;
  readonly x2: number;
  readonly y1: number;
  readonly y2: number;
}

const UNCLIPPED: Clip = { x1: -Infinity, x2: Infinity, y1: -Infinity, y2: Infinity };

/** What shows of a line that starts at `x`. Every style is kept, and half a wide character is a space. */
function clipped(line: string, x: number, { x1, x2 }: Clip): string {
  let end = x;
  const shown = (character: string): string => {
    const start = end;
    end += widthOf(character);
    return start >= x1 && end <= x2 ? character : spaces(Math.min(end, x2) - Math.max(start, x1));
  };
  return line
    .split(STYLE)
    .map((part, index) => (index % 2 ? part : graphemes(part).map(shown).join('')))
    .join('');
}

/**
 * Ink's own makes an object for every cell of every frame, which is most of a frame's cost. Nothing on
 * Milepost's screens overlaps, so a row is simply its pieces, set side by side.
 */
export default class Output {
  readonly #rows: { readonly x: number; readonly text: string; readonly width: number }[][];
  readonly #clips: Clip[] = [];

  constructor({ height }: { readonly height: number }) {
    this.#rows = Array.from({ length: height }, () => []);
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ): void {
    const clip = this.#clips.at(-1) ?? UNCLIPPED;
    text.split('\n').forEach((line, index) => {
      const row = y + index;
      if (!line || row < clip.y1 || row >= clip.y2) return;
      const whole = transformers.reduce((each, transform) => transform(each, index), line);
      // Transformers keep a line's width, and it is cheaper to measure before they have styled it.
      if (clip === UNCLIPPED) this.#rows[row]?.push({ x, text: whole, width: widestLine(line) });
      else {
        const shown = clipped(whole, x, clip);
        const width = widestLine(shown);
        if (width > 0) this.#rows[row]?.push({ x: Math.max(x, clip.x1), text: shown, width });
      }
    });
  }

  clip({ x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity }: Partial<Clip>): void {
    const outer = this.#clips.at(-1) ?? UNCLIPPED;
    this.#clips.push({
      x1: Math.max(x1, outer.x1),
      x2: Math.min(x2, outer.x2),
      y1: Math.max(y1, outer.y1),
      y2: Math.min(y2, outer.y2),
    });
  }

  unclip(): void {
    this.#clips.pop();
  }

  get(): { output: string; height: number } {
    const lines = this.#rows.map((pieces) => {
      let [line, end] = ['', 0];
      for (const { x, text, width } of pieces.sort((a, b) => a.x - b.x)) {
        line += spaces(x - end) + text;
        end = Math.max(x, end) + width;
      }
      return line.trimEnd();
    });
    return { output: lines.join('\n'), height: lines.length };
  }
}
