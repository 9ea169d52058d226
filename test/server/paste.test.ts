import { expect, test } from 'vitest';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';
import { settle } from '../support/fake-clock.ts';

async function plainClient(command) {
  const { classroom, clock } = fakeClass();
  const context = serverContextOf({ classroom, clock });
  const ann = new FakeClient(context, 'plain', 'ann', command);
  await clock.advance();
  ann.news();
  return { ann, context, clock };
}

test("a watcher's held key lets others go in between, and is read to its end", async () => {
  const { context, clock } = await plainClient('mille bot');
  const max = new FakeClient(context, 'plain', 'max', `watch ${context.classroom.get().tables[0].code}`);
  await clock.advance();
  max.type(`${' '.repeat(1000)}q`);
  await settle();
  expect(max.status).toBeUndefined();
  await clock.advance();
  expect(max.status).toBe(0);
});

test('a paste at a prompt lets others go in between, and is echoed whole', async () => {
  const { ann, clock } = await plainClient('mille Ann bot');
  ann.type('z'.repeat(1000));
  await settle();
  expect(ann.output.length).toBeLessThan(100);
  await clock.advance();
  expect(ann.output).toBe('z'.repeat(1000));
});

test('echoes do not pile up for a client that has stopped reading', async () => {
  const { ann, clock } = await plainClient('mille Ann bot');
  ann.stalled = true;
  for (let paste = 0; paste < 4; paste++) {
    ann.type('z\x7f'.repeat(4000));
    await clock.advance();
  }
  expect(ann.output.length).toBeLessThan(40_000);
});
