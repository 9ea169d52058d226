import type { Environment } from '../commands/environment.ts';
import type { Size } from '../presentation/fit.ts';
import type { Watchable } from '../room/store.ts';
import type { EndReason, ServerMessage } from '../web/protocol.ts';

/** As much of an SSH channel or a WebSocket as a session needs. Any call may throw, so only a ClientStream uses it. */
export interface Channel {
  readonly input: AsyncIterable<Buffer>;
  /** It calls `sent` once the reader has room for more. */
  write(stream: 'output' | 'errors', text: string, sent: () => void): void;
  /** Reports the exit status and closes the channel. The connection may open another. */
  exit(status: number): void;
  /** Drops the whole connection. */
  hangUp(): void;
  /** For when the client has closed the channel, or the connection is gone. */
  onClose(listener: () => void): void;
}

/** The web page around a client's terminal. */
export interface Page {
  /** A page that comes back is told the latest of each type again. */
  tell(message: Exclude<ServerMessage, { type: 'end' }>): void;
  /** What to say when the channel closes. */
  endWith(reason: EndReason, message: string): void;
  /** Lets a page that comes back carry on with this session. */
  allowReturn(session: Returnable): void;
}

export interface Returnable {
  /** Whether something would be lost if the session ended with its connection. */
  isWorthKeeping(): boolean;
  /** Its screen is gone for now, and must hold nobody up. */
  sleep(): void;
  /** Draws everything again, for a terminal that has seen none of it. */
  wake(): void;
}

/** A client that has asked for the lobby or for a command, over SSH or from a browser. It can ask for nothing else. */
export interface RemoteClient {
  readonly user: string;
  readonly address: string;
  readonly command: string;
  readonly environment: Environment;
  /** Absent when it has no terminal. */
  readonly size?: Watchable<Size>;
  readonly channel: Channel;
  /** Absent over SSH. */
  readonly page?: Page;
}
