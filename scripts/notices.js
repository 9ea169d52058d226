// @ts-check
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Notices for packages that are published without one, by name and version. */
const SUPPLIED = fileURLToPath(new URL('licences', import.meta.url));
const LICENCE = /^(licen[cs]e|copying)/i;
const NOTICE = /^notice/i;
/** A colon marks a module that a plugin made up. */
const PACKAGE_FOLDER = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** @param {string} folder a package's */
function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const id = `${name}@${version}`;
  const textsOf = (/** @type {RegExp} */ kind) =>
    readdirSync(folder)
      .filter((file) => kind.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim())
      .filter(Boolean);
  const licences = textsOf(LICENCE);
  if (licences.length === 0) {
    const supplied = join(SUPPLIED, `${id}.txt`);
    if (!existsSync(supplied))
      throw new Error(`${id} is bundled, but has no licence file. Put its notice in ${supplied}.`);
    licences.push(readFileSync(supplied, 'utf8').trim());
  }
  return [id, ...licences, ...textsOf(NOTICE)].join('\n\n');
}

/**
 * The licence notices of every package that these files belong to. Throws if one has none.
 * @param {string[]} files a bundle's inputs
 * @param {string} root the folder that their paths start from
 */
export function noticesFor(files, root) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(resolve(root, folder))));
  return `${['Milepost includes code from these packages.', ...[...notices].sort()].join(RULE)}\n`;
}
