/** What the page and the server say to each other over one WebSocket. Binary frames are the terminal's output, in UTF-8. */

import type { Buttons } from '../presentation/buttons.ts';

export const SOCKET_PATH = '/socket';

/** A larger message from the page ends its connection. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** Always the page's first message. With a `code`, it asks to be that student again. */
export interface Hello {
  readonly type: 'hello';
  readonly name: string;
  readonly password?: string;
  readonly code?: string;
  readonly columns: number;
  readonly rows: number;
  /** Lines of text for a screen reader, in place of the screens. */
  readonly spoken?: boolean;
}

export type PageMessage =
  | Hello
  /** A page cannot see the WebSocket's own pings, and must know too when the line is dead. */
  | { readonly type: 'ping' }
  /** `text` is what a terminal would send. */
  | { readonly type: 'keys'; readonly text: string }
  | { readonly type: 'size'; readonly columns: number; readonly rows: number };

export type EndReason =
  /** Ask again: the password is wrong. */
  | 'password'
  /** Forget the code, and ask again: it is no longer known. */
  | 'code'
  /** Try again unasked: the server is restarting, or is full just now. */
  | 'retry'
  /** Stop: they quit, were removed, or came back elsewhere. */
  | 'over'
  /** Stop, with nothing to come back to: the teacher has ended the class. */
  | 'ended';

export type ServerMessage =
  | ({ readonly type: 'buttons' } & Buttons)
  | { readonly type: 'code'; readonly code: string }
  | { readonly type: 'pong' }
  /** Always the last. A connection that closes without it was lost, and the page tries again. */
  | { readonly type: 'end'; readonly reason: EndReason; readonly message: string };
