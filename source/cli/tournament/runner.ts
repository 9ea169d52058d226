import { programEntrant } from '../../agents/entrant.ts';
import type { Flags } from '../../commands/request.ts';
import { findSandbox } from '../../programs/find-sandbox.ts';
import { ProgramFile } from '../../programs/program.ts';
import { threadedGames, threadedWorkers } from '../../system/workers.ts';
import { matchAt, playGame, type Terms } from '../../tournament/play.ts';
import type { Pair } from '../../tournament/schedule.ts';
import type { Runner, SeatedPair } from '../../tournament/tournament.ts';
import type { Entry } from './entries.ts';

/** This machine, with a table for each thread. A program has a process of its own at each table. */
export function localRunner(
  terms: Terms,
  entries: readonly Entry[],
  { time, threads, unconfined }: Flags,
): Runner {
  const sandbox = entries.some(({ computer }) => typeof computer !== 'string')
    ? findSandbox(unconfined)
    : undefined;
  const workers = threadedWorkers(threads);
  const playLevels = threadedGames(workers.threads);

  const seat = (pair: Pair): SeatedPair => {
    const seated = pair.map((entry) => entries[entry]);
    const names = seated.map(({ name }) => name);
    const levels = seated.flatMap(({ computer }) => (typeof computer === 'string' ? [computer] : []));
    if (!sandbox || levels.length === seated.length)
      return { play: (deal) => playLevels({ terms, deal, levels }), close: async () => {} };
    const players = seated.map(({ computer, name }) =>
      typeof computer === 'string'
        ? computer
        : programEntrant(new ProgramFile(computer.file, sandbox, { time }), name),
    );
    return {
      play: (deal) => playGame(matchAt(terms, deal, names), players, workers),
      close: async () => {
        await Promise.all(players.map((player) => typeof player === 'string' || player.stop()));
      },
    };
  };

  return { tables: workers.threads, seat, now: () => performance.now() };
}
