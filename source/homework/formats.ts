import { isOk, type Marking, type Mistake, type Status } from '../engine/homework.ts';
import { type Mark, pointsText } from '../engine/marks.ts';
import { listed, printable } from '../engine/text.ts';
import { csvCell } from '../lab/csv-cell.ts';
import { STATUS } from '../system/ending.ts';

export interface Checked extends Marking {
  readonly file: string;
}

export const CSV_HEADER: string = 'file,ok,rolls,mistakes,kinds,line,message,status\n';

export const inFull = ({ message, remark }: Mistake): string => (remark ? `${message} ${remark}` : message);

/** What more there is to say of a game with no mistake. */
export function remarksOn({ wording, unshown }: Marking): string[] {
  const cases = unshown.map(({ what }) => what);
  return [
    ...wording.map(({ line, message }) => `Line ${line}: ${message}`),
    ...(cases.length > 0 ? [`It does not show ${listed(cases, 'or')}.`] : []),
  ];
}

function messageOf(marking: Marking): string {
  const { mistakes, summary, warning } = marking;
  const parts = mistakes.length > 0 ? mistakes.map(inFull) : [summary, ...remarksOn(marking)];
  return [...parts, warning].filter(Boolean).join(' ');
}

export function asText(checked: Checked): string {
  const { file, status, mistakes, summary, warning } = checked;
  const name = printable(file);
  if (status === 'unchecked') return `${name}: not checked: ${summary}\n`;
  const lines = isOk(status)
    ? [`${name}: ${status}: ${summary}`, ...remarksOn(checked).map((remark) => `  ${remark}`)]
    : mistakes.flatMap(({ line, message, remark }) => [
        `${name}:${line}: ${message}`,
        remark && `  ${remark}`,
      ]);
  return `${[...lines, warning && `${name}: note: ${warning}`].filter(Boolean).join('\n')}\n`;
}

function mistakeAsJson(mistake: Mistake): Omit<Mistake, 'remark'> {
  const { kind, line, count } = mistake;
  return { kind, line, count, message: inFull(mistake) };
}

export function asJson(checked: Checked): string {
  const { file, status, rolls, wording, unshown, summary, warning } = checked;
  const mistakes = checked.mistakes.map(mistakeAsJson);
  return `${JSON.stringify({
    file,
    ok: isOk(status),
    rolls,
    mistakes,
    note: warning,
    error: status === 'unchecked' ? summary : undefined,
    wording,
    unshown: unshown.map(({ id }) => id),
    message: messageOf(checked),
    status,
  })}\n`;
}

export function asCsv(checked: Checked): string {
  const { file, status, rolls, mistakes } = checked;
  const kinds = [...new Set(mistakes.map(({ kind }) => kind))].join(' ');
  const figures = [isOk(status), rolls, mistakes.length, kinds, mistakes[0]?.line ?? ''];
  return `${[csvCell(printable(file)), ...figures, csvCell(messageOf(checked)), status].join(',')}\n`;
}

export function markAsText(mark: Mark, fullPoints: number): string {
  const { name, status, isLate, message } = mark;
  return `${printable(name)}: ${status}, ${pointsText(mark, fullPoints)}${isLate ? ', late' : ''}\n  ${message}\n`;
}

export function markAsJson({ name, id, status, points, isLate, mistakes, message }: Mark): string {
  const fields = { name, id, status, points: points ?? null, late: isLate };
  return `${JSON.stringify({ ...fields, mistakes: mistakes.map(mistakeAsJson), message })}\n`;
}

export function exitStatusOf(status: Status): number {
  return isOk(status) ? STATUS.done : status === 'unchecked' ? STATUS.wrongCall : STATUS.failure;
}
