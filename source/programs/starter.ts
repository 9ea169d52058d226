import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Language } from '../commands/request.ts';

const ENDINGS: Readonly<Record<Language, string>> = {
  python: 'py',
  javascript: 'js',
  cpp: 'cpp',
  java: 'java',
};

/** The build copies `source/starters/` beside the bundle. */
export function starterFile(language: Language): string {
  return fileURLToPath(new URL(`./starters/player.${ENDINGS[language]}`, import.meta.url));
}

export function starterIn(language: Language): Promise<string> {
  return readFile(starterFile(language), 'utf8');
}
