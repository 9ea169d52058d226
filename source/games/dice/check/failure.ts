import type { Breakdown, Mistake, Status } from '../../../engine/homework.ts';
import { quote } from '../../../engine/text.ts';
import { mistakeAt } from './causes.ts';
import type { Line } from './lines.ts';

/** What a shell, an editor or a language's own library prints when a program dies. */
const CRASHES: readonly RegExp[] = [
  /segmentation fault|core dumped|bus error|floating point exception|illegal instruction|abort trap/i,
  /\b(?:Aborted|Killed)(?:: \d+)?$|terminate called|terminating (?:with|due to) uncaught|Assertion .*failed/,
  /(?:free|malloc|munmap_chunk|realloc)\(\): |double free|stack smashing|buffer overflow detected|AddressSanitizer/,
  /Traceback \(most recent call last\)|Exception in thread "|Unhandled exception|^Node\.js v\d/,
  /(?:exit(?:ed with)? code|Process returned|return value) (?:-107374\d{4}|322122\d{4}|13[469])\b/,
];
const COMPILER_ERROR: RegExp =
  /:\d+: (?:fatal )?error\b|\berror (?:C|LNK)\d{4}|undefined reference to|^(?:Syntax|Indentation|Tab)Error\b/;

export interface Failure {
  readonly status: Status;
  readonly mistakes: readonly Mistake[];
}

/** For a program that was seen to break down, after the last of these lines. */
export function failureAfter(lines: readonly Line[], { status, message }: Breakdown): Failure {
  return { status, mistakes: mistakeAt('program', lines.at(-1)?.line ?? 1, message) };
}

/** What the lines say became of the program itself, if it did not simply end. */
export function failureIn(lines: readonly Line[], hasGame: boolean, isCut: boolean): Failure | undefined {
  const failure = (status: Status, line: number, message: string): Failure => ({
    status,
    mistakes: mistakeAt('program', line, message),
  });
  const endless = 'the output goes on past the limit, so the program probably never ends.';
  if (isCut) return failureAfter(lines, { status: 'endless', message: endless });
  // A game after a compiler's error comes from a later try.
  const error = hasGame ? undefined : lines.find(({ text }) => COMPILER_ERROR.test(text));
  if (error) return failure('no-compile', error.line, `the program does not compile: ${quote(error.text)}.`);
  for (const { line, text } of lines) {
    const at = CRASHES.map((crash) => text.search(crash)).find((place) => place >= 0);
    if (at !== undefined) return failure('crashed', line, `the program crashed: ${quote(text.slice(at))}.`);
  }
  return undefined;
}
