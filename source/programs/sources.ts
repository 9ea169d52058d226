/** What can be told from a source file's text, without a compiler. */

import { readFileSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { decode } from '../system/encodings.ts';
import { languageOf } from './languages.ts';

const COMMENT_OR_TEXT: RegExp = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const MAIN: RegExp = /\b(?:int|void|auto|signed|int32_t)\s+(?:_t)?main\s*\(|^main\s*\(/m;
export const INCLUDE: RegExp = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]+)[">]/gm;

export function readSource(path: string): string {
  return decode(readFileSync(path));
}

/** Of C, C++ or Java. */
function codeIn(source: string): string {
  return source.replace(COMMENT_OR_TEXT, ' ');
}

export function hasMain(source: string): boolean {
  return MAIN.test(codeIn(source));
}

/** Only Visual Studio takes "void main". It is called from a proper one, since it may hold a bare "return". */
export function withIntMain(source: string): string {
  const parameters = codeIn(source).match(/\bvoid\s+(?:_t)?main\s*\(([^)]{0,200})\)/)?.[1];
  if (parameters === undefined) return source;
  const call = `void_main(${parameters.includes(',') ? 'count, words' : ''})`;
  return `${source.replace(/\b(void\s+)(?:_t)?main\b/g, '$1void_main')}\nint main(int count, char **words) { ${call}; }\n`;
}

/** The file that an #include names, as Windows would find it: in any letter case. */
export function isIncludedAs(file: string, written: string): boolean {
  return basename(file).toLowerCase() === written.split(/[/\\]/).at(-1)?.toLowerCase();
}

/** Whether a source imports, includes or mentions that file. */
export function uses(source: string, file: string): boolean {
  const mentions = (text: string): boolean => text.split(/[^\p{L}\p{N}_-]+/u).includes(parse(file).name);
  switch (languageOf(file)) {
    case 'c':
    case 'cpp':
      return [...source.matchAll(INCLUDE)].some(([, , , written]) => isIncludedAs(file, written));
    case 'java':
      return mentions(codeIn(source));
    case 'python':
      return (source.match(/^[ \t]*(?:import|from) [^#\n]*/gm) ?? []).some(mentions);
    case 'javascript':
      return (source.match(/(?:require\(|import\(?|from)\s*['"]\.[^'"\n]*/g) ?? []).some(mentions);
    default:
      return false;
  }
}

interface JavaNames {
  /** The parts of its package's name. */
  readonly packages: readonly string[];
  readonly publicClass?: string;
  readonly mainClass?: string;
}

export function javaNamesIn(source: string): JavaNames {
  const code = codeIn(source);
  const mainAt = code.search(MAIN);
  let depth = 0;
  let publicClass: string | undefined;
  let mainClass: string | undefined;
  for (const { 0: found, 1: isPublic, 2: name, index } of code.matchAll(
    /[{}]|\b(public\s+(?:(?:final|abstract|sealed)\s+)*)?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]{1,200})/gu,
  )) {
    if (!name) depth += found === '{' ? 1 : -1;
    if (!name || depth > 0) continue;
    if (isPublic) publicClass ??= name;
    if (index < mainAt) mainClass = name;
  }
  const packages = code.match(/\bpackage\s+([\p{L}\p{N}_.]{1,200})\s*;/u)?.[1].split('.') ?? [];
  return { packages, publicClass, mainClass };
}
