import { range } from '../../source/engine/lists.ts';
import { inParallel } from '../../source/system/parallel.ts';
import { sleep } from '../child.ts';
import { percentile } from '../report.ts';
import { startConsole, WEB_ADDRESS } from '../server.ts';
import { Crowd, type Person } from './crowd.ts';
import { Screen } from './screen.ts';

/** So many are connecting at any moment. */
const AT_ONCE: number = 100;
/** In milliseconds: the time between the teacher's keys, and the time over which the votes come. */
const KEY_GAP: number = 150;
const VOTING: number = 3000;

/** Times are in milliseconds. Those of the vote are absent if there was none. */
export interface VoteFigures extends Record<'refused' | 'joining' | 'key' | 'slowestKey' | 'peak', number> {
  readonly vote: Record<'question' | 'own' | 'result', number>;
}

/** The console, at which every key is timed. */
class Teacher {
  readonly delays: number[] = [];
  readonly #console: Person;

  constructor(console: Person) {
    this.#console = console;
  }

  async press(key: string, answer: RegExp): Promise<void> {
    this.delays.push(await timeKey(this.#console, key, answer));
    await sleep(KEY_GAP);
  }

  /** Opens and closes the help for as long as the work takes. */
  async keepPressing<Result>(work: Promise<Result>): Promise<Result> {
    let isDone = false;
    const result = work.finally(() => (isDone = true));
    while (!isDone) {
      await this.press('?', /MILEPOST +How to play/);
      await this.press('?', /MILEPOST +(?! |How to play)/);
    }
    return result;
  }
}

async function timeKey({ type, screen }: Person, key: string, answer: RegExp): Promise<number> {
  const pressed = performance.now();
  type(key);
  await screen.mustShow(answer);
  return performance.now() - pressed;
}

async function holdVote(teacher: Teacher, students: readonly Person[]): Promise<VoteFigures['vote']> {
  const showAll = async (answer: RegExp, shown: RegExp): Promise<number> => {
    const start = performance.now();
    const seen = Promise.all(students.map(({ screen }) => screen.mustShow(shown)));
    const took = seen.then(() => performance.now() - start);
    await teacher.press(' ', answer);
    return teacher.keepPressing(took);
  };
  await teacher.press(' ', /Is Five Dice fair/);
  const question = await showAll(/reveal the answers/, /1-\d answer/);
  const votes = students.map(async (student, index) => {
    await sleep((index * VOTING) / students.length);
    return timeKey(student, String(1 + (index % 2)), /change your answer/);
  });
  const own = percentile(await teacher.keepPressing(Promise.all(votes)), 0.95);
  return { question, own, result: await showAll(/\d votes/, /The vote is over/) };
}

export async function joinAndVote(program: string, people: number): Promise<VoteFigures> {
  const server = startConsole(program, ['--web', '0']);
  const screen = new Screen(server.output);
  const teacher = new Teacher({ screen, type: (keys) => void server.input.write(keys) });
  const portIn = async (address: RegExp): Promise<number> => Number((await screen.mustShow(address))[1]);
  const crowd = new Crowd(await portIn(/-p (\d+)/), await portIn(WEB_ADDRESS));
  const enter = async (index: number): Promise<Person[]> => {
    const person = await (index % 2 ? crowd.arriveByWeb() : crowd.arrive());
    return (await person.screen.shows(/Lobby/)) ? [person] : [];
  };
  const start = performance.now();
  const students = (await teacher.keepPressing(inParallel(range(people), AT_ONCE, enter))).flat();
  const joining = performance.now() - start;
  const vote = await holdVote(teacher, students);
  const { peak } = await server.usage();
  await server.stop();
  crowd.leave();
  const [key, slowestKey] = [0.95, 1].map((share) => percentile(teacher.delays, share));
  return { refused: people - students.length, joining, key, slowestKey, peak, vote };
}
