import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import ssh2, {
  type Algorithms,
  type AuthContext,
  type Connection,
  type ServerChannel,
  type Session,
} from 'ssh2';
import type { Environment } from '../commands/environment.ts';
import { InputError } from '../engine/errors.ts';
import { quote } from '../engine/text.ts';
import type { Size } from '../presentation/fit.ts';
import type { Clock } from '../room/clock.ts';
import { createStore, type Stop, type Watchable } from '../room/store.ts';
import { causeOf, codeOf } from '../system/causes.ts';
import { type Channel, channelOf } from './client-stream.ts';
import { passwordChecker } from './password.ts';
import { rateLimit } from './rate-limit.ts';

/** In milliseconds: the time to accept the host key and type the password. */
const TIME_TO_ENTER: number = 120_000;
const MOST_ENTERING: number = 1000;
const MOST_GUESSES: number = 5;
/** ssh2 offers this key exchange, and has only the client's half of it. */
const ALGORITHMS: Algorithms = {
  kex: { remove: ['diffie-hellman-group-exchange-sha256'], append: [], prepend: [] },
};
/** In bytes. Each packet is encrypted by itself, so tiny ones would make a frame cost a thousand times more. */
const SMALLEST_PACKET: number = 1024;
const VARIABLES: readonly string[] = ['NO_COLOR', 'COLORTERM', 'LANG', 'LC_ALL', 'LC_CTYPE'];

/** A client that has asked for the lobby or for a command. It can ask for nothing else. */
export interface SshClient {
  readonly user: string;
  readonly address: string;
  readonly command: string;
  readonly environment: Environment;
  /** Absent when it has no terminal. */
  readonly size?: Watchable<Size>;
  readonly channel: Channel;
}

interface ServerParts {
  readonly hostKey: string;
  readonly password?: string;
  readonly clock: Clock;
  readonly log: (event: string) => void;
  readonly welcome: (client: SshClient) => void;
}

const LISTEN_CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use. Stop the other server, or choose another with --port',
  EACCES: 'permission is denied. Choose a --port above 1023',
  EADDRNOTAVAIL: "that is not one of this machine's addresses. Try --host 0.0.0.0",
  ENOTFOUND: 'no such host is known. Try --host 0.0.0.0',
};

/** Accepts connections. ssh2 refuses every request that has no listener here: sftp, forwarding, agents and X11. */
export class SshServer {
  readonly #parts: ServerParts;
  readonly #net: Server = createServer({ noDelay: true }, (socket) => this.#accept(socket));
  readonly #ssh: ssh2.Server;
  readonly #check?: ReturnType<typeof passwordChecker>;
  readonly #sockets: Map<string, Socket> = new Map();
  /** The connections that have no game yet, oldest first, each with its time limit. */
  readonly #entering: Map<Socket, Stop> = new Map();

  constructor(parts: ServerParts) {
    this.#parts = parts;
    this.#check = parts.password === undefined ? undefined : passwordChecker(parts.password, parts.clock);
    this.#ssh = new ssh2.Server(
      { hostKeys: [parts.hostKey], ident: 'Milepost', algorithms: ALGORITHMS },
      (client, { ip, port }) => this.#greet(client, this.#sockets.get(`${ip} ${port}`)),
    );
  }

  listen(host: string, port: number): Promise<AddressInfo> {
    return new Promise((resolve, reject) => {
      this.#net.on('error', (error) => {
        const cause = LISTEN_CAUSES[codeOf(error)] ?? causeOf(error);
        if (this.#net.listening) this.#parts.log(`a connection could not be accepted: ${cause}`);
        else reject(new InputError(`cannot listen on ${quote(`${host}:${port}`)}: ${cause}.`));
      });
      this.#net.listen({ host, port, backlog: 2 * MOST_ENTERING }, () =>
        resolve(this.#net.address() as AddressInfo),
      );
    });
  }

  /** Gives clients a moment to read their farewells. */
  async close(): Promise<void> {
    for (const socket of this.#entering.keys()) socket.destroySoon();
    await new Promise<unknown>((resolve) => {
      this.#net.close(resolve);
      this.#parts.clock.after(1000, () => resolve(undefined));
    });
    for (const socket of this.#sockets.values()) socket.destroy();
  }

  #accept(socket: Socket): void {
    const name = `${socket.remoteAddress} ${socket.remotePort}`;
    this.#sockets.set(name, socket);
    socket.on('error', () => {});
    socket.on('close', () => {
      this.#sockets.delete(name);
      this.#stopWaitingFor(socket);
    });
    // Silent connections must not fill the queue, so the one that has said least makes room.
    if (this.#entering.size >= MOST_ENTERING) {
      const quietest = [...this.#entering.keys()].reduce((a, b) => (b.bytesRead < a.bytesRead ? b : a));
      this.#stopWaitingFor(quietest);
      quietest.destroy();
    }
    this.#waitFor(socket);
    this.#ssh.injectSocket(socket);
    rateLimit(socket, this.#parts.clock);
    // ssh2 answers in many small pieces, and each would be a system call and a packet.
    socket.prependListener('data', () => {
      socket.cork();
      process.nextTick(() => socket.uncork());
    });
  }

  #waitFor(socket: Socket): void {
    this.#stopWaitingFor(socket);
    if (!socket.destroyed)
      this.#entering.set(
        socket,
        this.#parts.clock.after(TIME_TO_ENTER, () => socket.destroy()),
      );
  }

  #stopWaitingFor(socket: Socket): void {
    this.#entering.get(socket)?.();
    this.#entering.delete(socket);
  }

  #greet(client: Connection, socket: Socket | undefined): void {
    client.on('error', () => {
      // The reason is sent first.
      socket?.uncork();
      socket?.destroy();
    });
    if (!socket) return void client.end();
    const address = socket.remoteAddress ?? '';
    let user = '';
    let guesses = 0;
    let inSession = false;
    const authenticate = async (context: AuthContext): Promise<void> => {
      user = context.username;
      if (!this.#check) return context.accept();
      if (context.method !== 'password') return context.reject(['password']);
      const correct = await this.#check(address, context.password);
      if (socket.destroyed) return;
      if (correct) return context.accept();
      this.#parts.log(`a wrong password from ${address}`);
      if (++guesses < MOST_GUESSES) context.reject(['password']);
      else client.end();
    };
    client.on('authentication', (context) => authenticate(context).catch(() => socket.destroy()));
    client.on('session', (accept, reject) => {
      if (inSession) return reject();
      inSession = true;
      const session = accept().once('close', () => {
        inSession = false;
        this.#waitFor(socket);
      });
      this.#serve(session, socket, { user, address });
    });
  }

  #serve(session: Session, socket: Socket, who: Pick<SshClient, 'user' | 'address'>): void {
    const environment: Record<string, string> = {};
    const size = createStore<Size>({ columns: 0, rows: 0 });
    const start = (stream: ServerChannel, command: string): void => {
      if ((stream.outgoing as { packetSize: number }).packetSize < SMALLEST_PACKET)
        return void socket.destroy();
      this.#stopWaitingFor(socket);
      this.#parts.welcome({
        ...who,
        command,
        environment,
        channel: channelOf(stream, session, socket),
        size: 'TERM' in environment ? size : undefined,
      });
    };
    session.on('env', (accept, reject, { key, val }) => {
      if (!VARIABLES.includes(key)) return reject?.();
      environment[key] = val;
      accept?.();
    });
    session.on('pty', (accept, _, info) => {
      environment.TERM = (info as { term?: string }).term ?? '';
      size.set({ columns: info.cols, rows: info.rows });
      accept?.();
    });
    session.on('window-change', (accept, _, { cols, rows }) => {
      size.set({ columns: cols, rows });
      accept?.();
    });
    session.once('shell', (accept) => start(accept(), ''));
    session.once('exec', (accept, _, { command }) => start(accept(), command));
  }
}
