import type { AddressInfo, Server, Socket } from 'node:net';
import { InputError } from '../engine/errors.ts';
import { quote } from '../engine/text.ts';
import type { Clock } from '../room/clock.ts';
import type { Stop } from '../room/store.ts';
import { causeOf, codeOf } from '../system/causes.ts';
import { passwordChecker } from './password.ts';

/** In milliseconds: the time to accept the host key and type the password. */
const TIME_TO_ENTER: number = 120_000;
const MOST_ENTERING: number = 1000;

interface EntranceParts {
  readonly password?: string;
  readonly clock: Clock;
  readonly log: (event: string) => void;
}

/** `flag` is the one that chooses the port. */
function whyNotListening(error: unknown, flag: string): string {
  const causes: Readonly<Record<string, string>> = {
    EADDRINUSE: `the port is in use. Stop the other server, or choose another with ${flag}`,
    EACCES: `permission is denied. Choose a ${flag} above 1023`,
    EADDRNOTAVAIL: "that is not one of this machine's addresses. Try --host 0.0.0.0",
    ENOTFOUND: 'no such host is known. Try --host 0.0.0.0',
  };
  return causes[codeOf(error)] ?? causeOf(error);
}

/** What tells one connection from all others, also from inside SSH or TLS. */
type Ends = Pick<Socket, 'remoteAddress' | 'remotePort' | 'localPort'>;

function nameOf({ remoteAddress, remotePort, localPort }: Ends): string {
  return `${remoteAddress} ${remotePort} ${localPort}`;
}

/** What SSH and the web page share: the ports, the password, and the limits on those who are not yet in. */
export class Entrance {
  readonly #parts: EntranceParts;
  readonly #check?: ReturnType<typeof passwordChecker>;
  readonly #servers: Server[] = [];
  readonly #sockets: Map<string, Socket> = new Map();
  /** The connections that have no game yet, oldest first, each with its time limit. */
  readonly #entering: Map<Socket, Stop> = new Map();

  constructor(parts: EntranceParts) {
    this.#parts = parts;
    this.#check = parts.password === undefined ? undefined : passwordChecker(parts.password, parts.clock);
  }

  get hasPassword(): boolean {
    return this.#check !== undefined;
  }

  async accepts(address: string, password: string): Promise<boolean> {
    const correct = (await this.#check?.(address, password)) ?? true;
    if (!correct) this.#parts.log(`a wrong password from ${address}`);
    return correct;
  }

  listen(server: Server, host: string, port: number, flag: string): Promise<AddressInfo> {
    this.#servers.push(server.prependListener('connection', (socket) => this.#accept(socket)));
    return new Promise((resolve, reject) => {
      server.on('error', (error) => {
        const cause = whyNotListening(error, flag);
        if (server.listening) this.#parts.log(`a connection could not be accepted: ${cause}`);
        else reject(new InputError(`cannot listen on ${quote(`${host}:${port}`)}: ${cause}.`));
      });
      server.listen({ host, port, backlog: 2 * MOST_ENTERING }, () =>
        resolve(server.address() as AddressInfo),
      );
    });
  }

  /** Gives clients a moment to read their farewells. */
  async close(): Promise<void> {
    for (const socket of this.#entering.keys()) socket.destroySoon();
    await new Promise<unknown>((resolve) => {
      void Promise.all(this.#servers.map((server) => new Promise((done) => server.close(done)))).then(
        resolve,
      );
      this.#parts.clock.after(1000, () => resolve(undefined));
    });
    for (const socket of this.#sockets.values()) socket.destroy();
  }

  socketAt(ends: Ends): Socket | undefined {
    return this.#sockets.get(nameOf(ends));
  }

  /** Drops the connection unless it has a game in time. */
  waitFor(socket: Socket): void {
    this.stopWaitingFor(socket);
    if (!socket.destroyed)
      this.#entering.set(
        socket,
        this.#parts.clock.after(TIME_TO_ENTER, () => socket.destroy()),
      );
  }

  stopWaitingFor(socket: Socket): void {
    this.#entering.get(socket)?.();
    this.#entering.delete(socket);
  }

  #accept(socket: Socket): void {
    const name = nameOf(socket);
    this.#sockets.set(name, socket);
    socket.on('error', () => {});
    socket.on('close', () => {
      this.#sockets.delete(name);
      this.stopWaitingFor(socket);
    });
    // Silent connections must not fill the queue, so the one that has said least makes room.
    if (this.#entering.size >= MOST_ENTERING) {
      const quietest = [...this.#entering.keys()].reduce((a, b) => (b.bytesRead < a.bytesRead ? b : a));
      this.stopWaitingFor(quietest);
      quietest.destroy();
    }
    this.waitFor(socket);
  }
}
