import { causeOf, codeOf } from './causes.ts';
import { type Ending, endingFor, STATUS } from './ending.ts';

type Cleanup = (ending: Ending) => Promise<unknown> | unknown;

const SIGNALS = { SIGHUP: STATUS.hungUp, SIGINT: STATUS.interrupted, SIGQUIT: 131, SIGTERM: 143 } as const;
/** In milliseconds. A reader or a disk that hangs must not keep the program alive. */
const EXIT_DEADLINE_MS: number = 5000;

/** The way out of the process. Every ending, chosen or not, runs the same cleanups, latest first. */
export class Lifetime {
  readonly #cleanups: Cleanup[] = [];
  #ending: boolean = false;
  /** What to do about an error that nothing caught. */
  onCrash: (error: unknown) => void = (error) => this.fail(error);

  constructor() {
    for (const [signal, status] of Object.entries(SIGNALS)) process.on(signal, () => this.end({ status }));
    // The write that passes `ulimit -f` fails like any other. With no listener here, Ink's would end the process.
    process.on('SIGXFSZ', () => {});
    process.on('uncaughtException', (error) => this.onCrash(error));
    process.stderr.on('error', () => {});
    process.stdout.on('error', (error) => {
      const closed = ['EPIPE', 'EIO', 'EOF'].includes(codeOf(error));
      this.end(closed ? { status: STATUS.done } : endingFor(`cannot write the output: ${causeOf(error)}.`));
    });
  }

  atEnd(cleanup: Cleanup): void {
    this.#cleanups.unshift(cleanup);
  }

  fail(error: unknown): void {
    this.end(endingFor(error));
  }

  end(ending: Ending): void {
    if (this.#ending) return;
    this.#ending = true;
    setTimeout(() => process.exit(ending.status), EXIT_DEADLINE_MS);
    void this.#finish(ending);
  }

  async #finish(ending: Ending): Promise<void> {
    const { status, message = '' } = ending;
    for (const cleanup of this.#cleanups) {
      try {
        await cleanup(ending);
      } catch {
        // A terminal that is gone cannot be restored, and the game must still be saved.
      }
    }
    process.stderr.write(message, () => process.exit(status));
  }
}
