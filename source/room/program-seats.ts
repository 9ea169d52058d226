import { requestAt } from '../agents/agent.ts';
import { type Program, ProgramError } from '../agents/program.ts';
import {
  endingByForfeit,
  type FinalScores,
  type Follower,
  MOST_IDLE_CHOICES,
  scoresAt,
  seatProgram,
  stalemateWatch,
} from '../agents/protocol.ts';
import { messageOf } from '../engine/errors.ts';
import type { Choice, Seat } from '../engine/game.ts';
import { type Match, namesOf, peopleOf, sideNamesOf, type Turn, turnsUpTo } from '../engine/match.ts';
import { grouped, listed, sentence } from '../engine/text.ts';
import type { Programs } from './programs.ts';

/** A program is out of this game, or in a stalemate all are, whatever is undone afterwards. */
export interface Failure {
  /** Absent in a stalemate. */
  readonly seat?: Seat;
  /** What follows from it. */
  readonly headline: string;
  readonly cause: string;
  readonly stderr: readonly string[];
  /** With no person to play on for, the game ends there. */
  readonly ending?: FinalScores;
}

function failureAt(match: Match, turn: Turn, seat: Seat, error: unknown): Failure {
  const { name } = match.players[seat];
  const why = {
    seat,
    cause: sentence(messageOf(error)),
    stderr: error instanceof ProgramError ? error.stderr : [],
  };
  if (peopleOf(match).length > 0) return { ...why, headline: `${name} failed, and normal takes over.` };
  const ending = endingByForfeit(match.game, turn.state, match.players.length, seat);
  const winners = ending.winners.map((side) => sideNamesOf(match)[side]);
  return { ...why, ending, headline: `${name} forfeits the game to ${listed(winners, 'and')}.` };
}

function stalemateAt(scores: readonly number[]): Failure {
  return {
    headline: 'The game is a stalemate.',
    cause: `${grouped(MOST_IDLE_CHOICES)} choices in a row have changed nobody's standing.`,
    stderr: [],
    ending: { winners: [], scores },
  };
}

/** Says who plays in a saved game for the programs that were not named again. */
export function absenceNotice({ players }: Match): string | undefined {
  const absent = players.flatMap(({ name, program, file }) => (program && !file ? [name] : []));
  if (absent.length === 0) return undefined;
  return `normal plays for ${listed(absent, 'and')}. To bring a program back, add bot:FILE to resume.`;
}

/** One program, kept in step with a game in which turns can be taken back. */
class SeatedProgram {
  readonly #program: Promise<Program>;
  readonly #seat: Seat;
  #told?: { readonly follower: Required<Follower>; readonly turn: Turn };
  /** One thing at a time: it may still be thinking about a turn that was taken back. */
  #queue: Promise<unknown> = Promise.resolve();
  #stopped: boolean = false;

  constructor(program: Promise<Program>, seat: Seat) {
    this.#program = program;
    this.#seat = seat;
  }

  move(match: Match, turn: Turn, choice: Choice<unknown>): Promise<unknown> {
    this.#queue = this.#queue.then(async () => {
      const follower = await this.#catchUp(match, turn);
      if (this.#stopped) throw new Error('it was stopped');
      return (await follower.choose(requestAt(match, turn, choice))).move;
    });
    return this.#queue;
  }

  async finish(match: Match, turn: Turn, ending: FinalScores): Promise<void> {
    const tell = async (): Promise<void> => (await this.#catchUp(match, turn)).finish(ending);
    // One that has failed is told nothing more.
    await this.#queue.then(tell, () => {});
    await this.stop();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await (await this.#program).stop();
  }

  /** After the game has taken another path, the program is started afresh and told all of it. */
  async #catchUp(match: Match, turn: Turn): Promise<Required<Follower>> {
    const program = await this.#program;
    const turns = turnsUpTo(turn);
    const told = this.#told && turns.slice(0, -1).includes(this.#told.turn) ? this.#told : undefined;
    if (!told) await program.stop();
    const setup = { game: match.game, options: match.options, names: namesOf(match), seat: this.#seat };
    const follower = told?.follower ?? seatProgram(program, setup);
    for (const each of turns.slice(told ? told.turn.number + 1 : 0)) follower.observe(each);
    this.#told = { follower, turn };
    return follower;
  }
}

/** The programs in one room. */
export class ProgramSeats {
  readonly #programs: Programs;
  readonly #onFailure: (failure: Failure) => void;
  readonly #seated: Map<Seat, SeatedProgram> = new Map();
  readonly #failed: Set<Seat> = new Set();
  readonly #isStalemate: (scores: readonly number[]) => boolean = stalemateWatch();
  #leaving: Promise<unknown> = Promise.resolve();

  constructor(programs: Programs, onFailure: (failure: Failure) => void) {
    this.#programs = programs;
    this.#onFailure = onFailure;
  }

  /** Before each choice: ends a game with a program and no person in it, if it is getting nowhere. */
  endIfStalemate(match: Match, turn: Turn): boolean {
    if (peopleOf(match).length > 0 || !match.players.some(({ file }) => file)) return false;
    const scores = scoresAt(match.game, turn.state, match.players.length);
    if (!this.#isStalemate(scores)) return false;
    this.#onFailure(stalemateAt(scores));
    return true;
  }

  /** The move of the program on turn. It is undefined if the seat has none, or its program has failed. */
  async move(match: Match, turn: Turn, choice: Choice<unknown>): Promise<unknown> {
    const { seat } = choice;
    const { file } = match.players[seat];
    if (file === undefined || this.#failed.has(seat)) return undefined;
    const seated = this.#seated.get(seat) ?? new SeatedProgram(this.#programs.open(file), seat);
    this.#seated.set(seat, seated);
    try {
      return await seated.move(match, turn, choice);
    } catch (error) {
      if (this.#seated.get(seat) !== seated) return undefined;
      this.#seated.delete(seat);
      this.#failed.add(seat);
      this.#onFailure(failureAt(match, turn, seat, error));
      return undefined;
    }
  }

  finish(match: Match, turn: Turn, ending: FinalScores): void {
    this.#release((seated) => seated.finish(match, turn, ending));
  }

  async close(): Promise<void> {
    this.#release((seated) => seated.stop());
    await this.#leaving;
  }

  #release(how: (seated: SeatedProgram) => Promise<void>): void {
    this.#leaving = Promise.all([this.#leaving, ...[...this.#seated.values()].map(how)]);
    this.#seated.clear();
  }
}
