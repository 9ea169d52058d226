import { expect, onTestFinished } from 'vitest';
import { Display } from '../../source/terminal/display.tsx';
import { ESCAPE_WAIT } from '../../source/terminal/input-joiner.ts';
import { UNLIMITED } from '../../source/terminal/keyboard.ts';
import { Emulator } from './emulator.ts';
import { settle } from './fake-clock.ts';
import { fakeHost } from './hosts.ts';

export const KEY = {
  enter: '\r',
  esc: '\x1b',
  tab: '\t',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
};

/** Longer than any key takes to repeat. */
const DELIBERATE = 750;

/** Milepost in a terminal emulator, on a fake clock. */
export class Terminal {
  behind = false;
  signals = [];

  static async open(route, { size = [80, 24], host, rateLimit = UNLIMITED, ...parts } = {}) {
    const terminal = new Terminal(size, host ?? fakeHost(parts), rateLimit);
    onTestFinished(() => terminal.display.close());
    terminal.display.open(route);
    await terminal.wait(0);
    return terminal;
  }

  constructor([columns, rows], host, rateLimit) {
    this.host = host;
    this.screen = new Emulator(columns, rows);
    const outlet = {
      rateLimit,
      write: (text) => this.screen.write(text),
      isBehind: () => this.behind,
      interrupt: () => this.signals.push('interrupt'),
      suspend: () => this.signals.push('suspend'),
    };
    this.display = new Display(outlet, { columns, rows }, host);
  }

  get text() {
    return this.screen.text;
  }

  get header() {
    return this.screen.lines.find(Boolean);
  }

  /** With dots between its keys, even where it is closed up. */
  get footer() {
    return this.screen.lines.findLast(Boolean)?.replace(/(?<=\S) {2}(?=\S)/g, ' · ');
  }

  async wait(milliseconds) {
    await this.host.clock.advance(milliseconds);
    if (this.host.ended instanceof Error) throw this.host.ended;
  }

  /** Input that arrives in one read. */
  async type(input) {
    this.display.type(input);
    await this.wait(input.endsWith(KEY.esc) ? ESCAPE_WAIT : 0);
  }

  /** Separate presses of a person, during which no game time passes. */
  async press(...keys) {
    for (const key of keys) {
      for (const timer of this.host.clock.timers) timer.at += DELIBERATE;
      this.host.clock.time += DELIBERATE;
      await this.type(key);
    }
  }

  /** A key held down: once, a pause, and then quickly. */
  async hold(key, milliseconds) {
    await this.type(key);
    await this.wait(500);
    for (let held = 500; held < milliseconds; held += 33) {
      await this.type(key);
      await this.wait(33);
    }
  }

  async until(wanted, step = () => this.wait(100)) {
    for (let tries = 0; tries < 3000 && !this.text.match(wanted); tries++) await step();
    expect(this.text).toMatch(wanted);
    // A screen that has only just been drawn takes keys a moment later.
    await settle();
  }

  async resize(columns, rows) {
    this.screen.resize(columns, rows);
    this.display.resize({ columns, rows });
    await this.wait(0);
  }
}
