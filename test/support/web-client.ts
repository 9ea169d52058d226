import { once } from 'node:events';
import { WebSocket } from 'ws';
import { SOCKET_PATH } from '../../source/web/protocol.ts';
import { Emulator } from './emulator.ts';
import { Guest } from './ssh-client.ts';

/** An open WebSocket that has said nothing yet. The options are ws's. */
export async function openSocket(port, options = {}) {
  const secure = options.ca ? 's' : '';
  const origin = `http${secure}://127.0.0.1:${port}`;
  const socket = new WebSocket(`ws${secure}://127.0.0.1:${port}${SOCKET_PATH}`, { origin, ...options });
  await once(
    socket.on('error', () => {}),
    'open',
  );
  return socket;
}

/** What the web page does, with the shape of an SSH guest. It starts in the lobby, or comes back by its `code`. */
export class WebGuest extends Guest {
  /** The latest of each that the server has sent. */
  code;
  buttons;
  end;

  /** Resolves at the server's first answer. */
  static async open(
    port,
    { user = 'ann', size = [80, 24], emulate = true, password, code, spoken, ...options } = {},
  ) {
    const guest = new WebGuest();
    const [columns, rows] = size;
    if (emulate) guest.screen = new Emulator(Math.min(columns, 500) || 80, Math.min(rows, 200) || 24);
    guest.socket = await openSocket(port, options);
    guest.socket.on('message', (data, isBinary) => guest.#hear(String(data), isBinary));
    /** The reason for the end, if the server gave one. */
    guest.ended = new Promise((resolve) => {
      guest.socket.on('close', () => {
        guest.closed = true;
        guest.changed();
        resolve(guest.end?.reason);
      });
    });
    guest.send({ type: 'hello', name: user, password, code, spoken, columns, rows });
    await Promise.race([once(guest.socket, 'message'), guest.ended]);
    return guest;
  }

  #hear(text, isOutput) {
    if (isOutput) {
      this.output += text;
      this.screen?.write(text);
    } else {
      const message = JSON.parse(text);
      this[message.type] = message[message.type] ?? message;
    }
    this.changed();
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  type(keys) {
    for (let at = 0; at < keys.length; at += 2000)
      this.send({ type: 'keys', text: keys.slice(at, at + 2000) });
  }

  resize(columns, rows) {
    this.screen.resize(columns, rows);
    this.send({ type: 'size', columns, rows });
  }

  stall() {
    this.socket.pause();
  }

  drop() {
    this.socket.terminate();
  }
}
