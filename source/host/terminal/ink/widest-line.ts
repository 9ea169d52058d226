import { widthOf } from '../../../ui/fit.ts';

export function unstyled(text: string): string {
  return text.replace(/\x1b\[[\d;]*m/g, '');
}

export default function widestLine(text: string): number {
  return Math.max(...unstyled(text).split('\n').map(widthOf));
}
