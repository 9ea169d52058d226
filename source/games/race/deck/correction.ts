import { fold, listed, printable, quote } from '../../../engine/text.ts';

/** A line as it was probably meant, and what was wrong with it. */
export interface Correction {
  readonly line: string;
  readonly cause: string;
}

type Note = (cause: string) => void;

const LONGEST_LINE: number = 300;
const QUOTES: RegExp = /^["'`´„‚«»‹›「]+\s*|\s*["'`´«»‹›」]+$/g;
const CODE_AND_COMMENT: RegExp = /^((?:"[^"]*"|'[^']*'|[^#])*?)\s*((?:#|\/\/).*)?$/;
const WITH_SIGN: RegExp = /^("[^"]*"|[^=:]+?)\s*(:=|=>|==|=|:)\s*(.*)$/;
const WITHOUT_SIGN: RegExp = /^("[^"]*"|[a-z][\w ]*?)()\s+([-+]?\d[\d.,]*|["{].*|\w+)$/i;
const AMOUNT: RegExp =
  /^([-+]?)\s*([.,]?\d[\d.,' ]*?)\s*(%|mi(?:les?)?|km|gal(?:lons?)?|l|lit(?:er|re)s?|mpg|points?|pts|cards?|x|times)?$/i;
const TRUTHS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

function plainNumber(digits: string, note: Note): string {
  const thousands = /^[1-9]\d{0,2}(?:([,' ])\d{3}|(\.)\d\d(?:0|\d(?=[.,]\d)))(?:\1\2\d{3})*(?!\d)/.exec(
    digits,
  );
  const mark = thousands?.[1] ?? thousands?.[2];
  if (mark) note(`a number has no ${mark === ',' ? 'comma' : 'mark'} between its thousands`);
  const joined = mark ? digits.replaceAll(mark, '') : digits;
  if (joined.includes(',')) note('a number has a decimal point, not a comma');
  if (/^[.,]|[.,]$/.test(joined)) note('a decimal point needs a digit on each side');
  if (/^0\d/.test(joined)) note('a number has no zero in front');
  const number = Number(joined.replace(',', '.'));
  return Number.isNaN(number) ? digits : String(number);
}

function scalar(key: string, value: string, note: Note): string {
  const bare = value.replace(QUOTES, '');
  const truth = fold(key) === 'stopatstartline' ? TRUTHS.get(fold(bare)) : undefined;
  if (truth !== undefined) {
    if (value !== String(truth))
      note(bare === String(truth) ? `${truth} has no quotation marks` : `${quote(bare)} is written ${truth}`);
    return String(truth);
  }
  const amount = fold(key) === 'name' ? null : AMOUNT.exec(bare);
  if (amount) {
    const [, sign, digits, unit] = amount;
    if (bare !== value) note('a number has no quotation marks');
    if (/^[-+]\s/.test(bare)) note('a number has no space after its sign');
    if (unit === '%') note('a number has no % sign (a weight is a share of all the weights)');
    else if (unit) note(`a number has no unit such as ${quote(unit)} (Milepost counts miles and gallons)`);
    return sign + plainNumber(digits, note);
  }
  if (/^"[^"\\]*"$|^'[^']*'$/.test(value)) return value;
  note(
    /^".*"$/.test(value)
      ? 'a quotation mark or a backslash inside text needs a backslash first'
      : 'text needs a straight quotation mark (") at each end',
  );
  return JSON.stringify(bare);
}

function effects(value: string, note: Note): string {
  if (!/^\{.*\}$/.test(value)) note('effects go between { and }');
  const inside = value.replace(/^[{([]\s*|[\s,]*[})\]]$/g, '');
  const parts = inside.split(/(?:\s*[,;]\s*|(?<=["\d])\s+)(?="?[a-z]+"?\s*[=:])/i);
  if (parts.length > 1 && !/,\s*"?[a-z]/i.test(inside)) note('effects have a comma between them');
  return `{ ${parts.map((part) => assignment(part, note)).join(', ')} }`;
}

function assignment(code: string, note: Note): string {
  const [, typedKey, sign, typedValue] = WITH_SIGN.exec(code) ?? WITHOUT_SIGN.exec(code) ?? [];
  if (typedKey === undefined) return code;
  if (sign !== '=')
    note(`a key and its value need = between them${sign && `, not ${sign === ':' ? 'a colon' : sign}`}`);
  const name = typedKey.replace(QUOTES, '');
  if (![name, `"${name}"`, `'${name}'`].includes(typedKey))
    note('a name needs a straight quotation mark (") at each end');
  const key = /^[\w.-]+$/.test(name) ? name : JSON.stringify(name);
  const value = typedValue.replace(/\s*[,;]+$/, '');
  if (value !== typedValue) note('a line has no comma or semicolon at its end');
  // An empty text, so that the reader says what the key takes.
  if (value === '') return `${key} = ""`;
  return `${key} = ${['set', 'add'].includes(fold(name)) ? effects(value, note) : scalar(name, value, note)}`;
}

function statement(code: string, note: Note): string {
  const name = /^[[({<\s]*([a-z][a-z ]*?)[\])}>:\s]*$/i.exec(code)?.[1];
  if (name === undefined || WITHOUT_SIGN.test(code)) return assignment(code, note);
  const isCard = /^cards?$/i.test(name);
  note(
    isCard ? 'each card of your own starts with "card" in double brackets' : 'a heading goes between [ and ]',
  );
  return isCard ? '[[card]]' : `[${name}]`;
}

/** Rewrites a line from the way that people write to TOML. It knows nothing of which values are allowed. */
export function correction(typed: string): Correction | undefined {
  if (typed.length > LONGEST_LINE) return undefined;
  const causes = new Set<string>();
  const note: Note = (cause) => causes.add(cause);
  const spaced = typed.replaceAll('\t', ' ').trim();
  const visible = printable(spaced);
  if (visible !== spaced) note('the line holds an invisible character');
  const [, code = '', comment = ''] = CODE_AND_COMMENT.exec(visible.replace(/^;/, '//')) ?? [];
  if (comment.startsWith('//')) note('a comment starts with #');
  const line = `${statement(code, note)} ${comment.replace(/^\/\//, '#')}`.trim();
  return { line, cause: listed([...causes], 'and') || 'this line is not in the form that a deck needs' };
}
