import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bundle } from '../../scripts/bundle.js';
import { checkOriginals, checkSwapped, INK_PARTS } from '../../scripts/ink-parts.js';
import { noticesFor } from '../../scripts/notices.js';

function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'milepost-build-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

describe("the swap of Ink's modules", () => {
  const inkInputs = (choices) => bundle({ ink: 'ink' }, folderWith(), choices);

  test('is missed in a bundle of stock Ink', async () => {
    const inputs = await inkInputs({ stockInk: true });
    expect(() => checkSwapped(inputs)).toThrow(`${Object.keys(INK_PARTS).join(', ')}: not replaced`);
  });

  test('is missed if one import still reaches an original', async () => {
    const inputs = await inkInputs();
    checkSwapped(inputs);
    inputs['node_modules/ink/build/dom.js'].imports.push({ path: 'node_modules/ink/build/wrap-text.js' });
    expect(() => checkSwapped(inputs)).toThrow("Ink's wrap-text: not replaced");
  });

  const originals = Object.values(INK_PARTS).map(({ original }) => original);

  test.each(originals)('is refused if %s has changed', (changed) => {
    const packages = folderWith();
    for (const file of originals) cpSync(join('node_modules', file), join(packages, file));
    checkOriginals(packages);
    writeFileSync(join(packages, changed), '\n', { flag: 'a' });
    expect(() => checkOriginals(packages)).toThrow(`${changed} has changed`);
  });
});

describe('the licence notices', () => {
  const manifest = (name, version) => JSON.stringify({ name, version });

  test('cover scoped and nested packages, each once, with any NOTICE', () => {
    const files = {
      'node_modules/a/package.json': manifest('a', '1.0.0'),
      'node_modules/a/license': 'Terms of a',
      'node_modules/a/NOTICE': 'Credits of a',
      'node_modules/a/node_modules/@b/c/package.json': manifest('@b/c', '2.0.0'),
      'node_modules/a/node_modules/@b/c/LICENSE.md': 'Terms of c',
    };
    const notices = noticesFor([...Object.keys(files), 'source/own.ts'], folderWith(files));
    expect(
      notices
        .trim()
        .split(/\s+-{80}\s+/)
        .slice(1),
    ).toEqual(['@b/c@2.0.0\n\nTerms of c', 'a@1.0.0\n\nTerms of a\n\nCredits of a']);
  });

  test.each([
    ['no licence', {}],
    ['an empty licence', { 'node_modules/a/LICENSE': '\n' }],
    ['only a NOTICE', { 'node_modules/a/NOTICE': 'Credits' }],
  ])('refuse a package with %s', (_, files) => {
    const root = folderWith({ 'node_modules/a/package.json': manifest('a', '1.0.0'), ...files });
    expect(() => noticesFor(['node_modules/a/index.js'], root)).toThrow('a@1.0.0 is bundled, but has no');
  });

  test.each(['ink', 'react', 'ink-text-input', 'ink-spinner', 'zod', 'yoga-layout'])(
    'of the build include %s',
    (name) => {
      const notices = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8').split(/^-{80}\n\n/m);
      expect(notices.find((notice) => notice.startsWith(`${name}@`))).toMatch(/Copyright.*Permission/s);
    },
  );
});
