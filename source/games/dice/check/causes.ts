import type { Mistake } from '../../../engine/homework.ts';
import { range } from '../../../engine/lists.ts';
import { listed } from '../../../engine/text.ts';

export type Kind = 'die' | 'order' | 'points' | 'score' | 'turn' | 'ending' | 'program';

/** Causes that explain all the evidence together. */
export type Explanation = readonly string[];

export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** Every set of suspects that fits, and has none to spare. */
export function explanations<Suspect extends string>(
  suspects: Readonly<Record<Suspect, string>>,
  fits: (guilty: ReadonlySet<Suspect>) => boolean,
): Explanation[] {
  const all = Object.keys(suspects) as Suspect[];
  const fitting = range(2 ** all.length)
    .map((bits) => new Set(all.filter((_, place) => bits & (1 << place))))
    .filter((guilty) => guilty.size > 0 && fits(guilty));
  return fitting
    .filter((guilty) => !fitting.some((other) => other !== guilty && [...other].every((s) => guilty.has(s))))
    .map((guilty) => [...guilty].map((suspect) => suspects[suspect]));
}

function inWords(found: readonly Explanation[]): string {
  const each = found.map((causes) => causes.join(', together with '));
  if (each.length === 1) return each[0];
  const numbered = each.map((text, at) => `(${at + 1}) ${text}`);
  return `${listed(numbered, 'and')} equally well: another run may tell which`;
}

/** "14 of the 35 rolls are wrong" */
export function share(wrong: number, all: number, things: string, fault: string = 'wrong'): string {
  return `${wrong} of the ${all} ${things} ${wrong === 1 ? 'is' : 'are'} ${fault}`;
}

/** One mistake for all the faults of a sort, or none. Causes are sought only if there is a fault. */
export function mistakeOf(
  kind: Kind,
  faults: readonly Fault[],
  howOften?: string,
  explain: () => readonly Explanation[] = () => [],
): Mistake[] {
  if (faults.length === 0) return [];
  const found = explain();
  const fit = faults.length === 1 ? 'it fits' : 'all of them fit';
  const why = found.length > 0 ? `${howOften ? `, and ${fit}` : 'That fits'} ${inWords(found)}` : '';
  const remark = `${howOften ?? ''}${why}`;
  const { line, message } = faults[0];
  return [{ kind, line, count: faults.length, message, remark: remark ? `${remark}.` : undefined }];
}
