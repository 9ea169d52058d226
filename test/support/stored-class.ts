import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateRandom } from '../../source/engine/chance.ts';
import { fileWriter } from '../../source/storage/server/file-writer.ts';
import { LessonFiles } from '../../source/storage/server/lesson-files.ts';
import { fakeClass } from './class.ts';
import { FakeClock, settle } from './fake-clock.ts';
import { rowsIn } from './sheets.ts';

let starts = 0;

/** A disk that writes only when it is told to, so that a kill can find it behind. */
function slowDisk() {
  const write = fileWriter();
  const disk = {
    waiting: [],
    isSlow: false,
    isDead: false,
    orders: [],
    write: (path, content) => {
      if (disk.isDead) return Promise.resolve();
      disk.orders.push(content);
      if (!disk.isSlow) return write(path, content);
      return new Promise((resolve) => disk.waiting.push({ path, content, resolve }));
    },
    /** Carries out the oldest orders, and without a number all that follow from them too. */
    async work(orders = Infinity) {
      for (let done = 0; done < orders; done++) {
        if (disk.waiting.length === 0) await settle();
        const order = disk.waiting.shift();
        if (!order) return;
        order.resolve(disk.isDead ? undefined : await write(order.path, order.content));
      }
    },
  };
  return disk;
}

/** A fake class with a server's files under `home`, which a later one can carry on from. */
export async function storedClass(home, { plan, now = Date.now, seed = ++starts, ...parts } = {}) {
  const [clock, disk, warnings] = [new FakeClock(), slowDisk(), []];
  const warn = (text) => warnings.push(text);
  const files = new LessonFiles(
    home,
    { port: 2222, results: join(home, 'results'), ...plan },
    { write: disk.write, clock, warn, now },
  );
  let games = 0;
  const inClass = fakeClass({
    clock,
    random: privateRandom(seed, 1),
    newSeed: () => seed * 10_000 + ++games,
    isCodeTaken: (code) => files.isCodeTaken(code),
    ...parts,
  });
  const folder = await files.open(inClass.classroom, 2222, undefined);
  const close = async (onPurpose = true) => {
    disk.isSlow = false;
    await disk.work();
    return files.close(onPurpose);
  };
  /** Nothing more reaches the disk, and no last words are written. */
  const kill = async () => {
    const paths = readdirSync(join(home, 'lessons')).map((name) => join(home, 'lessons', name));
    const journals = paths.map((path) => readFileSync(path));
    disk.isDead = true;
    await close();
    for (const [index, path] of paths.entries()) writeFileSync(path, journals[index]);
  };
  const rows = (sheet) => folder.flush().then(() => rowsIn(folder.path, sheet));
  return { ...inClass, lesson: inClass.classroom.lesson, files, folder, disk, warnings, rows, close, kill };
}
