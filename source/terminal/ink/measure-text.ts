import { widest } from '../../presentation/fit.ts';

export function unstyledLines(text: string): string[] {
  return text.replace(/\x1b\[[\d;]*m/g, '').split('\n');
}

/** Ink's own remembers every text that it has ever measured, and so leaks. */
export default function measureText(text: string): { width: number; height: number } {
  const lines = unstyledLines(text);
  return { width: widest(lines), height: text === '' ? 0 : lines.length };
}
