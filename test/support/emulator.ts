import unicode from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';

/** A real terminal emulator, to see what a stream of bytes shows. */
export class Emulator {
  terminal;
  /** Everything that was ever written to it. */
  written = '';

  constructor(columns = 80, rows = 24) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });
    this.terminal.loadAddon(new unicode.Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
  }

  write(text) {
    this.written += text;
    // The public write waits on a timer, which would tie every test to the real clock.
    this.terminal._core.writeSync(text);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
  }

  get lines() {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      buffer
        .getLine(buffer.baseY + row)
        .translateToString(true, 0, this.terminal.cols)
        .trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  cell(row, column) {
    const buffer = this.terminal.buffer.active;
    return buffer.getLine(buffer.baseY + row).getCell(column);
  }

  /** Whether it is as a shell would want it back. */
  get restored() {
    const { buffer, modes, _core } = this.terminal;
    return buffer.active.type === 'normal' && modes.wraparoundMode && !_core.coreService.isCursorHidden;
  }
}
