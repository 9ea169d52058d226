import { printable } from '../../../engine/text.ts';

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

const LONGEST_LINE: number = 2000;
/** A name that was read from a Windows file keeps its carriage return, in the middle of a line. */
const RETURN_AFTER_NAME: RegExp = /(?<=\S)\r(?=[ \t\d,:;=!.)'"\x1b])/g;
const LINE_END: RegExp = /\r{0,2}\n|[\r\u0085\u2028\u2029]/;
/** As a compiler's warning quotes it. */
const SOURCE_CODE: RegExp = /" ?<<|<< ?"|print(?:f|ln)? ?\(/;
const DIE_LABEL: RegExp = /\b(?:die|dice) ?#?\d ?[:=] ?(?=\d\b(?![ ,]+\d))/gi;
const DIE_FACE: RegExp = /[⚀-⚅]/g;

function tidy(raw: string): string {
  return printable(raw.slice(-LONGEST_LINE).replaceAll('\t', ' '))
    .replace(DIE_FACE, (face) => ` ${'⚀⚁⚂⚃⚄⚅'.indexOf(face) + 1} `)
    .replace(/\s+/g, ' ')
    .replace(DIE_LABEL, '')
    .trim()
    .normalize();
}

/** The lines that say something, without colours or spacing. A number by itself belongs to the line above. */
export function linesOf(transcript: string): Line[] {
  const lines: Line[] = [];
  const whole = transcript.includes('\n') ? transcript.replace(RETURN_AFTER_NAME, '') : transcript;
  for (const [index, raw] of whole.split(LINE_END).entries()) {
    const text = tidy(raw);
    if (text === '' || SOURCE_CODE.test(text)) continue;
    const above = lines.at(-1);
    if (above && /^\d+$/.test(text) && above.text.length < LONGEST_LINE)
      lines[lines.length - 1] = { line: above.line, text: `${above.text} ${text}` };
    else lines.push({ line: index + 1, text });
  }
  return lines;
}
