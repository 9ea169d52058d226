import { PassThrough } from 'node:stream';
import { createStore } from '../../source/room/store.ts';
import { Broadcasts } from '../../source/server/broadcast.tsx';
import { ClientSession } from '../../source/server/client-session.ts';
import { INVITATION } from './class.ts';
import { Emulator } from './emulator.ts';
import { SAME_THREAD } from './same-thread.ts';

/** What a server would give each session to a fake class. */
export function serverContextOf({ classroom, clock }, parts) {
  const faults = [];
  return {
    classroom,
    clock,
    faults,
    invitation: INVITATION,
    workers: SAME_THREAD,
    broadcasts: new Broadcasts((error) => faults.push(error)),
    log: (event) => event.includes('fault') && faults.push(event),
    ...parts,
  };
}

/** A client with no network under it. Its `kind` is `screen`, `plain` (at a terminal) or `piped`. */
export class FakeClient {
  output = '';
  errors = '';
  /** Makes its writes throw. */
  broken = false;
  /** Makes it stop reading. */
  stalled = false;
  closed = false;
  #input = new PassThrough();
  #onClose = [];

  constructor(context, kind, user, command = '', columns = 80, rows = 24, page = undefined) {
    this.kind = kind;
    if (kind === 'screen') this.screen = new Emulator(columns, rows);
    const channel = {
      input: this.#input,
      write: (stream, text, sent) => {
        if (this.broken) throw new Error('this write fails on purpose');
        this[stream] += text;
        this.screen?.write(text);
        if (!this.stalled) queueMicrotask(sent);
      },
      exit: (status) => {
        this.status = status;
        queueMicrotask(() => this.drop());
      },
      hangUp: () => queueMicrotask(() => this.drop()),
      onClose: (listener) => this.#onClose.push(listener),
    };
    const size = kind === 'piped' ? undefined : createStore({ columns, rows });
    const environment = { TERM: kind === 'screen' ? 'xterm-256color' : 'dumb' };
    const line = kind === 'screen' && command ? `${command} --no-animation` : command;
    const before = context.classroom.people.connected();
    void new ClientSession(
      { user, address: '10.0.0.7', command: line, environment, size, channel, page },
      context,
    ).run();
    this.me = context.classroom.people.connected().find((member) => !before.includes(member));
  }

  type(text) {
    if (!this.closed) this.#input.write(text);
  }

  drop() {
    this.closed = true;
    for (const listener of this.#onClose.splice(0)) listener();
  }

  /** What has come since this was last asked. For a full screen, that is the whole of it if it has changed. */
  news() {
    const text = this.output + this.errors;
    [this.output, this.errors] = ['', ''];
    if (!this.screen) return text.replaceAll('\r', '');
    this.screen.written = '';
    return text && this.screen.text;
  }
}
