import { readFile } from 'node:fs/promises';
import type { Language } from '../commands/request.ts';

const ENDINGS: Readonly<Record<Language, string>> = {
  python: 'py',
  javascript: 'js',
  cpp: 'cpp',
  java: 'java',
};

/** The build copies `source/starters/` beside the bundle. */
export function starterIn(language: Language): Promise<string> {
  return readFile(new URL(`./starters/player.${ENDINGS[language]}`, import.meta.url), 'utf8');
}
