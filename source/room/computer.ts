import { type Agent, checkedMove, requestAt, withDeadline } from '../agents/agent.ts';
import { type Adviser, advise, jobFor, levelAt } from '../agents/levels.ts';
import { messageOf } from '../engine/errors.ts';
import type { Choice, Level } from '../engine/game.ts';
import type { Match, Turn } from '../engine/match.ts';
import type { Clock } from './clock.ts';

/** A level needs under one second, but may have to queue for a thread. */
const DEADLINE_MS: number = 30_000;

/** A computer's legal move, and what went wrong on the way to it. */
export interface ComputerMove {
  readonly move: unknown;
  readonly notice?: string;
}

/** It never rejects: for an agent that fails, `normal` moves. */
export async function computerMove(
  match: Match,
  turn: Turn,
  choice: Choice<unknown>,
  level: Level,
  { clock, workers }: { readonly clock: Clock; readonly workers: Adviser },
): Promise<ComputerMove> {
  const agent: Agent = withDeadline(levelAt(match, level, workers), DEADLINE_MS, clock.after);
  try {
    return await checkedMove(agent, requestAt(match, turn, choice), match.game, turn.state);
  } catch (error) {
    const notice = `The computer failed (${messageOf(error)}), and plays a simple move.`;
    return { move: advise(jobFor(match, 'normal', requestAt(match, turn, choice))).move, notice };
  }
}
