import { clamp, sum } from '../source/engine/lists.ts';

export interface Finding {
  readonly what: string;
  readonly unit: string;
  readonly ours: number;
  readonly baseline?: number;
  /** The most that ours may be, as a multiple of the baseline. */
  readonly ratio?: number;
  /** The most that ours may be, in its unit. */
  readonly most?: number;
}

function figure(value: number): string {
  return value.toFixed(Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2);
}

/** `baseline` says what the figures are measured against. */
export function heading(title: string, baseline: string): void {
  console.log(`\n${title}\nBaseline: ${baseline}`);
  console.log(
    `${''.padEnd(44)}${'Milepost'.padStart(12)}${'baseline'.padStart(12)}${'ratio'.padStart(8)}  target`,
  );
}

export function report({ what, unit, ours, baseline, ratio, most }: Finding): void {
  const met = ours <= (most ?? (baseline ?? 0) * (ratio ?? Infinity));
  const target = most !== undefined ? `${most} ${unit}` : ratio !== undefined ? `${ratio}x` : '';
  const figures = [ours, baseline]
    .map((value) => (value === undefined ? '-' : `${figure(value)} ${unit}`).padStart(12))
    .join('');
  const verdict = target && `  ${target}: ${met ? 'met' : 'MISSED'}`;
  console.log(
    `${what.padEnd(44)}${figures}${(baseline ? (ours / baseline).toFixed(3) : '-').padStart(8)}${verdict}`,
  );
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[clamp(Math.ceil(share * values.length) - 1, 0, values.length - 1)];
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** What is still in use after a full collection, in MB. */
export function heapInUse(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 2 ** 20;
}
