import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { levelEntrant, playContest, programEntrant } from '../../../source/agents/entrant.ts';
import { gameNamed } from '../../../source/games/index.ts';
import { ProgramFile } from '../../../source/host/programs/program.ts';
import { newHome } from '../../support/command.ts';
import { eventually } from '../../support/eventually.ts';
import { idsIn, isRunning, programFixture } from '../../support/programs.ts';

const PATIENT = { time: 30_000 };
const HASTY = { time: 500, startUp: 1500 };

function entrant(name, limits = PATIENT) {
  const made = programEntrant(new ProgramFile(programFixture(name), limits), name);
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
    ['debugging.py', 'output', /printed "thinking about it" on standard output.*file=sys\.stderr/],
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
    ['.', 'unstartable', /a folder/],
  ])('%s', async (name, kind, cause) => {
    vi.stubEnv('PYTHONUNBUFFERED', '1');
    const { winners, forfeit } = await play(entrant(name, kind === 'late' ? HASTY : PATIENT));
    expect(forfeit.error.message).toMatch(cause);
    expect([winners, forfeit.seat, forfeit.error.kind]).toEqual([[1], 0, kind]);
    expect(forfeit.error.stderr.join('').length).toBeLessThan(2500);
  });

  test('no Python', async () => {
    vi.stubEnv('PATH', newHome().path());
    expect((await play(entrant('first.py'))).forfeit.error.message).toMatch(/Python 3 is not installed/);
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
    const program = new ProgramFile(programFixture('never-reads.py'), PATIENT);
    await expect(program.ask({ text: 'x'.repeat(2 ** 22) }, 1)).rejects.toThrow(/not read/);
  });
});

describe('nothing is left behind', () => {
  function withChild(variables = {}) {
    const PIDS = newHome().write('pids', '');
    onTestFinished(() => {
      for (const id of idsIn(PIDS).filter(isRunning)) process.kill(id, 'SIGKILL');
    });
    return {
      variables: { PIDS, ...variables },
      started: () => eventually(() => expect(idsIn(PIDS).filter(isRunning)).toHaveLength(2)),
      gone: () => eventually(() => expect(idsIn(PIDS).map(isRunning)).toEqual([false, false])),
    };
  }

  test('when a program is stopped, after playing two games in one process', async () => {
    const { variables, started, gone } = withChild();
    vi.stubEnv('PIDS', variables.PIDS);
    const program = entrant('leaves-child.py');
    expect([(await play(program)).forfeit, (await play(program)).forfeit]).toEqual([undefined, undefined]);
    await started();
    await program.stop();
    await gone();
  });

  test('when it forfeits', async () => {
    const { variables, gone } = withChild({ LOOP: '1' });
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    expect((await play(entrant('leaves-child.py', HASTY))).forfeit.error.kind).toBe('late');
    await gone();
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ])('when Milepost gets %s', async (signal, status) => {
    const { variables, started, gone } = withChild({ LOOP: '1' });
    const seat = `bot:${programFixture('leaves-child.py')}`;
    const { child, ended } = newHome(variables).start(['mille', seat, 'bot', '--time', '100000']);
    await started();
    child.kill(signal);
    expect(await ended).toMatchObject({ status, err: '' });
    await gone();
  });
});
