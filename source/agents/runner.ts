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
  readonly options: unknown;
  /** Where it starts. */
  readonly state: unknown;
  readonly seed: number;
  readonly agentAt: (seat: Seat) => Agent;
  /** Sees every step, with nothing hidden. */
  readonly observe?: (change: Change<Kinds>, step: unknown) => void;
}

class Playthrough {
  state: unknown;
  turn: number = 0;
  readonly #match: Headless;
  readonly #numbers: (index: number) => number;
  /** Absent in a game of pure chance, where nobody will ask. */
  readonly events?: unknown[];

  constructor(match: Headless) {
    this.state = match.state;
    this.#match = match;
    this.#numbers = randomList(match.seed, 'table');
    this.events = match.game.traits(match.options).choices ? [] : undefined;
  }

  take(change: Change<Kinds>, step: unknown): void {
    this.state = change.state;
    this.events?.push(...change.events);
    this.#match.observe?.(change, step);
  }

  /** Lets chance play until somebody must choose. Apart from any `await`, and on locals, it runs faster. */
  toChoice(): Choice<unknown> | Result {
    const { rules } = this.#match.game;
    const { observe } = this.#match;
    const { events } = this;
    const numbers = this.#numbers;
    let { state, turn } = this;
    for (;;) {
      const next = rules.next(state);
      if (next.kind !== 'chance') {
        this.state = state;
        this.turn = turn;
        return next;
      }
      const step = pick(next.odds, numbers(next.index));
      if (next.pause !== 'none') turn++;
      const change = applyLegal(rules, state, step);
      state = change.state;
      events?.push(...change.events);
      observe?.(change, step);
    }
  }
}

/** Plays a match to its end. It rejects with an AgentError if an agent fails. */
export async function runMatch(match: Headless): Promise<Result> {
  const { game, agentAt } = match;
  const run = new Playthrough(match);
  for (;;) {
    const next = run.toChoice();
    if (next.kind === 'result') return next;
    const { seat, moves } = next;
    const view = game.rules.view(run.state, seat);
    const history = (most: number): unknown[] =>
      run.events
        ?.slice(Math.max(0, run.events.length - most))
        .map((event) => game.rules.reveal(event, seat)) ?? [];
    const request = { seat, turn: run.turn++, view, moves, history };
    const { move, change } = await checkedMove(agentAt(seat), request, game, run.state);
    run.take(change, move);
  }
}
