import { shorten } from '../../presentation/fit.ts';
import { unstyledLines } from './measure-text.ts';

/** Ink's own leaks too. Screens wrap their text themselves, so this only cuts what has overflowed. */
export default function wrapText(text: string, width: number): string {
  return unstyledLines(text)
    .map((line) => shorten(line, width))
    .join('\n');
}
