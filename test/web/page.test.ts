import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '../../source/web/page/connection.ts';
import { keep, recall } from '../../source/web/page/student.ts';

const STORED = readFileSync('test/fixtures/page/v1-student.json', 'utf8');

beforeEach(() => vi.useFakeTimers({ now: JSON.parse(STORED).time }));
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test('a stored student is known for a day of classes, and anything else is nobody', () => {
  vi.stubGlobal('localStorage', { getItem: () => STORED });
  expect(recall()).toMatchObject({ name: 'Zoë', code: 'RDG-TWT-MDJ', isIn: true });
  vi.advanceTimersByTime(9 * 3_600_000);
  expect(recall()).toEqual({ name: '' });
  for (const storage of [{ getItem: () => '{"version":1' }, { getItem: () => 'null' }, undefined]) {
    vi.stubGlobal('localStorage', storage);
    keep({ name: 'Ann' });
    expect(recall()).toEqual({ name: '' });
  }
});

function connected() {
  const sockets = [];
  class Socket {
    static OPEN = 1;
    readyState = 1;
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text).type);
    }
    close() {}
  }
  const document = new EventTarget();
  const globals = {
    WebSocket: Socket,
    document,
    location: { origin: 'http://class' },
    addEventListener() {},
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const listener = { opened() {}, message() {}, answered: vi.fn(), lost: vi.fn() };
  const connection = new Connection(listener);
  connection.open();
  const hear = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  const hide = (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
  hear({ type: 'code', code: 'RDG-TWT-MDJ' });
  return { sockets, hear, hide, connection, listener };
}

test('a tap without an answer soon shows, and a late answer mends it on the same line', () => {
  const { sockets, hear, connection, listener } = connected();
  connection.type('a');
  vi.advanceTimersByTime(700);
  hear({ type: 'pong' });
  vi.advanceTimersByTime(3000);
  expect(listener.lost).not.toHaveBeenCalled();
  listener.answered.mockClear();
  connection.type('b');
  vi.advanceTimersByTime(1500);
  expect(listener.lost).toHaveBeenCalledOnce();
  hear({ type: 'pong' });
  expect(listener.answered).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});

test('a line that answers is kept, and one that has died in silence is replaced', () => {
  const { sockets, hear } = connected();
  vi.advanceTimersByTime(15_000);
  expect(sockets[0].sent).toEqual(['ping']);
  hear({ type: 'pong' });
  vi.advanceTimersByTime(19_000);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(2000);
  expect(sockets).toHaveLength(2);
});

test('a waking phone soon gives up a dead line, and a hidden page waits to be seen', () => {
  const { sockets, hide } = connected();
  hide(false);
  vi.advanceTimersByTime(3000);
  expect(sockets).toHaveLength(2);
  hide(true);
  vi.advanceTimersByTime(600_000);
  expect(sockets).toHaveLength(2);
  hide(false);
  expect(sockets).toHaveLength(3);
});

test('it tries again ever more slowly when told to, and never once it is over', () => {
  const { sockets, hear, hide } = connected();
  const waits = Array.from({ length: 7 }, () => {
    const before = Date.now();
    hear({ type: 'end', reason: 'retry', message: '' });
    vi.advanceTimersToNextTimer();
    return Date.now() - before;
  });
  expect(waits[0]).toBeLessThanOrEqual(400);
  expect(waits[6]).toBeGreaterThanOrEqual(4000);
  expect(waits[6]).toBeLessThanOrEqual(8000);
  hear({ type: 'end', reason: 'over', message: '' });
  hide(false);
  vi.advanceTimersByTime(600_000);
  expect(sockets).toHaveLength(8);
});
