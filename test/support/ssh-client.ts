import ssh2 from 'ssh2';
import { Emulator } from './emulator.ts';

export async function connect(port, { user = 'ann', ...options } = {}) {
  const client = new ssh2.Client();
  await new Promise((resolve, reject) => {
    client
      .on('ready', resolve)
      .on('error', reject)
      .on('close', () => reject(new Error('the server hung up')))
      .connect({ host: '127.0.0.1', port, username: user, readyTimeout: 100_000, ...options });
  });
  client.setNoDelay(true);
  return client;
}

/** One SSH session. With a size it has a terminal, whose bytes go to an emulator. */
export class Guest {
  output = '';
  errors = '';
  #waiting = new Set();

  static async open(
    port,
    { command, size = [80, 24], term = 'xterm-256color', env, emulate = true, ...options } = {},
  ) {
    const guest = new Guest();
    guest.client = await connect(port, options);
    if (size && emulate)
      guest.screen = new Emulator(Math.min(size[0], 500) || 80, Math.min(size[1], 200) || 24);
    const pty = size ? { cols: size[0], rows: size[1], term } : false;
    await new Promise((resolve, reject) => {
      const started = (error, channel) => (error ? reject(error) : resolve(guest.#listen(channel)));
      if (command === undefined) guest.client.shell(pty, { env }, started);
      else guest.client.exec(command, { pty, env }, started);
    });
    return guest;
  }

  changed() {
    for (const check of this.#waiting) check();
  }

  #listen(channel) {
    const changed = () => this.changed();
    this.channel = channel;
    channel.setEncoding('utf8').on('data', (text) => {
      this.output += text;
      this.screen?.write(text);
      changed();
    });
    channel.stderr.setEncoding('utf8').on('data', (text) => {
      this.errors += text;
      changed();
    });
    /** The exit status. */
    this.ended = new Promise((resolve) => {
      channel.on('close', (status) => {
        this.closed = true;
        changed();
        this.client.end();
        resolve(status);
      });
    });
  }

  get text() {
    return this.screen?.text ?? this.output + this.errors;
  }

  /** Resolves with the match once the screen shows it. */
  sees(wanted, patience = 30_000) {
    return new Promise((resolve, reject) => {
      const end = (how, value) => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        how(value);
      };
      const fail = () => end(reject, new Error(`never saw ${wanted} in:\n${this.text}`));
      const timer = setTimeout(fail, patience);
      const check = () => {
        const found = typeof wanted === 'string' ? this.text.includes(wanted) : this.text.match(wanted);
        if (found) end(resolve, found);
        else if (this.closed) fail();
      };
      this.#waiting.add(check);
      check();
    });
  }

  type(keys) {
    this.channel.write(keys);
  }

  resize(columns, rows) {
    this.screen.resize(columns, rows);
    this.channel.setWindow(rows, columns, 0, 0);
  }

  /** Stops reading. */
  stall() {
    this.client._sock.pause();
  }

  /** As a laptop that is shut. */
  drop() {
    this.client.destroy();
  }
}
