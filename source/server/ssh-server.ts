import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import ssh2, {
  type Algorithms,
  type AuthContext,
  type Connection,
  type ServerChannel,
  type Session,
} from 'ssh2';
import type { Size } from '../presentation/fit.ts';
import type { Clock } from '../room/clock.ts';
import { createStore } from '../room/store.ts';
import type { RemoteClient } from './client.ts';
import type { Entrance } from './entrance.ts';
import { rateLimit } from './rate-limit.ts';
import { channelOf } from './ssh-channel.ts';

const MOST_GUESSES: number = 5;
/** ssh2 offers this key exchange, and has only the client's half of it. */
const ALGORITHMS: Algorithms = {
  kex: { remove: ['diffie-hellman-group-exchange-sha256'], append: [], prepend: [] },
};
/** In bytes. Each packet is encrypted by itself, so tiny ones would make a frame cost a thousand times more. */
const SMALLEST_PACKET: number = 1024;
const VARIABLES: readonly string[] = ['NO_COLOR', 'COLORTERM', 'LANG', 'LC_ALL', 'LC_CTYPE'];

interface ServerParts {
  readonly hostKey: string;
  readonly entrance: Entrance;
  readonly clock: Clock;
  readonly welcome: (client: RemoteClient) => void;
}

/** Accepts connections. ssh2 refuses every request that has no listener here: sftp, forwarding, agents and X11. */
export class SshServer {
  readonly #parts: ServerParts;
  readonly #net: Server = createServer({ noDelay: true }, (socket) => this.#accept(socket));
  readonly #ssh: ssh2.Server;
  #port?: number;

  constructor(parts: ServerParts) {
    this.#parts = parts;
    this.#ssh = new ssh2.Server(
      { hostKeys: [parts.hostKey], ident: 'Milepost', algorithms: ALGORITHMS },
      (client, { ip, port }) =>
        this.#greet(
          client,
          parts.entrance.socketAt({ remoteAddress: ip, remotePort: port, localPort: this.#port }),
        ),
    );
  }

  listen(host: string, port: number): Promise<AddressInfo> {
    return this.#parts.entrance.listen(this.#net, host, port, '--port');
  }

  #accept(socket: Socket): void {
    this.#port ??= socket.localPort;
    this.#ssh.injectSocket(socket);
    rateLimit(socket, this.#parts.clock);
    // ssh2 answers in many small pieces, and each would be a system call and a packet.
    socket.prependListener('data', () => {
      socket.cork();
      process.nextTick(() => socket.uncork());
    });
  }

  #greet(client: Connection, socket: Socket | undefined): void {
    client.on('error', () => {
      // The reason is sent first.
      socket?.uncork();
      socket?.destroy();
    });
    if (!socket) return void client.end();
    const address = socket.remoteAddress ?? '';
    const { entrance } = this.#parts;
    let user = '';
    let guesses = 0;
    let inSession = false;
    const authenticate = async (context: AuthContext): Promise<void> => {
      user = context.username;
      if (!entrance.hasPassword) return context.accept();
      if (context.method !== 'password') return context.reject(['password']);
      const correct = await entrance.accepts(address, context.password);
      if (socket.destroyed) return;
      if (correct) return context.accept();
      if (++guesses < MOST_GUESSES) context.reject(['password']);
      else client.end();
    };
    client.on('authentication', (context) => authenticate(context).catch(() => socket.destroy()));
    client.on('session', (accept, reject) => {
      if (inSession) return reject();
      inSession = true;
      const session = accept().once('close', () => {
        inSession = false;
        entrance.waitFor(socket);
      });
      this.#serve(session, socket, { user, address });
    });
  }

  #serve(session: Session, socket: Socket, who: Pick<RemoteClient, 'user' | 'address'>): void {
    const environment: Record<string, string> = {};
    const size = createStore<Size>({ columns: 0, rows: 0 });
    const start = (stream: ServerChannel, command: string): void => {
      if ((stream.outgoing as { packetSize: number }).packetSize < SMALLEST_PACKET)
        return void socket.destroy();
      this.#parts.entrance.stopWaitingFor(socket);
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
