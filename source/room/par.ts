import { type Adviser, levelAt } from '../agents/levels.ts';
import { runMatch } from '../agents/runner.ts';
import { type Match, setupOf } from '../engine/match.ts';

/** What `hard` scores from the player's seat in a day's game. The signal aborts when it is no longer wanted. */
export type ParOf = (match: Match, signal?: AbortSignal) => Promise<number>;

interface Work {
  readonly par: Promise<number>;
  readonly wanted: AbortController;
  waiting: number;
}

/** The levels have the random numbers that they would have at the table, and so make the same moves. */
async function playForPar(match: Match, adviser: Adviser, signal: AbortSignal): Promise<number> {
  const { game, seed, players } = match;
  const untilAborted: Adviser = { advise: (job) => adviser.advise(job, signal) };
  const { scores } = await runMatch({
    game,
    seed,
    state: game.rules.start(setupOf(match)),
    agentAt: (seat) => levelAt(match, players[seat].bot ?? 'hard', untilAborted),
  });
  return scores[0];
}

/** Each day's par is worked out once for all who ask, and given up when the last of them has left. */
export function sharedPars(adviser: Adviser): ParOf {
  const days = new Map<number, Work>();
  const start = (match: Match): Work => {
    const wanted = new AbortController();
    return { par: playForPar(match, adviser, wanted.signal), wanted, waiting: 0 };
  };
  return async (match, signal) => {
    signal?.throwIfAborted();
    const work = days.get(match.seed) ?? start(match);
    days.set(match.seed, work);
    const giveUp = (): void => {
      work.wanted.abort();
      if (days.get(match.seed) === work) days.delete(match.seed);
    };
    const leave = (): void => void (--work.waiting === 0 && giveUp());
    work.waiting++;
    signal?.addEventListener('abort', leave);
    try {
      return await work.par;
    } catch (error) {
      giveUp();
      throw error;
    } finally {
      signal?.removeEventListener('abort', leave);
    }
  };
}
