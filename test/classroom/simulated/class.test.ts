import { expect, test } from 'vitest';
import { range } from '../../../source/engine/lists.ts';
import { emptyHome } from '../../support/server.ts';
import { SimulatedClass } from './class.ts';

const STEPS_A_CLASS = 2500;
const CLASSES = Math.ceil(Number(process.env.CLASS_STEPS ?? 5000) / STEPS_A_CLASS);
/** For when some rare kind of event has not come up yet. */
const SPARE_CLASSES = 3;
const FIRST_SEED = Number(process.env.CLASS_SEED ?? 0);

test(
  'a simulated class keeps its secrets, its rights, its pace and its games, through kills and restarts',
  async () => {
    const total = {};
    const failures = [];
    const unseen = () => Object.keys(total).filter((what) => total[what] === 0);
    for (const index of range(CLASSES + SPARE_CLASSES)) {
      if (index >= CLASSES && unseen().length === 0) break;
      const seed = FIRST_SEED + index;
      const seen = await new SimulatedClass(seed, emptyHome().home).run(STEPS_A_CLASS).catch((error) => {
        failures.push(`CLASS_SEED=${seed}, ${error.stack.replace(/^.*/, error.message)}`);
        return {};
      });
      for (const [what, times] of Object.entries(seen)) total[what] = (total[what] ?? 0) + times;
    }
    if (process.env.CLASS_STEPS) process.stdout.write(`checked: ${JSON.stringify(total)}\n`);
    expect(failures).toEqual([]);
    expect(unseen()).toEqual([]);
  },
  CLASSES * 120_000,
);
