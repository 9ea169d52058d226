import { type Size, widest, wrap } from '../../../../presentation/fit.ts';
import { canLetter, drawn, lettered } from '../../../graphics/art/font.ts';
import type { Canvas, TextStyle } from '../../../graphics/canvas.ts';
import type { Theme } from '../../../theme/theme.ts';

/** Text that is set in one size: rows of characters, which may together make large letters. */
export interface Block extends Size {
  readonly lines: readonly string[];
}

/** 0 is ordinary text, 1 is three rows high, and 2 is five. */
export type Scale = 0 | 1 | 2;

function blockOf(lines: readonly string[]): Block {
  return { lines, columns: widest(lines), rows: lines.length };
}

/** One line at one scale, if the font has its letters. */
function lineAt(text: string, scale: Scale): Block | undefined {
  const capitals = text.toUpperCase();
  if (scale === 0) return blockOf([text]);
  return capitals && canLetter(capitals) ? blockOf(drawn(lettered(capitals), scale)) : undefined;
}

/** From the largest. A line drawing may have no half blocks. */
function scalesOn({ solid }: Theme): readonly Scale[] {
  return solid ? [2, 1] : [2];
}

function fits(block: Block | undefined, { columns, rows }: Size): block is Block {
  return block !== undefined && block.columns <= columns && block.rows <= rows;
}

/** The largest scale at which each of the texts fits on one line. */
export function scaleFor(theme: Theme, texts: readonly string[], room: Size): Scale {
  return scalesOn(theme).find((scale) => texts.every((text) => fits(lineAt(text, scale), room))) ?? 0;
}

function wrappedAt(text: string, scale: Scale, columns: number): Block | undefined {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(lineAt(longer, scale), { columns, rows: Infinity }))
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const blocks = lines.map((line) => lineAt(line, scale));
  if (!blocks.every((block) => block !== undefined)) return undefined;
  return blockOf(
    blocks.flatMap((block, index) => (index > 0 && scale === 2 ? ['', ...block.lines] : block.lines)),
  );
}

/** A sentence in the largest letters that fit, over several lines if need be. */
export function largest(theme: Theme, text: string, room: Size): Block {
  const large = scalesOn(theme).map((scale) => wrappedAt(text, scale, room.columns));
  return (
    large.find((block) => fits(block, room)) ?? blockOf(wrap(text, room.columns, Math.max(1, room.rows)))
  );
}

/** Each line is centred on column `middle`. */
export function drawCentred(canvas: Canvas, middle: number, y: number, block: Block, style: TextStyle): void {
  for (const [row, line] of block.lines.entries())
    canvas.text(Math.floor(middle - widest([line]) / 2), y + row, line, style);
}

export function drawBlock(canvas: Canvas, x: number, y: number, block: Block, style: TextStyle): void {
  for (const [row, line] of block.lines.entries()) canvas.text(x, y + row, line, style);
}

/** For text that `scaleFor` has passed. */
export function setAt(text: string, scale: Scale): Block {
  return lineAt(text, scale) ?? blockOf([text]);
}
