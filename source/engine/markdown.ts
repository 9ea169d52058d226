import { quote } from './text.ts';

const FENCE: RegExp = /^[ \t]*(?:```|~~~(?=\w* *$)).*/m;

/** What to say of a text that was copied together with its Markdown fence. */
export function fenceFault(text: string): string | undefined {
  const fence = FENCE.exec(text)?.[0].trim();
  return fence && `${quote(fence)} is a mark from a web page or a chat. Remove each such line.`;
}
