import type { Mistake } from '../../../engine/homework.ts';
import { range } from '../../../engine/lists.ts';
import { listed } from '../../../engine/text.ts';

export type Kind = 'die' | 'order' | 'points' | 'score' | 'turn' | 'ending' | 'names' | 'program';

export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** A fault for each item of which `describe` has something to say. */
export function faultsIn<Item extends { readonly line: number }>(
  items: readonly Item[],
  describe: (item: Item) => string | false,
): Fault[] {
  return items.flatMap((item) => {
    const message = describe(item);
    return message ? [{ line: item.line, message }] : [];
  });
}

/** In words, every set of slips that fits the evidence and has none to spare. */
export function explanations<Slip extends string>(
  slips: Readonly<Record<Slip, string>>,
  fits: (made: ReadonlySet<Slip>) => boolean,
): string[] {
  const all = Object.keys(slips) as Slip[];
  const fitting = range(2 ** all.length)
    .map((bits) => all.filter((_, place) => bits & (1 << place)))
    .filter((made) => made.length > 0 && fits(new Set(made)));
  return fitting
    .filter((made) => !fitting.some((other) => other !== made && other.every((slip) => made.includes(slip))))
    .map((made) => made.map((slip) => slips[slip]).join(', together with '));
}

function inWords(causes: readonly string[]): string {
  if (causes.length === 1) return causes[0];
  const numbered = causes.map((text, at) => `(${at + 1}) ${text}`);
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
  explain: () => readonly string[] = () => [],
): Mistake[] {
  if (faults.length === 0) return [];
  const found = explain();
  const fit = faults.length === 1 ? 'it fits' : 'all of them fit';
  const why = found.length > 0 ? `${howOften ? `, and ${fit}` : 'That fits'} ${inWords(found)}` : '';
  const remark = `${howOften ?? ''}${why}`;
  const { line, message } = faults[0];
  return [{ kind, line, count: faults.length, message, remark: remark ? `${remark}.` : undefined }];
}

/** A mistake that shows on just one line. */
export function mistakeAt(
  kind: Kind,
  line: number,
  message: string,
  causes: readonly string[] = [],
): Mistake[] {
  return mistakeOf(kind, [{ line, message }], undefined, () => causes);
}
