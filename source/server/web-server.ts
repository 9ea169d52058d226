import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Environment } from '../commands/environment.ts';
import type { Clock } from '../room/clock.ts';
import { type Hello, MAX_MESSAGE_BYTES, SOCKET_PATH } from '../web/protocol.ts';
import type { RemoteClient } from './client.ts';
import type { Entrance } from './entrance.ts';
import { rateLimit } from './rate-limit.ts';
import { WebChannel } from './web-channel.ts';
import { type PageFiles, refuse, sendFile } from './web-files.ts';
import { WebLink } from './web-link.ts';
import { ownOrigin, type Site } from './web-site.ts';

const XTERM: Environment = { TERM: 'xterm-256color', COLORTERM: 'truecolor' };

export interface WebPlan extends Site {
  readonly port: number;
  readonly files: PageFiles;
}

interface WebParts {
  readonly entrance: Entrance;
  readonly clock: Clock;
  readonly welcome: (client: RemoteClient) => void;
}

/** What an SSH client would have asked for. Only a code's letters count, so that it cannot be a flag. */
function commandFor({ code, spoken }: Hello): string {
  return `${code ? `join "${code.replace(/[^a-z]/gi, '')}"` : ''}${spoken ? ' --spoken' : ''}`;
}

/** Serves the page, and makes a client of each WebSocket that it opens. */
export class WebServer {
  readonly #plan: WebPlan;
  readonly #parts: WebParts;
  readonly #channels: Set<WebChannel> = new Set();
  readonly #sockets: WebSocketServer = new WebSocketServer({
    noServer: true,
    path: SOCKET_PATH,
    maxPayload: MAX_MESSAGE_BYTES,
    clientTracking: false,
    // Or pongs would pile up for a client that pings and never reads.
    autoPong: false,
  });

  constructor(plan: WebPlan, parts: WebParts) {
    this.#plan = plan;
    this.#parts = parts;
  }

  /** Gives the port. */
  async listen(host: string): Promise<number> {
    const { certificate, port } = this.#plan;
    const server: Server = certificate
      ? createSecureServer({ cert: certificate.cert, key: certificate.key })
      : createServer();
    // Idle connections would crowd newcomers out of the entrance, so each is for one file.
    server.maxRequestsPerSocket = 1;
    server.on('dropRequest', (_, socket) => socket.destroy());
    server.on('request', (request, response) => this.#answer(request, response));
    server.on('upgrade', (request, _, head) => this.#upgrade(request, head));
    return (await this.#parts.entrance.listen(server, host, port, '--web')).port;
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const origin = ownOrigin(this.#plan, request.headers.host);
    response.setHeader('Connection', 'close').setHeader('X-Content-Type-Options', 'nosniff');
    if (origin) sendFile(this.#plan.files, origin, request, response);
    else
      refuse(response, 403, "This server does not go by that name. Use the address on the teacher's screen.");
  }

  #upgrade(request: IncomingMessage, head: Buffer): void {
    const { entrance, clock } = this.#parts;
    const { socket, headers } = request;
    const [own, bare] = [ownOrigin(this.#plan, headers.host), entrance.socketAt(socket)];
    socket.on('error', () => {});
    // A browser always names the page that asks. Any other program could name what it liked.
    if (!bare || !own || (headers.origin ?? own) !== own) {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
      return;
    }
    this.#sockets.handleUpgrade(request, socket, head, (webSocket) => {
      rateLimit(socket, clock);
      const link = new WebLink(webSocket, clock).once('message', (first) => {
        if (first.type === 'hello') this.#greet(link, first, bare).catch(() => link.hangUp());
        else link.refuse();
      });
    });
  }

  async #greet(link: WebLink, hello: Hello, socket: Socket): Promise<void> {
    const { entrance, clock, welcome } = this.#parts;
    const address = socket.remoteAddress ?? '';
    // A phone's keyboard may close while the password is checked.
    let { columns, rows } = hello;
    link.on('message', (message) => {
      if (message.type === 'size') ({ columns, rows } = message);
    });
    if (!(await entrance.accepts(address, hello.password ?? '')))
      return link.end(
        'password',
        hello.password ? 'That is not the password.' : 'This class has a password.',
      );
    if (!link.isOpen) return;
    entrance.stopWaitingFor(socket);
    const earlier = hello.code ? [...this.#channels].find(({ code }) => code === hello.code) : undefined;
    if (earlier?.allowsReturn && !hello.spoken) return earlier.attach(link, { columns, rows });
    earlier?.giveWay();
    const channel = new WebChannel(clock);
    this.#channels.add(channel);
    channel.onClose(() => this.#channels.delete(channel));
    channel.attach(link, { columns, rows });
    // By then the earlier session has left, and its place is free.
    await Promise.resolve();
    const { size } = channel;
    welcome({
      user: hello.name,
      address,
      command: commandFor(hello),
      environment: XTERM,
      size,
      channel,
      page: channel,
    });
  }
}
