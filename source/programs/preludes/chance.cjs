// Node loads this first, so that the number of a run decides its chance and its clock. See chance.ts.
const [seed, start, patience] = process.env.MILEPOST_CHANCE.split(' ').map(Number);
let [state, reads, elapsed] = [BigInt(seed), 0, 0];

// Knuth's 64-bit linear congruential generator, of which only the high bits are good.
Math.random = () => {
  state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
  return Number(state >> 11n) / 2 ** 53;
};

function now() {
  elapsed += ++reads > patience ? 10 : 0.001;
  return Math.floor(start * 1000 + (seed % 500) + elapsed);
}

Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (real, parts, made) => Reflect.construct(real, parts.length > 0 ? parts : [now()], made),
});

// Timers take no time, and still fire in their order.
const timers = new Map();
let [timerClock, lastTimer] = [0, 0];

function fireNext() {
  const [next] = [...timers].sort(([, a], [, b]) => a.due - b.due);
  if (!next) return;
  const [id, { due, task }] = next;
  timers.delete(id);
  timerClock = due;
  task();
}

function schedule(id, delay, task) {
  timers.set(id, { due: timerClock + Math.max(1, Number(delay) || 0), task });
  setImmediate(fireNext);
  return id;
}

globalThis.setTimeout = (task, delay, ...parts) => schedule(++lastTimer, delay, () => task(...parts));
globalThis.setInterval = (task, delay, ...parts) => {
  const id = ++lastTimer;
  const again = () => {
    schedule(id, delay, again);
    task(...parts);
  };
  return schedule(id, delay, again);
};
globalThis.clearTimeout = globalThis.clearInterval = (id) => timers.delete(id);
const sleep = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));
setTimeout[require('node:util').promisify.custom] = require('node:timers/promises').setTimeout = sleep;

// A line at a time, when the program is idle, as from a keyboard. Readline drops a line that nobody has asked for.
let lines;
const keyboard = new (require('node:stream').Readable)({
  highWaterMark: 0,
  read() {
    lines ??=
      require('node:fs')
        .readFileSync(0, 'utf8')
        .match(/[^\n]*\n|[^\n]+/g) ?? [];
    const type = (waits) =>
      timers.size > 0 && waits > 0 ? setImmediate(type, waits - 1) : this.push(lines.shift() ?? null);
    setImmediate(type, 1000);
  },
});
Object.defineProperty(process, 'stdin', { value: Object.assign(keyboard, { fd: 0 }) });
