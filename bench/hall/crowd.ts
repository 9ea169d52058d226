import type { Client, ClientChannel } from 'ssh2';
import { range } from '../../source/engine/lists.ts';
import { connect } from '../../test/support/ssh-client.ts';
import { Screen } from './screen.ts';

/** There are seven, so that tables of two or four get every mixture. */
export const SIZES: readonly (readonly [number, number])[] = [
  [80, 24],
  [100, 30],
  [120, 40],
  [80, 24],
  [132, 43],
  [64, 20],
  [200, 50],
];

export interface Person {
  readonly screen: Screen;
  type(keys: string): void;
}

/** The clients of one server. */
export class Crowd {
  readonly #port: number;
  readonly #clients: Client[] = [];
  #count: number = 0;

  constructor(port: number) {
    this.#port = port;
  }

  async arrive(command: string = ''): Promise<Person> {
    const number = this.#count++;
    const [cols, rows] = SIZES[number % SIZES.length];
    const client: Client = await connect(this.#port, { user: `sam${number}` });
    this.#clients.push(client);
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      client.exec(command, { pty: { cols, rows, term: 'xterm-256color' } }, (error, opened) =>
        error ? reject(error) : resolve(opened),
      ),
    );
    return { screen: new Screen(channel), type: (keys) => void channel.write(keys) };
  }

  leave(): void {
    for (const client of this.#clients) client.destroy();
  }
}

/** Runs `count` tasks, `atOnce` at a time. */
export async function inParallel<Result>(
  count: number,
  atOnce: number,
  task: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) results[index] = await task(index);
  };
  await Promise.all(range(atOnce).map(work));
  return results;
}
