import { messageOf } from '../engine/errors.ts';
import {
  type Advice,
  type Change,
  type Choice,
  type Game,
  isRefusal,
  type Kinds,
  type Seat,
} from '../engine/game.ts';
import type { Match, Turn } from '../engine/match.ts';

/** All that an agent is told. The seed and other seats' secrets are never part of it. */
export interface MoveRequest {
  readonly seat: Seat;
  /** How many turns have been taken. */
  readonly turn: number;
  readonly view: unknown;
  readonly moves: readonly unknown[];
}

/** Whatever chooses moves. The signal aborts when the answer is no longer wanted. */
export interface Agent {
  choose(request: MoveRequest, signal?: AbortSignal): Promise<Advice<unknown>>;
}

/** An agent has thrown, run out of time, or answered against the rules. */
export class AgentError extends Error {
  readonly seat: Seat;

  constructor(seat: Seat, cause: unknown) {
    super(messageOf(cause), { cause });
    this.seat = seat;
  }
}

export function requestAt(match: Match, turn: Turn, { seat, moves }: Choice<unknown>): MoveRequest {
  return { seat, turn: turn.number, view: match.game.rules.view(turn.state, seat), moves };
}

/** An agent's move, which the rules have accepted, and what it does. Anything else rejects with an AgentError. */
export async function checkedMove(
  agent: Agent,
  request: MoveRequest,
  { rules }: Game,
  state: unknown,
): Promise<{ move: unknown; change: Change<Kinds> }> {
  try {
    const { move } = await agent.choose(request);
    const change = rules.apply(state, move);
    if (isRefusal(change)) throw new Error(`its move is against the rules: ${change.refusal}`);
    return { move, change };
  } catch (error) {
    throw new AgentError(request.seat, error);
  }
}

/** Starts a timer, and gives the way to stop it. */
type After = (milliseconds: number, task: () => void) => () => void;

/** The same agent, which fails if it takes longer than so many milliseconds. */
export function withDeadline(agent: Agent, milliseconds: number, after: After): Agent {
  return {
    choose: (request) =>
      new Promise((resolve, reject) => {
        const wanted = new AbortController();
        const answer = agent.choose(request, wanted.signal);
        const stop = after(milliseconds, () => {
          reject(new Error(`it gave no answer within ${milliseconds / 1000} s`));
          wanted.abort();
        });
        void answer.then(resolve, reject).finally(stop);
      }),
  };
}
