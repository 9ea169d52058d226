import type { Marking, Mistake } from '../../engine/homework.ts';
import { printable } from '../../engine/text.ts';
import { csvCell } from '../../lab/csv-cell.ts';

export interface Checked extends Marking {
  readonly file: string;
  /** Why it could not be checked. */
  readonly error?: string;
}

export const CSV_HEADER: string = 'file,ok,rolls,mistakes,kinds,line,message\n';

export const isRight = ({ mistakes, error }: Checked): boolean => !error && mistakes.length === 0;

const inFull = ({ message, remark }: Mistake): string => (remark ? `${message} ${remark}` : message);

export function asText({ file, mistakes, summary, doubt, error }: Checked): string {
  const name = printable(file);
  if (error) return `${name}: not checked: ${error}\n`;
  const lines = mistakes.flatMap(({ line, message, remark }) => [
    `${name}:${line}: ${message}`,
    remark && `  ${remark}`,
  ]);
  if (mistakes.length === 0) lines.push(`${name}: right: ${summary}`);
  return `${[...lines, doubt && `${name}: note: ${doubt}`].filter(Boolean).join('\n')}\n`;
}

export function asJson(checked: Checked): string {
  const { file, rolls, doubt, error } = checked;
  const mistakes = checked.mistakes.map((mistake) => {
    const { kind, line, count } = mistake;
    return { kind, line, count, message: inFull(mistake) };
  });
  return `${JSON.stringify({ file, ok: isRight(checked), rolls, mistakes, note: doubt, error })}\n`;
}

export function asCsv(checked: Checked): string {
  const { file, rolls, mistakes, summary, doubt, error } = checked;
  const kinds = [...new Set(mistakes.map(({ kind }) => kind))].join(' ');
  const message = error ?? `${mistakes.map(inFull).join(' ') || summary} ${doubt ?? ''}`.trimEnd();
  const figures = [isRight(checked), rolls, mistakes.length, kinds, mistakes[0]?.line ?? ''];
  return `${[csvCell(printable(file)), ...figures, csvCell(message)].join(',')}\n`;
}
