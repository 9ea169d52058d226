import { Tokenizer } from 'htmlparser2';

const HTML: RegExp = /^\s*<(?:!doctype html|html|head|meta|body|p|div|pre|span|code|table|h\d)[\s>]/i;
const BLOCK: RegExp = /^(?:p|div|pre|li|tr|hr|h\d)$/;
const CELL: RegExp = /^t[dh]$/;
const HIDDEN: RegExp = /^(?:script|style|title)$/;

/** The lines that a browser would show, if the text is HTML, as Moodle saves what is typed into it. */
export function withoutHtml(source: string): string {
  if (!HTML.test(source)) return source;
  const lines = [''];
  let [isHidden, isPreformatted] = [false, false];

  function write(text: string): void {
    if (isHidden) return;
    const [first, ...rest] = isPreformatted ? text.split('\n') : [text.replace(/[\r\n]+/g, ' ')];
    if (lines.at(-1) !== '' || isPreformatted || first.trim() !== '') lines[lines.length - 1] += first;
    for (const line of rest) lines.push(line);
  }

  const onTag = (opens: boolean) => (start: number, end: number) => {
    const tag = source.slice(start, end).toLowerCase();
    if (tag === 'br' || (BLOCK.test(tag) && lines.at(-1) !== '')) lines.push('');
    if (CELL.test(tag)) write(' ');
    if (HIDDEN.test(tag)) isHidden = opens;
    if (tag === 'pre') isPreformatted = opens;
  };
  const skip = (): void => {};
  // The library's parser, and so html-to-text, takes quadratic time over tags that are never closed.
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => write(source.slice(start, end)),
      ontextentity: (code) => write(String.fromCodePoint(code)),
      onopentagname: onTag(true),
      onclosetag: onTag(false),
      onattribdata: skip,
      onattribend: skip,
      onattribentity: skip,
      onattribname: skip,
      oncdata: skip,
      oncomment: skip,
      ondeclaration: skip,
      onend: skip,
      onopentagend: skip,
      onprocessinginstruction: skip,
      onselfclosingtag: skip,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
  return lines.join('\n');
}
