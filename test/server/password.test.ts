import { describe, expect, test, vi } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { isLoopback } from '../../source/server/address.ts';
import { passwordChecker, passwordFor } from '../../source/server/password.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { serve } from '../support/server.ts';
import { connect } from '../support/ssh-client.ts';

describe('passwords', () => {
  test('one is made up for any address but loopback, unless --open or --password is given', () => {
    expect(['127.0.0.1', '::1', '0.0.0.0', '::', '10.127.0.1'].map(isLoopback)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(passwordFor('0.0.0.0', {})).toMatch(/^([a-z]{3,5}-){4}\d\d$/);
    expect([
      passwordFor('127.0.0.1', {}),
      passwordFor('0.0.0.0', { open: true }),
      passwordFor('::1', { password: 'x' }),
    ]).toEqual([undefined, undefined, 'x']);
  });

  test('a whole class gets in from one address, and a wrong password does not', async () => {
    const server = await serve(['--password', 'lemon']);
    const wrong = expect(connect(server.port, { password: 'melon' })).rejects.toThrow('authentication');
    const runs = await Promise.all(range(40).map(() => server.run('--version', '', { password: 'lemon' })));
    expect(runs.map(({ status }) => status)).toEqual(Array(40).fill(0));
    await wrong;
  });

  test('a class may mistype without a queue, and a guesser queues at that address only', async () => {
    const clock = new FakeClock();
    const check = passwordChecker('lemon', clock);
    const answers = [];
    const guess = (address, text) =>
      check(address, text).then((right) => answers.push(right ? address : false));
    for (const _ of range(60)) guess('class', 'typo');
    guess('class', 'lemon');
    await clock.advance(999);
    expect(answers).toEqual(['class']);
    await clock.advance(20_000);
    answers.length = 0;
    for (const _ of range(200)) guess('guesser', 'x');
    guess('class', 'lemon');
    guess('guesser', 'lemon');
    await clock.advance(2999);
    expect([answers[0], answers.length - 1]).toEqual(['class', 61 + 9]);
  });

  test('after 15 seconds of wrong passwords, the right one waits for three', async () => {
    const clock = new FakeClock();
    const check = passwordChecker('lemon', clock);
    for (const _ of range(150)) {
      for (const _ of range(10)) check('class', 'x');
      clock.time += 100;
    }
    clock.timers.clear();
    const answered = vi.fn();
    check('class', 'lemon').then(answered);
    await clock.advance(3000);
    expect(answered).toHaveBeenCalledWith(true);
  });

  test('a made-up one stands 1,000 guesses a second for eight hours, at odds of 10,000 to 1', () => {
    const made = range(20_000).map(() => passwordFor('0.0.0.0', {}).split('-'));
    const choices = made[0].map((_, place) => new Set(made.map((parts) => parts[place])).size);
    expect(choices.reduce((a, b) => a * b)).toBeGreaterThan(1000 * 8 * 3600 * 10_000);
    expect(Math.max(...made.map((parts) => parts.join('-').length))).toBeLessThanOrEqual(26);
  });
});
