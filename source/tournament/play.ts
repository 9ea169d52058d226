import type { Agent } from '../agents/agent.ts';
import { type Entrant, levelEntrant, playContest } from '../agents/entrant.ts';
import { type Adviser, advise, levelAt } from '../agents/levels.ts';
import { childSeed } from '../engine/chance.ts';
import { type Game, isRefusal, type Level, type Seat } from '../engine/game.ts';
import { endingAt, jump, type Match, nextAfter, opening, outcomeOf, takeTurn } from '../engine/match.ts';
import { withOption } from '../engine/options.ts';
import { openSession, type Session } from '../engine/session.ts';
import { gameNamed } from '../games/index.ts';

/** What is the same for all of a tournament's games. It is plain data, so another thread can play one. */
export interface Terms {
  readonly game: string;
  readonly options: unknown;
  readonly seed: number;
}

export interface ForfeitNote {
  readonly seat: Seat;
  readonly cause: string;
  readonly late: boolean;
  /** Its last lines of standard error. */
  readonly errors: readonly string[];
}

export interface GameReport {
  readonly winners: readonly Seat[];
  /** The seats that made a legal move. */
  readonly moved: readonly Seat[];
  /** Each choice, as its place among the legal moves. With the deal, it is all that a replay needs. */
  readonly choices: Uint16Array;
  readonly forfeit?: ForfeitNote;
}

export interface LevelGame {
  readonly terms: Terms;
  readonly deal: number;
  readonly levels: readonly Level[];
}

/** The options with the switch on that gives players a choice, if the game needs one. */
export function withChoices(game: Game, options: unknown): unknown {
  const switched = game.options
    .filter(({ kind }) => kind === 'switch')
    .map((option) => withOption(options, option, true));
  return [options, ...switched].find((each) => game.traits(each).choices) ?? options;
}

export function matchAt({ game, options, seed }: Terms, deal: number, names: readonly string[]): Match {
  const players = names.map((name) => ({ name }));
  return { game: gameNamed(game), options, players, first: 0, seed: childSeed(seed, deal), script: [] };
}

function placeOf({ notation }: Game, move: unknown, moves: readonly unknown[]): number {
  const place = moves.indexOf(move);
  return place >= 0 ? place : moves.map(notation.write).indexOf(notation.write(move));
}

/** A level has the random numbers that it would have at a table, so that one command can repeat the game. */
function entrantAt(match: Match, seat: Seat, player: Level | Entrant, adviser: Adviser): Entrant {
  if (typeof player !== 'string') return player;
  return {
    ...levelEntrant(player),
    name: match.players[seat].name,
    sit: () => levelAt(match, player, adviser),
  };
}

/** The same entrant, which adds each of its choices to a list. */
function recorded(entrant: Entrant, choices: number[]): Entrant {
  const sit: Entrant['sit'] = (seating, random) => {
    const agent = entrant.sit(seating, random);
    const choose: Agent['choose'] = async (request) => {
      const advice = await agent.choose(request);
      choices.push(placeOf(seating.game, advice.move, request.moves));
      return advice;
    };
    return { ...agent, choose };
  };
  return { ...entrant, sit };
}

export async function playGame(
  match: Match,
  players: readonly (Level | Entrant)[],
  adviser: Adviser,
): Promise<GameReport> {
  const { game, options, seed } = match;
  const choices: number[] = [];
  const entrants = players.map((player, seat) => recorded(entrantAt(match, seat, player, adviser), choices));
  const { winners, moved, forfeit } = await playContest({ game, options, seed, entrants });
  return {
    winners,
    moved,
    choices: Uint16Array.from(choices),
    forfeit: forfeit && {
      seat: forfeit.seat,
      cause: forfeit.error.message,
      late: forfeit.error.kind === 'late',
      errors: forfeit.error.stderr,
    },
  };
}

/** It thinks on this thread. */
export const OWN_ADVISER: Adviser = { advise: async (job) => advise(job) };

/** Plays all of a game on this thread. */
export function playLevels({ terms, deal, levels }: LevelGame): Promise<GameReport> {
  return playGame(matchAt(terms, deal, levels), levels, OWN_ADVISER);
}

/** A game to watch from its start. One that was forfeited ends at the choice that was never made. */
export function replayOf(match: Match, choices: Uint16Array): Session {
  let turn = opening(match);
  let used = 0;
  for (let next = nextAfter(match, turn); next.kind !== 'result'; next = nextAfter(match, turn)) {
    const step = next.kind === 'chance' ? outcomeOf(match, next) : next.moves[choices[used++]];
    const taken = step === undefined ? undefined : takeTurn(match, turn, step);
    if (!taken || isRefusal(taken)) break;
    turn = taken;
  }
  return openSession(match, jump(endingAt(turn), 0), true);
}
