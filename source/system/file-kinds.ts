import { decode, isUtf8 } from './encodings.ts';

const AS_CSV: string = 'Choose File > Save As, and "CSV UTF-8" or "Text CSV"';
const AS_TEXT: string = 'Choose File > Save As, and "Plain Text"';
const RETYPE: string = 'Copy or type its words into a text editor, and save them as plain text';
const UNPACK: string = 'Unpack it, and give the text or CSV file that is inside';

interface Kind {
  /** How the file begins, with a character for each byte. */
  readonly start: RegExp;
  /** What tells it from others that begin so. */
  readonly holds?: string;
  readonly name: string;
  readonly advice: string;
}

const ZIP: RegExp = /^PK\x03\x04/;
const OLD_OFFICE: RegExp = /^\xd0\xcf\x11\xe0/;

/** The first that fits is taken. file-type would refuse texts: it takes "MZ" for a program, and UTF-16 for MPEG. */
const KINDS: readonly Kind[] = [
  { start: ZIP, holds: 'word/document', name: 'a Word document', advice: AS_TEXT },
  { start: ZIP, holds: 'ppt/presentation', name: 'a PowerPoint presentation', advice: RETYPE },
  { start: ZIP, holds: 'xl/workbook', name: 'an Excel workbook', advice: AS_CSV },
  { start: ZIP, holds: 'opendocument.spreadsheet', name: 'an OpenDocument spreadsheet', advice: AS_CSV },
  { start: ZIP, holds: 'opendocument.text', name: 'an OpenDocument text document', advice: AS_TEXT },
  {
    start: ZIP,
    holds: 'Document.iwa',
    name: 'a Numbers or Pages document',
    advice: 'Choose File > Export To, and "CSV" or "Plain Text"',
  },
  { start: ZIP, name: 'a ZIP archive', advice: UNPACK },
  { start: OLD_OFFICE, holds: [...'WordDocument'].join('\0'), name: 'a Word document', advice: AS_TEXT },
  { start: OLD_OFFICE, holds: [...'Workbook'].join('\0'), name: 'an Excel workbook', advice: AS_CSV },
  {
    start: OLD_OFFICE,
    name: 'an Office document',
    advice: 'Choose File > Save As, and "CSV UTF-8" or "Plain Text"',
  },
  {
    start: /^\{\\rtf/,
    name: 'a rich text (RTF) document',
    advice: `${AS_TEXT}; in TextEdit, Format > Make Plain Text`,
  },
  { start: /^%PDF-/, name: 'a PDF document', advice: RETYPE },
  {
    start: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s,
    name: 'a picture',
    advice: RETYPE,
  },
  { start: /^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ)/, name: 'a compressed archive', advice: UNPACK },
  {
    start: /^(\x7fELF|MZ.\0|\xcf\xfa\xed\xfe)/s,
    name: 'a compiled program',
    advice: 'Save what it prints to a text file, and give that',
  },
];

const NEVER_IN_TEXT: RegExp = /[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]/g;
const MOST_ODD: number = 0.04;
/** In bytes. */
const SAMPLE: number = 2 ** 12;

/** It throws what a file is, if it is not text, and what to do. */
export function checkIsText(bytes: Buffer): void {
  const first = bytes.toString('latin1', 0, 16);
  const kind = KINDS.find(({ start, holds = '' }) => start.test(first) && bytes.includes(holds, 0, 'latin1'));
  if (kind) throw new Error(`it is ${kind.name}, not plain text. ${kind.advice}`);
  if (isUtf8(bytes.subarray(0, SAMPLE), false)) return;
  const sample = decode(bytes.subarray(0, SAMPLE));
  const odd = sample.replace(/\0+$/, '').match(NEVER_IN_TEXT)?.length ?? 0;
  if (odd > 2 + MOST_ODD * sample.length)
    throw new Error(
      'it is a binary file, not plain text. Save it as text or CSV from the program that made it',
    );
}
