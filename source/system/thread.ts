import { parentPort, type ResourceLimits, Worker } from 'node:worker_threads';

/** A job on its way to a thread, or its answer on the way back. */
type Message<Body> = readonly [id: number, body: Body];

/** A worker thread that answers jobs. It starts at the first, and keeps the process alive only while it has any. */
export class Thread<Job> {
  readonly #script: URL;
  readonly #limits: ResourceLimits;
  readonly #waiting: Map<number, { resolve(answer: unknown): void; reject(error: unknown): void }> =
    new Map();
  #worker?: Worker;
  #lastId: number = 0;
  #failure?: unknown;

  constructor(script: URL, limits: ResourceLimits) {
    this.#script = script;
    this.#limits = limits;
  }

  /** Once the thread has failed or been stopped, every job is rejected. */
  run<Answer>(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, { resolve, reject });
      try {
        if (this.#failure) throw this.#failure;
        this.#worker ??= this.#start();
        this.#worker.ref();
        this.#worker.postMessage([this.#lastId, job] satisfies Message<Job>);
      } catch (error) {
        this.stop(error);
      }
    });
  }

  stop(reason: unknown): void {
    this.#failure = reason;
    void this.#worker?.terminate();
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(this.#script, { resourceLimits: this.#limits });
    worker.on('error', (error) => this.stop(error));
    return worker.on('message', ([id, answer]: Message<unknown>) => {
      this.#waiting.get(id)?.resolve(answer);
      this.#waiting.delete(id);
      if (this.#waiting.size === 0) worker.unref();
    });
  }
}

/** The other end, for the script of a Thread. */
export function answerJobs<Job>(answer: (job: Job) => unknown): void {
  parentPort?.on('message', async ([id, job]: Message<Job>) => {
    parentPort?.postMessage([id, await answer(job)] satisfies Message<unknown>);
  });
}
