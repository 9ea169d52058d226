import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, vi } from 'vitest';
import { createStore } from '../../source/room/store.ts';
import { Locks, RENEW_EVERY } from '../../source/storage/locks.ts';
import { fileWriter, threadedFileWriter } from '../../source/storage/server/file-writer.ts';
import { TableFiles } from '../../source/storage/server/table-files.ts';
import { eventually } from '../support/eventually.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { planFor } from '../support/hosts.ts';
import { emptyHome, serve } from '../support/server.ts';
import { playedUntil, step } from '../support/sessions.ts';

const tablesIn = ({ home }) => join(home, 'state/milepost/tables');
const turnIn = (path) => JSON.parse(readFileSync(path, 'utf8')).record.cursor;

/** One table, BCDF, with as much of a classroom as storage follows. */
async function keptTable(state, write = fileWriter()) {
  const room = {
    ...createStore(0),
    session: playedUntil(planFor('dice', ['Ann', 'Bob']), () => true).session,
  };
  const classroom = createStore({ tables: [] });
  const [clock, warn] = [new FakeClock(), vi.fn()];
  const files = new TableFiles(state, { write, clock, warn });
  await files.read(() => false);
  files.follow(classroom);
  classroom.set({
    tables: [
      {
        code: 'BCDF',
        ...createStore({ room, occupants: [{}, {}], marks: { changed: false, counted: false } }),
      },
    ],
  });
  const play = () => {
    room.session = step(room.session);
    room.set(room.get() + 1);
  };
  return { files, classroom, clock, warn, play, path: join(state, 'tables/BCDF.json') };
}

it('saves turns while the event loop never gets a turn', async () => {
  const write = threadedFileWriter(expect.unreachable, pathToFileURL('dist/file-worker.js'));
  const { files, play, path } = await keptTable(emptyHome().home, write);
  for (let turn = 0; turn < 10; turn++) play();
  const isSaved = () => existsSync(path) && turnIn(path) === 10;
  const cell = new Int32Array(new SharedArrayBuffer(4));
  for (let look = 0; look < 3000 && !isSaved(); look++) Atomics.wait(cell, 0, 0, 10);
  expect(turnIn(path)).toBe(10);
  expect(await files.close()).toBe(true);
});

it('saves on the main thread, with a warning, if no other will start', async () => {
  const [{ home }, warn] = [emptyHome(), vi.fn()];
  const { files, path } = await keptTable(home, threadedFileWriter(warn, pathToFileURL(join(home, 'no.js'))));
  expect([await files.close(), turnIn(path), warn.mock.calls.length]).toEqual([true, 0, 1]);
});

it("removes a closed table's file, and frees its code", async () => {
  const { files, classroom, play, path } = await keptTable(emptyHome().home);
  await files.flush();
  expect([existsSync(path), files.isCodeTaken('BCDF')]).toEqual([true, true]);
  play();
  classroom.set({ tables: [] });
  await files.flush();
  expect(existsSync(path)).toBe(false);
  await eventually(() => expect(files.isCodeTaken('BCDF')).toBe(false));
});

it("leaves a table's file alone when its people go, so that it does not look like their newest", async () => {
  const { files, classroom, path } = await keptTable(emptyHome().home);
  await files.flush();
  utimesSync(path, 1, 1);
  const [table] = classroom.get().tables;
  table.set({ ...table.get(), occupants: [{ goneSince: 5 }, { goneSince: 5 }] });
  await files.close();
  expect(statSync(path).mtimeMs).toBe(1000);
});

it('never writes over, or removes, a file that it could not open', async () => {
  const { home } = emptyHome();
  mkdirSync(join(home, 'tables'));
  writeFileSync(join(home, 'tables/BCDF.json'), '{"version": 2}');
  const { files, classroom, warn, play, path } = await keptTable(home);
  play();
  classroom.set({ tables: [] });
  await files.close();
  expect([readFileSync(path, 'utf8'), files.isCodeTaken('BCDF')]).toEqual(['{"version": 2}', true]);
  expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(/BCDF is not being saved/));
});

it('tries again after a failure, with no further turn', async () => {
  const write = vi.fn(fileWriter()).mockResolvedValueOnce('the disk is full');
  const { files, clock, warn, path } = await keptTable(emptyHome().home, write);
  await clock.advance(RENEW_EVERY);
  await files.flush();
  expect([turnIn(path), warn.mock.calls]).toEqual([
    0,
    [['The tables are not being saved: the disk is full.']],
  ]);
});

it("honours another machine's claim until it lapses, and its own against a newcomer's", () => {
  const { home } = emptyHome();
  const claims = new Locks(home);
  const foreign = join(home, 'BCDF.elsewhere.1.1');
  writeFileSync(foreign, '');
  expect([...claims.take(['BCDF', 'GHJK'])]).toEqual(['GHJK']);
  utimesSync(foreign, new Date(), new Date(Date.now() - 61_000));
  expect([...claims.take(['BCDF'])]).toEqual(['BCDF']);
  writeFileSync(foreign, '');
  expect([...claims.take(['BCDF'])]).toEqual(['BCDF']);
});

it("leaves a running server's tables to it, and takes over a killed one's", async () => {
  const first = await serve(['--no-animation']);
  const { ann, bob, code, rejoin } = await first.table('dice --players 2');
  const path = join(tablesIn(first), `${code}.json`);
  await eventually(() => expect(turnIn(path)).toBe(0));
  const second = await serve([], first);
  expect((await second.run(`join ${rejoin}`)).errors).toContain(`no table ${code}`);
  ann.type(' ');
  await bob.sees('turn 1');
  await eventually(() => expect(turnIn(path)).toBe(1));
  await second.stop();
  await first.stop('SIGKILL');
  await (await (await serve([], first)).guest('bob', `join ${rejoin}`)).sees('turn 1');
});

it('restores more tables than --max-tables, and leaves their files as they are', async () => {
  const place = emptyHome();
  const [fixture] = readdirSync('test/fixtures/server/v1/tables');
  const source = join('test/fixtures/server/v1/tables', fixture);
  const names = ['BBBB.json', 'CCCC.json', 'DDDD.json'];
  for (const name of names) cpSync(source, join(tablesIn(place), name));
  const server = await serve(['--max-tables', '1'], place);
  await (await server.guest('cy', 'join CCCC')).sees('watching');
  await server.stop();
  for (const name of names) expect(readFileSync(join(tablesIn(place), name))).toEqual(readFileSync(source));
});
