import { pick, randomList } from '../engine/chance.ts';
import {
  applyLegal,
  type Change,
  type Choice,
  type Game,
  type Kinds,
  type Result,
  type Seat,
} from '../engine/game.ts';
import { type Agent, checkedMove } from './agent.ts';

/** A match with no screen and no going back. */
export interface Headless {
  readonly game: Game;
  /** Where it starts. */
  readonly state: unknown;
  readonly seed: number;
  readonly agentAt: (seat: Seat) => Agent;
  /** Sees every step, with nothing hidden. */
  readonly observe?: (change: Change<Kinds>) => void;
}

interface Progress {
  readonly state: unknown;
  readonly turn: number;
}

/** Lets chance play until somebody must choose. It runs faster apart from any `await`. */
function playChance(match: Headless, from: Progress): Progress & { next: Choice<unknown> | Result } {
  const { game, seed, observe } = match;
  const { rules } = game;
  const numbers = randomList(seed, 'table');
  let { state, turn } = from;
  for (;;) {
    const next = rules.next(state);
    if (next.kind !== 'chance') return { state, turn, next };
    if (next.pause !== 'none') turn++;
    const change = applyLegal(rules, state, pick(next.odds, numbers(next.index)));
    state = change.state;
    observe?.(change);
  }
}

/** Plays a match to its end. It rejects with an AgentError if an agent fails. */
export async function runMatch(match: Headless): Promise<Result> {
  const { game, agentAt, observe } = match;
  let progress: Progress = { state: match.state, turn: 0 };
  for (;;) {
    const { state, turn, next } = playChance(match, progress);
    if (next.kind === 'result') return next;
    const { seat, moves } = next;
    const request = { seat, turn, view: game.rules.view(state, seat), moves };
    const { change } = await checkedMove(agentAt(seat), request, game, state);
    observe?.(change);
    progress = { state: change.state, turn: turn + 1 };
  }
}
