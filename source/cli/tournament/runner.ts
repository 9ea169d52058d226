import { type Entrant, programEntrant } from '../../agents/entrant.ts';
import type { Flags } from '../../commands/request.ts';
import { ProgramFile } from '../../programs/program.ts';
import { starterFile } from '../../programs/starter.ts';
import { inParallel } from '../../system/parallel.ts';
import { threadedGames, threadedWorkers } from '../../system/workers.ts';
import { findAlike, playTests } from '../../tournament/alike.ts';
import { matchAt, playGame, type Terms } from '../../tournament/play.ts';
import type { Pair } from '../../tournament/schedule.ts';
import type { Runner, SeatedPair } from '../../tournament/tournament.ts';
import type { Field } from './entries.ts';

/** This machine, with a table for each thread. A program has a process of its own at each table. */
export function localRunner(terms: Terms, { entries, sandbox }: Field, { time, threads }: Flags): Runner {
  const workers = threadedWorkers(threads);
  const playLevels = threadedGames(workers.threads);

  const entrantOf = (file: string, name: string): Entrant => {
    if (!sandbox) throw new Error('a program has no sandbox');
    return programEntrant(new ProgramFile(file, sandbox, { time }), name);
  };

  const seat = (pair: Pair): SeatedPair => {
    const seated = pair.map((entry) => entries[entry]);
    const names = seated.map(({ name }) => name);
    const levels = seated.flatMap(({ computer }) => (typeof computer === 'string' ? [computer] : []));
    if (levels.length === seated.length)
      return { play: (deal) => playLevels({ terms, deal, levels }), close: async () => {} };
    const players = seated.map(({ computer, name }) =>
      typeof computer === 'string' ? computer : entrantOf(computer.file, name),
    );
    return {
      play: (deal) => playGame(matchAt(terms, deal, names), players, workers),
      close: async () => {
        await Promise.all(players.map((player) => typeof player === 'string' || player.stop()));
      },
    };
  };

  const compare: Runner['compare'] = (onGame) => {
    const programs = entries.flatMap(({ computer }, entry) =>
      typeof computer === 'string' ? [] : [{ entry, file: computer.file }],
    );
    // The starters all choose alike, and this is the one that every machine can run.
    return findAlike(programs, starterFile('javascript'), (tests) =>
      inParallel(tests, workers.threads, ({ file, deals }) =>
        playTests(terms, deals, entrantOf(file, 'program'), onGame),
      ),
    );
  };

  return { tables: workers.threads, seat, compare, now: () => performance.now() };
}
