/** From a verdict to a student's row, and the words for them. */

import { type Cost, type Exercise, type Finding, isOk } from '../engine/homework.ts';
import { sum } from '../engine/lists.ts';
import { type Mark, NO_BUILD, NO_GAME, pointsText, shareOf } from '../engine/marks.ts';
import { capitalised, count, printable, sentence } from '../engine/text.ts';
import { inFull, remarksOn } from './formats.ts';
import type { Run } from './run.ts';
import type { Verdict } from './trial.ts';

/** How many lines are shown above and below the one that is meant. */
const CONTEXT: number = 2;
const LONGEST_LINE: number = 160;
/** A ruled line says as much when it is short. */
const LONG_RULE: RegExp = /((\S)\2{39})\2+/gu;
const FIXED: string =
  'Every run plays the same game, since its generator has a fixed seed, so only that game was judged.';

export interface Scheme {
  readonly title: string;
  readonly exercise: Exercise;
  readonly fullPoints: number;
}

/** Each kind costs once, however often it shows. Wording counts only in a game that is right. */
function costsOf({ status, mistakes, rolls }: Verdict, { costs }: Exercise): Omit<Cost, 'kind'>[] {
  if (status === 'unchecked') return [];
  if (rolls === 0) return [status === 'no-compile' ? NO_BUILD : NO_GAME];
  return costs.filter(({ kind }) => kind === status || mistakes.some((mistake) => mistake.kind === kind));
}

function findingsOf(verdict: Verdict): string[] {
  const { status, mistakes, wording, summary, runs, remark, isFixed, warning } = verdict;
  const inRuns = isFixed ? FIXED : `No mistake in ${count(runs, 'game')}.`;
  const parts = isOk(status)
    ? [
        inRuns,
        status === 'partial' && summary,
        wording.length > 0 && `Its wording differs: ${wording[0].message}`,
        ...remarksOn({ ...verdict, wording: [] }),
      ]
    : status === 'unchecked'
      ? [summary]
      : mistakes.map(inFull);
  const all = [...parts, remark, warning].flatMap((part) => (part ? capitalised(part) : []));
  return mistakes.length > 1 ? all : [all.join(' ')];
}

function excerpt(lines: readonly string[], line: number): string[] {
  const first = Math.max(1, line - CONTEXT);
  return lines.slice(first - 1, line + CONTEXT).map((text, at) => {
    const shown = printable(text.replaceAll('\t', '  ')).replace(LONG_RULE, '$1').slice(0, LONGEST_LINE);
    return `  ${first + at === line ? '>' : ' '} ${String(first + at).padStart(4)} | ${shown}`.trimEnd();
  });
}

/** Paragraphs, each a list of lines. */
function explained(verdict: Verdict, { aboutInput }: Exercise, said: readonly string[]): string[][] {
  const { status, mistakes, wording, run, remark, isFixed, warning, runs } = verdict;
  const linesIn = (each?: Run): string[] => (each?.output.trimEnd() ? each.output.trimEnd().split('\n') : []);
  const lines = linesIn(run);
  const shown = (text: string, { line }: Pick<Finding, 'line'>, other?: Run): string[][] => [
    [`${other ? 'In another game: ' : ''}${sentence(text)}`],
    excerpt(other ? linesIn(other) : lines, line),
  ];
  const findings = isOk(status)
    ? [
        [isFixed ? `Your game is right. ${FIXED}` : `Your game was right in all ${count(runs, 'run')}.`],
        status === 'partial' ? [verdict.summary] : [],
        ...wording.flatMap((each) => shown(`The wording differs: ${each.message}`, each)),
      ]
    : status === 'unchecked'
      ? shown(`This could not be marked: ${verdict.summary}`, { line: 1 })
      : mistakes.flatMap((each) => shown(inFull(each), each, verdict.otherRuns?.get(each)));
  return [
    ...findings,
    ...[remark, warning].map((text) => (text ? [text] : [])),
    said.length > 0
      ? [run ? 'Its error messages:' : "The compiler's first errors:", ...said.map((line) => `    ${line}`)]
      : [],
    run ? [`${aboutInput}${lines.length > 0 ? '' : ' It printed nothing.'}`] : [],
  ];
}

/** `compilerErrors` are for a program that never ran. */
export function markFor(
  { name, id, isLate }: Pick<Mark, 'name' | 'id' | 'isLate'>,
  verdict: Verdict,
  { title, exercise, fullPoints }: Scheme,
  compilerErrors: readonly string[] = [],
): Mark {
  const { status, mistakes, run, isFixed } = verdict;
  const costs = costsOf(verdict, exercise);
  const share = (percent: number): number => shareOf(fullPoints, percent);
  const findings = findingsOf(verdict);
  const points =
    status === 'unchecked' ? undefined : share(Math.max(0, 100 - sum(costs.map(({ percent }) => percent))));
  const paragraphs = [
    [`${title}: ${printable(name)}`, `${capitalised(pointsText({ points }, fullPoints))} (${status})`],
    costs.map((cost) => `  -${share(cost.percent)}  ${cost.title}`),
    ...explained(verdict, exercise, isOk(status) ? [] : (run?.errors ?? compilerErrors)),
  ];
  // A piece of a string would keep the whole transcript alive.
  return structuredClone({
    name,
    id,
    isLate,
    status,
    points,
    mistakes,
    faults: costs.map((cost) => cost.title),
    findings,
    message: findings.join(' | '),
    notice: isFixed ? FIXED : undefined,
    feedback: paragraphs
      .filter((lines) => lines.length > 0)
      .flatMap((lines) => ['', ...lines])
      .slice(1),
  });
}
