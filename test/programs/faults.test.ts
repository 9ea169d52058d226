import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { levelEntrant, playContest, programEntrant } from '../../source/agents/entrant.ts';
import { gameNamed } from '../../source/games/index.ts';
import { findSandbox } from '../../source/programs/find-sandbox.ts';
import { ProgramFile } from '../../source/programs/program.ts';
import { newHome } from '../support/command.ts';
import { eventually } from '../support/eventually.ts';
import { idsIn, isRunning, programFixture } from '../support/programs.ts';
import { HAS_SANDBOX, SANDBOX } from '../support/sandbox.ts';

const PATIENT = { time: 30_000 };
const STUCK = 'os.wait()';
const HASTY = { time: 500, startUp: 1500 };

function entrant(name, limits = PATIENT) {
  const made = programEntrant(new ProgramFile(programFixture(name), SANDBOX, limits), name);
  onTestFinished(() => made.stop());
  return made;
}

const play = (program) =>
  playContest({ game: gameNamed('mille'), options: {}, seed: 1, entrants: [program, levelEntrant('easy')] });

afterEach(() => vi.unstubAllEnvs());

describe('a program that fails forfeits, and is told why', () => {
  test.each([
    ['syntax-error.py', 'exit', /syntax error \(SyntaxError/],
    ['syntax-error.js', 'exit', /syntax error \(SyntaxError/],
    ['crash.py', 'exit', /crashed \(KeyError: 'cards'\)/],
    ['segfault.sh', 'exit', /segmentation fault/],
    ['one-answer.py', 'exit', /exited before it answered\. Keep reading/],
    ['debugging.py', 'output', /printed "thinking about \\x1b\[2Jit" on standard output.*file=sys\.stderr/],
    ['out-of-range.py', 'output', /answered "0", but the moves are numbered from 1 to \d/],
    ['twice.py', 'output', /printed "1" when no choice was open/],
    ['answers-unasked.py', 'output', /no choice was open|flooded/],
    ['flood.py', 'output', /flooded its standard output, starting with "x{40}\.\.\."/],
    ['loop.py', 'late', /no answer within 2 s.*stuck in a loop/],
    ['error-flood.py', 'late', /stuck in a loop/],
    ['never-reads.py', 'late', /not reading its input/],
    ['slows-down.py', 'late', /no answer within 0\.5 s.*too slow/],
    ['no-flush.py', 'late', /held back "1".*flush=True/],
    ['no-newline.py', 'late', /printed "1" and did not end the line/],
    ['no-answer.py', 'late', /printed nothing/],
    ['no-run-bit.sh', 'unstartable', /chmod \+x .*no-run-bit\.sh/],
    ['no-interpreter.sh', 'unstartable', /#! line/],
    ['missing.py', 'unstartable', /no such file/],
    ['.', 'unstartable', /several programs/],
  ])('%s', async (name, kind, cause) => {
    vi.stubEnv('PYTHONUNBUFFERED', '1');
    const { winners, forfeit } = await play(entrant(name, kind === 'late' ? HASTY : PATIENT));
    expect(forfeit.error.message).toMatch(cause);
    expect([winners, forfeit.seat, forfeit.error.kind]).toEqual([[1], 0, kind]);
    expect(forfeit.error.stderr.join('').length).toBeLessThan(2500);
  });

  test('no Python', async () => {
    vi.stubEnv('PATH', newHome().path());
    const program = new ProgramFile(programFixture('first.py'), findSandbox(true));
    await expect(program.ask({}, 1)).rejects.toThrow(/Python 3 is not installed/);
  });

  test.runIf(HAS_SANDBOX && process.platform === 'linux').each([
    ['bytearray(600 * 2 ** 20)', 'A program has 512 MB of memory'],
    ['open("/my.txt", "w")', 'only in its working folder'],
    ['import numberpie', 'virtual environment'],
  ])('%s', async (code, cure) => {
    const program = new ProgramFile(newHome().write('my.py', code), SANDBOX, PATIENT);
    await expect(program.ask({}, 1)).rejects.toThrow(cure);
  });

  test('with the last lines of its standard error', async () => {
    const { stderr } = (await play(entrant('crash.py'))).forfeit.error;
    expect(stderr.join('\n')).toMatch(/crash\.py", line 6[\s\S]*KeyError: 'cards'$/);
  });

  test('and is started afresh for the next game', async () => {
    const once = entrant('one-answer.py');
    const first = await play(once);
    expect(first.turns).toBeGreaterThan(0);
    expect(await play(once)).toEqual(first);
  });

  test('what it never reads is not piled up', async () => {
    const program = new ProgramFile(programFixture('never-reads.py'), SANDBOX, PATIENT);
    await expect(program.ask({ text: 'x'.repeat(2 ** 22) }, 1)).rejects.toThrow(/not read/);
  });
});

describe('even unconfined, nothing is left behind', () => {
  function withChild(atChoice) {
    const home = newHome();
    const PIDS = home.write('pids', '');
    const file = home.write(
      'leaves-child.py',
      `import os, subprocess, sys
print(os.getpid(), subprocess.Popen(["sleep", "600"]).pid, file=open(${JSON.stringify(PIDS)}, "a"), flush=True)
for line in sys.stdin:
    if '"choice"' in line: ${atChoice}`,
    );
    const entrantWith = (limits) => programEntrant(new ProgramFile(file, findSandbox(true), limits), 'my');
    onTestFinished(() => {
      for (const id of idsIn(PIDS).filter(isRunning)) process.kill(id, 'SIGKILL');
    });
    return {
      file,
      entrantWith,
      started: () => eventually(() => expect(idsIn(PIDS).filter(isRunning)).toHaveLength(2)),
      gone: () => eventually(() => expect(idsIn(PIDS).map(isRunning)).toEqual([false, false])),
    };
  }

  test('when a program is stopped, after playing two games in one process', async () => {
    const { entrantWith, started, gone } = withChild('print(1, flush=True)');
    const program = entrantWith(PATIENT);
    expect([(await play(program)).forfeit, (await play(program)).forfeit]).toEqual([undefined, undefined]);
    await started();
    await program.stop();
    await gone();
  });

  test('when it forfeits', async () => {
    const { entrantWith, gone } = withChild(STUCK);
    expect((await play(entrantWith(HASTY))).forfeit.error.kind).toBe('late');
    await gone();
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ])('when Milepost gets %s', async (signal, status) => {
    const { file, started, gone } = withChild(STUCK);
    const { child, ended } = newHome().start([
      'mille',
      `bot:${file}`,
      'bot',
      '--time',
      '100000',
      '--unconfined',
    ]);
    await started();
    child.kill(signal);
    expect(await ended).toMatchObject({ status, err: '' });
    await gone();
  });
});
