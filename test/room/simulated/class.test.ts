import { expect, test } from 'vitest';
import { range } from '../../../source/engine/lists.ts';
import { SimulatedClass } from './class.ts';

const STEPS_A_CLASS = 2500;
const CLASSES = Math.ceil(Number(process.env.CLASS_STEPS ?? 7500) / STEPS_A_CLASS);
const FIRST_SEED = Number(process.env.CLASS_SEED ?? 0);

test(
  'a simulated class keeps its secrets, its rights, its pace and its games',
  async () => {
    const total = {};
    for (const seed of range(CLASSES).map((index) => FIRST_SEED + index)) {
      const seen = await new SimulatedClass(seed).run(STEPS_A_CLASS).catch((error) => {
        throw new Error(`CLASS_SEED=${seed}, ${error.message}`, { cause: error });
      });
      for (const [what, times] of Object.entries(seen)) total[what] = (total[what] ?? 0) + times;
    }
    if (process.env.CLASS_STEPS) process.stdout.write(`checked: ${JSON.stringify(total)}\n`);
    expect(Object.keys(total).filter((what) => total[what] === 0)).toEqual([]);
  },
  CLASSES * 120_000,
);
