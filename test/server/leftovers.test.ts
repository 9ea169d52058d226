import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { OWN_CLOCK } from '../../source/system/clock.ts';
import { eventually } from '../support/eventually.ts';
import { SAME_THREAD } from '../support/same-thread.ts';
import { serverHere } from '../support/server-here.ts';
import { connect } from '../support/ssh-client.ts';

/** A server whose timers and jobs are counted, and one connection to it. A job ends only by its signal. */
async function connected() {
  const [timers, jobs] = [new Set(), new Set()];
  const after = (milliseconds, task) => {
    const stop = OWN_CLOCK.after(milliseconds, () => timers.delete(stop) && task());
    timers.add(stop);
    return () => timers.delete(stop) && stop();
  };
  const endless = (job, signal) =>
    new Promise((_, reject) => {
      signal?.throwIfAborted();
      jobs.add(job);
      signal?.addEventListener('abort', () => jobs.delete(job) && reject(signal.reason));
    });
  const advise = (question, signal) =>
    (question.level === 'hard' ? endless : SAME_THREAD.advise)(question, signal);
  const inClass = await serverHere({
    clock: { ...OWN_CLOCK, after, whenIdle: after },
    workers: { threads: 1, simulate: endless, advise },
  });
  const client = await connect(inClass.invitation.port);
  onTestFinished(() => client.destroy());
  const open = async (command, pty) => (await promisify(client.exec).call(client, command, { pty })).resume();
  const left = () => {
    const { members, tables } = inClass.classroom.get();
    return { members: members.length, tables: tables.length, jobs: jobs.size, timers: timers.size };
  };
  return { open, left };
}

/** The timers are the connection's time to open another channel, and the server's renewals of its tables and its lesson. */
const NOTHING = { members: 0, tables: 0, jobs: 0, timers: 3 };

test('a plain table that is opened and closed 100 times on one connection leaves nothing', async () => {
  const { open, left } = await connected();
  for (const _ of range(100)) {
    const channel = await open('dice', false);
    const [said] = await Promise.race([once(channel, 'data'), once(channel.stderr, 'data')]);
    expect(String(said)).toContain('Waiting for players');
    channel.stderr.resume();
    channel.close();
    await once(channel, 'close');
  }
  await eventually(() => expect(left()).toEqual(NOTHING));
});

test.each([
  ['odds dice --games 100000000', false, ''],
  ['odds dice --games 100000000', true, ''],
  ['race A B', true, 'o'],
  ['race A B --plain', true, 'o'],
  ['mille bot:hard bot:hard --auto', false, ''],
  ['mille bot:hard bot:hard --auto', true, ''],
])('the work of "%s" ends with its channel (terminal: %s)', async (command, pty, keys) => {
  const { open, left } = await connected();
  const channel = await open(command, pty);
  channel.stderr.resume();
  channel.write(keys);
  await eventually(() => expect(left().jobs).toBeGreaterThan(0));
  channel.close();
  await eventually(() => expect(left()).toEqual(NOTHING));
});
