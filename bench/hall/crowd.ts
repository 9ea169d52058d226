import { PassThrough } from 'node:stream';
import type { Client, ClientChannel } from 'ssh2';
import { connect } from '../../test/support/ssh-client.ts';
import { openSocket } from '../../test/support/web-client.ts';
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
  readonly #webPort: number;
  readonly #hangUps: (() => void)[] = [];
  #count: number = 0;

  constructor(port: number, webPort: number) {
    this.#port = port;
    this.#webPort = webPort;
  }

  #next(): { name: string; columns: number; rows: number } {
    const number = this.#count++;
    const [columns, rows] = SIZES[number % SIZES.length];
    return { name: `sam${number}`, columns, rows };
  }

  /** As a browser does. With a table's code, they sit down at it. */
  async arriveByWeb(code?: string): Promise<Person> {
    const socket = await openSocket(this.#webPort);
    const output = new PassThrough();
    this.#hangUps.push(() => socket.terminate());
    socket.on('message', (data: Buffer, isBinary: boolean) => isBinary && output.write(data));
    socket.on('close', () => output.destroy());
    socket.send(JSON.stringify({ type: 'hello', code, ...this.#next() }));
    return {
      screen: new Screen(output),
      type: (text) => socket.send(JSON.stringify({ type: 'keys', text })),
    };
  }

  async arrive(command: string = ''): Promise<Person> {
    const { name, columns: cols, rows } = this.#next();
    const client: Client = await connect(this.#port, { user: name });
    this.#hangUps.push(() => client.destroy());
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      client.exec(command, { pty: { cols, rows, term: 'xterm-256color' } }, (error, opened) =>
        error ? reject(error) : resolve(opened),
      ),
    );
    return { screen: new Screen(channel), type: (keys) => void channel.write(keys) };
  }

  leave(): void {
    for (const hangUp of this.#hangUps) hangUp();
  }
}
