import { widest } from '../../presentation/fit.ts';

/** Ink's own remembers every text that it has ever measured, and so leaks. */
export default function measureText(text: string): { width: number; height: number } {
  const lines = text.split('\n');
  return { width: widest(lines), height: text === '' ? 0 : lines.length };
}
