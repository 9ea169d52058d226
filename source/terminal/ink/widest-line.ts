import { widest, widthOf } from '../../presentation/fit.ts';

/** The group makes `split` keep the styles, at the odd places. */
export const STYLE: RegExp = /(\x1b\[[\d;]*m)/g;

export function unstyled(text: string): string {
  return text.replace(STYLE, '');
}

export default function widestLine(text: string): number {
  const bare = text.includes('\x1b') ? unstyled(text) : text;
  return bare.includes('\n') ? widest(bare.split('\n')) : widthOf(bare);
}
