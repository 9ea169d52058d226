import { widthOf } from '../../../ui/fit.ts';

/** The group makes `split` keep the styles, at the odd places. */
export const STYLE: RegExp = /(\x1b\[[\d;]*m)/g;

export function unstyled(text: string): string {
  return text.replace(STYLE, '');
}

export default function widestLine(text: string): number {
  return Math.max(...unstyled(text).split('\n').map(widthOf));
}
