import { MAX_SEED, privateRandom, type Random } from '../engine/chance.ts';
import type { Level, Result, Seat } from '../engine/game.ts';
import { AgentError } from './agent.ts';
import { type Adviser, isSlow, levelAt, levelWith } from './levels.ts';
import { type Program, ProgramError } from './program.ts';
import {
  endingByForfeit,
  type Follower,
  type SeatAtGame,
  scoresAt,
  seatProgram,
  stalemateWatch,
} from './protocol.ts';
import { type Headless, runMatch } from './runner.ts';

/** A level or a program that plays one game after another, in one seat at a time. */
export interface Entrant {
  readonly name: string;
  sit(seating: SeatAtGame, random: Random): Follower;
  /** Ends a program's process. If it plays again, it is started afresh. */
  stop(): Promise<void>;
}

/** With an adviser, a slow level thinks there, and holds up nothing on this thread. */
export function levelEntrant(level: Level, adviser?: Adviser): Entrant {
  const sit: Entrant['sit'] = ({ game }, random) =>
    adviser && isSlow(level)
      ? levelAt({ game, seed: Math.floor(random() * MAX_SEED) }, level, adviser)
      : levelWith(game, level, random);
  return { name: level, sit, stop: async () => {} };
}

export function programEntrant(program: Program, name: string): Entrant {
  return { name, sit: (seating) => seatProgram(program, seating), stop: () => program.stop() };
}

interface Contest extends Pick<Headless, 'game' | 'seed' | 'observe'> {
  readonly options: unknown;
  /** By seat. */
  readonly entrants: readonly Entrant[];
  readonly first?: Seat;
}

export interface ContestResult extends Result {
  readonly forfeit?: { readonly seat: Seat; readonly error: ProgramError };
  /** The seats that made a legal move. */
  readonly moved: readonly Seat[];
}

class Stalemate extends Error {}

/** Plays one game. A program that fails forfeits it, and is started afresh for its next. Nobody wins a stalemate. */
export async function playContest({ entrants, first = 0, ...match }: Contest): Promise<ContestResult> {
  const { game, options, seed } = match;
  const names = entrants.map(({ name }) => name);
  const random = privateRandom(seed, 0);
  const agents = entrants.map((entrant, seat) => entrant.sit({ game, options, names, seat }, random));
  let state = game.rules.start({ seats: entrants.length, first, options });
  let turns = 0;
  let asked: Seat | undefined;
  const moved = new Set<Seat>();
  const scores = (): readonly number[] => scoresAt(game, state, entrants.length);
  const isStalemate = stalemateWatch();
  const agentAt = (seat: Seat): Follower => {
    if (isStalemate(scores())) throw new Stalemate();
    turns++;
    asked = seat;
    return agents[seat];
  };
  const observe: Headless['observe'] = (change) => {
    state = change.state;
    if (asked !== undefined) moved.add(asked);
    for (const agent of agents) agent.observe?.(change);
    match.observe?.(change);
  };
  const result = await runMatch({ ...match, state, agentAt, observe }).catch(
    (failure): Omit<ContestResult, 'moved'> => {
      if (failure instanceof Stalemate) return { kind: 'result', winners: [], scores: scores(), turns };
      if (!(failure instanceof AgentError && failure.cause instanceof ProgramError)) throw failure;
      const { seat, cause: error } = failure;
      const ending = endingByForfeit(game, state, entrants.length, seat);
      return { kind: 'result', ...ending, turns: turns - 1, forfeit: { seat, error } };
    },
  );
  for (const agent of agents) agent.finish?.(result);
  return { ...result, moved: [...moved] };
}
