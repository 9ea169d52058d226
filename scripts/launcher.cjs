#!/usr/bin/env node
// The build copies this to dist/cli.js. It runs a bundle with the code that V8 compiled in an earlier run.
const {
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

/** Only a terminal or a server has screens, and the bundle without them is a third of the size. */
const NAME = process.stdout.isTTY || process.argv.includes('serve') ? 'whole' : 'plain';
const BUNDLE = join(__dirname, `${NAME}.js`);
/** V8 checks little more than its own version and the source's length, so the name says the rest. */
const CACHE = join(
  __dirname,
  `${NAME}-%DIGEST%-${process.version}-${process.platform}-${process.arch}.cache`,
);

/** The cache only saves time: a read-only install or a full disk does without it. */
function ifPossible(task) {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** Whole or not at all, since V8 trusts what it is given. */
function keepCode(script) {
  const draft = `${CACHE}.${process.pid}`;
  const file = openSync(draft, 'wx');
  try {
    writeFileSync(file, script.createCachedData());
    fsyncSync(file);
    closeSync(file);
    renameSync(draft, CACHE);
  } finally {
    rmSync(draft, { force: true });
  }
}

const cachedData = ifPossible(() => readFileSync(CACHE));
const script = new Script(readFileSync(BUNDLE, 'latin1'), { filename: BUNDLE, cachedData });
if (!cachedData || script.cachedDataRejected) process.once('exit', () => ifPossible(() => keepCode(script)));
script.runInThisContext()(require, BUNDLE);
