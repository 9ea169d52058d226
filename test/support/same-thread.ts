import { advise } from '../../source/agents/levels.ts';
import { judge, rank } from '../../source/lab/judge.ts';
import { simulate } from '../../source/lab/simulate.ts';

/** Workers with no threads. */
export const SAME_THREAD = {
  threads: 1,
  advise: async (job) => advise(job),
  simulate: async (batch) => simulate(batch),
  judge: async (positions) => judge(positions),
  rank: async (openChoice) => rank(openChoice),
};
