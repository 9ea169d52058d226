import { fold } from '../../../engine/text.ts';

/** In much of the world 1.500 is 1500. */
const POINTED: RegExp = /(?<![\w.])([1-9]\d{0,2})\.(\d{3})(?!\w)/g;
/** Distances and counts may well be in the thousands, and are never measured so finely. Fuel is the reverse. */
const FUEL: RegExp = /^(?:mpg|tank|gas|startgas)$/;

/** A number whose point may mark thousands, with the keys that lead to it. */
export interface AmbiguousNumber {
  readonly path: readonly string[];
  readonly small: number;
  readonly large: number;
}

export function withoutThousandsPoints(text: string): string {
  return text.replace(POINTED, '$1$2');
}

/** A number in a form that can be read in only one way. */
export function writeNumber(number: number): string {
  return String(number).replace(POINTED, '$&0');
}

/** Where a deck as it was parsed differs from the same deck without such points. */
export function ambiguousIn(small: unknown, large: unknown, path: readonly string[] = []): AmbiguousNumber[] {
  if (typeof small === 'number') return small === large ? [] : [{ path, small, large: Number(large) }];
  if (typeof small !== 'object' || !small) return [];
  return Object.entries(small).flatMap(([key, value]) =>
    ambiguousIn(value, Object(large)[key], [...path, key]),
  );
}

export function isOfFuel({ path }: AmbiguousNumber): boolean {
  return FUEL.test(fold(path[path.length - 1]));
}

export function refusalOf({ small, large }: AmbiguousNumber): string {
  return `${small.toFixed(3)} can be read in two ways, since a point may mark thousands. Write ${large} or ${writeNumber(small)}.`;
}

/** As a fraction, it would not end in 0. */
export function warningOf({ small, large }: AmbiguousNumber): string | undefined {
  return large % 10 === 0
    ? `${small.toFixed(3)} is read as ${small}. If the point marks thousands, write ${large}.`
    : undefined;
}
