/** Lets React and any promises finish what they have begun. */
export async function settle() {
  for (let round = 0; round < 3; round++) await new Promise((resolve) => setImmediate(resolve));
}

/** A Clock that moves only when it is told to. */
export class FakeClock {
  time = 1_000_000;
  busy = false;
  timers = new Set();

  now = () => this.time;
  isBusy = () => this.busy;

  after = (milliseconds, task) => {
    const timer = { at: this.time + Math.max(0, milliseconds), task };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  whenIdle = this.after;

  async advance(milliseconds = 0) {
    const end = this.time + milliseconds;
    for (;;) {
      await settle();
      const [next] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.timers.delete(next);
      this.time = next.at;
      next.task();
    }
    this.time = end;
  }
}
