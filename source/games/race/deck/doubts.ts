import { fold } from '../../../engine/text.ts';

const TEXT_OR_COMMENT: RegExp = /"[^"]*"(?!\s*=)|#.*/g;
const POINTED: RegExp = /=\s*([-+]?[1-9]\d{0,2}\.\d{3})(?![\d_e])/gi;
const DISTANCES: RegExp = /(?:goal|drive|miles)$/;

/** In much of the world 1.500 is 1500. As a fraction it would not end in 0, or measure a distance so finely. */
export function doubtsAbout(line: string): string[] {
  const code = line.replace(TEXT_OR_COMMENT, '');
  return [...code.matchAll(POINTED)].flatMap(({ 1: number, index }) =>
    number.endsWith('0') || DISTANCES.test(fold(code.slice(Math.max(0, index - 40), index)))
      ? [
          `${number} is read as ${Number(number)}. If the point marks thousands, write ${number.replace('.', '')}.`,
        ]
      : [],
  );
}
