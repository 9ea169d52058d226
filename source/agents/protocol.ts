import type { Change, Game, Kinds, PublicFormat, Result, Seat } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import type { Agent } from './agent.ts';
import type { Program } from './program.ts';

const PROTOCOL: number = 1;

/** A seat at one game. It holds no seed, so none can be passed on. */
export interface SeatAtGame {
  readonly game: Game;
  readonly options: unknown;
  readonly names: readonly string[];
  readonly seat: Seat;
}

export type FinalScores = Pick<Result, 'winners' | 'scores'>;

export function scoresAt(game: Game, state: unknown, seats: number): readonly number[] {
  return game.standing?.(game.rules.view(state, null)).figures ?? range(game.sides(seats)).map(() => 0);
}

/** Every other side wins. The scores stay as they are. */
export function endingByForfeit(game: Game, state: unknown, seats: number, seat: Seat): FinalScores {
  const sides = range(game.sides(seats));
  return {
    winners: sides.filter((side) => side !== seat % sides.length),
    scores: scoresAt(game, state, seats),
  };
}

/** An agent that follows one game from its start. */
export interface Follower extends Agent {
  /** It is given the whole change, and passes on only what its seat may see. */
  observe?(change: Change<Kinds>): void;
  finish?(ending: FinalScores): void;
}

function formatOf({ publicFormat, notation }: Game): PublicFormat<Kinds> {
  return (
    publicFormat ?? { options: Object, view: Object, move: (move) => ({ action: notation.write(move) }) }
  );
}

/** Begins a game with a program. */
export function seatProgram(
  program: Program,
  { game, options, names, seat }: SeatAtGame,
): Required<Follower> {
  const format = formatOf(game);
  program.tell({
    type: 'start',
    protocol: PROTOCOL,
    game: game.id,
    seat,
    players: names,
    options: format.options(options),
  });
  return {
    observe: ({ state, events }) => {
      const seen = events.map((event) => game.rules.reveal(event, seat));
      for (const message of game.words.report({ state, events: seen })) program.tell(message);
    },
    choose: async ({ view, moves }) => {
      const offered = moves.map((move) => format.move(move, seat));
      const choice = { type: 'choice', seat, view: format.view(view), moves: offered };
      const number = await program.ask(choice, moves.length);
      return { move: moves[number - 1], reason: 'the program chose it' };
    },
    finish: ({ winners, scores }) => {
      program.tell({ type: 'end', winners, scores });
      program.flush();
    },
  };
}

/** Players who only discard would never finish, and would hold up every game after theirs. */
export const MOST_IDLE_CHOICES: number = 1000;

/** Takes the scores before each choice, and says whether they have stayed the same for too long. */
export function stalemateWatch(): (scores: readonly number[]) => boolean {
  let last: readonly number[] = [];
  let idle = 0;
  return (scores) => {
    idle = scores.every((score, side) => score === last[side]) ? idle + 1 : 0;
    last = scores;
    return idle >= MOST_IDLE_CHOICES;
  };
}
