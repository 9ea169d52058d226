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
/** A number by itself, or what follows a name whose carriage return an editor has made a line end. */
const REST_OF_LINE: RegExp = /^(?:\d+$|\d+ scores ?:|, )/i;
const DIE_LABEL: RegExp = /\b(?:die|dice) ?#?\d ?[:=] ?(?=\d\b(?![ ,]+\d))/gi;
const DIE_FACE: RegExp = /[⚀-⚅]/g;
const FIRST_FACE: number = 0x2680;

/** Pictures of dice stand for numbers, unless the numbers are there too. */
function withoutPictures(text: string): string {
  const pictures = text.match(DIE_FACE)?.length;
  if (!pictures) return text;
  const hasNumbers = (text.match(/\b\d\b/g)?.length ?? 0) >= pictures;
  return text.replace(DIE_FACE, (face) => (hasNumbers ? ' ' : ` ${face.charCodeAt(0) - FIRST_FACE + 1} `));
}

function tidy(raw: string): string {
  return withoutPictures(printable(raw.slice(-LONGEST_LINE).replaceAll('\t', ' ')))
    .replace(/\s+/g, ' ')
    .replace(DIE_LABEL, '')
    .trim()
    .normalize();
}

/** The lines that say something, without colours or spacing. */
export function linesOf(transcript: string): Line[] {
  const lines: Line[] = [];
  const whole = transcript.includes('\n') ? transcript.replace(RETURN_AFTER_NAME, '') : transcript;
  for (const [index, raw] of whole.split(LINE_END).entries()) {
    const text = tidy(raw);
    if (text === '' || SOURCE_CODE.test(text)) continue;
    const above = lines.at(-1);
    if (above && REST_OF_LINE.test(text) && above.text.length < LONGEST_LINE)
      lines[lines.length - 1] = { line: above.line, text: `${above.text} ${text}` };
    else lines.push({ line: index + 1, text });
  }
  return lines;
}
