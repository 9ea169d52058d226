import { advise } from '../../source/lab/advise.ts';
import { simulate } from '../../source/lab/simulate.ts';

/** Workers with no threads. */
export const SAME_THREAD = {
  threads: 1,
  advise: async (question) => advise(question),
  simulate: async (batch) => simulate(batch),
};
