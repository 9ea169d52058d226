import { findSandbox } from '../../source/programs/find-sandbox.ts';
import { languageOf } from '../../source/programs/languages.ts';

function found() {
  try {
    return findSandbox();
  } catch (error) {
    if (process.env.CI) throw error;
    console.warn(`The tests of confinement are skipped, and programs run unconfined: ${error.reason}.`);
    return undefined;
  }
}

const confined = found();

export const HAS_SANDBOX = confined !== undefined;
export const SANDBOX = confined ?? findSandbox(true);
/** For a command that runs programs, on a machine that may be busy. */
export const PROGRAM_FLAGS = `--time 30000${HAS_SANDBOX ? '' : ' --unconfined'}`;

/** Outside CI, the tests of a language that is not installed are skipped. */
export function canBuild(name) {
  const language = languageOf(name);
  return Boolean(
    process.env.CI || !language || SANDBOX.interpreters[language === 'java' ? 'javac' : language],
  );
}
