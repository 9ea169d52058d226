import { constants, setPriority } from 'node:os';
import { advise } from '../agents/levels.ts';
import { judge, rank } from '../lab/judge.ts';
import { simulate } from '../lab/simulate.ts';
import { playLevels } from '../tournament/play.ts';
import { attempt } from './causes.ts';
import { answerJobs } from './thread.ts';
import type { Job } from './workers.ts';

// Linux gives each thread a priority of its own, so the screens can come first.
// It fails if the priority is lower than that already.
if (process.platform === 'linux') attempt(() => setPriority(constants.priority.PRIORITY_BELOW_NORMAL));

answerJobs((job: Job) => {
  if ('levelJob' in job) return advise(job.levelJob);
  if ('positions' in job) return judge(job.positions);
  if ('openChoice' in job) return rank(job.openChoice);
  return 'batch' in job ? simulate(job.batch) : playLevels(job.levelGame);
});
