import { shorten } from '../../presentation/fit.ts';

/** Ink's own leaks too. Screens wrap their text themselves, so this only cuts what has overflowed. */
export default function wrapText(text: string, width: number): string {
  return text
    .split('\n')
    .map((line) => shorten(line, width))
    .join('\n');
}
