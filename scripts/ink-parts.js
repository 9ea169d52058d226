// @ts-check
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../source/host/terminal/ink', import.meta.url));

/** Five of Ink's small text modules leak or are slow. Ours, of the same names, take their places. */
export const INK_PARTS = readdirSync(FOLDER).map((file) => basename(file, '.ts'));

/**
 * The file that answers one of Ink's own imports, if it is one of ours.
 * @param {string} specifier
 * @param {string | undefined} importer
 */
export function inkPartFor(specifier, importer = '') {
  const name = basename(specifier, '.js');
  return /[\\/]ink[\\/]build[\\/]/.test(importer) && INK_PARTS.includes(name)
    ? join(FOLDER, `${name}.ts`)
    : undefined;
}
