/** What a file's name says of it. */

import { languageOf } from '../languages.ts';

/** ". Sukarno" is how a system writes a student with one name. */
const HIDDEN: RegExp = /^\.(?! |\.$)|^(thumbs\.db|desktop\.ini|Icon\r)$/i;
const TOOLS_FOLDER: RegExp =
  /^(__MACOSX|__pycache__|node_modules|venv|site-packages|x64|x86|ARM64|Debug|Release|ipch|CMakeFiles|cmake-build-.*|DerivedData|nbproject|.*\.(xcodeproj|xcworkspace|dSYM))$/;
const TOOLS_FILE: RegExp =
  /\.(slnx?|vcx?proj|filters|user|suo|sdf|VC\.db|iml|cbp|depend|layout|o|obj|pdb|ilk|idb|i?pch|gch|tlog|pyc)$/i;

export const ZIP: RegExp = /\.zip$/i;
export const OTHER_ARCHIVE: RegExp = /\.(rar|7z|tgz|tar(\.\w+)?)$/i;
export const BINARY: RegExp = /(\.exe|\.class|(^|\/)a\.out)$/i;

export function isSource(name: string): boolean {
  return languageOf(name) !== undefined || name.endsWith('.sh');
}

/** It is nobody's work, wherever it lies. */
export function isJunk(name: string, isFolder: boolean): boolean {
  return HIDDEN.test(name) || (isFolder && TOOLS_FOLDER.test(name));
}

/** It is left out as well, but only once its name has shown who handed something in. */
export function isToolsFile(name: string): boolean {
  return TOOLS_FILE.test(name);
}

export function leadsOutside(path: string): boolean {
  return /^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)/i.test(path);
}

export function topOf(path: string): string {
  return path.split('/', 1)[0];
}

export function withoutEnding(name: string): string {
  return name.replace(/(?<=[^/])(\.tar)?\.\w+$/i, '');
}
