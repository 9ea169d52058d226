import { strategyOf } from '../agents/levels.ts';
import { childSeed, privateStream } from '../engine/chance.ts';
import {
  type Advice,
  applyLegal,
  type Choice,
  type Game,
  type Outlook,
  type Prospect,
  shareOf,
} from '../engine/game.ts';
import { range, sum } from '../engine/lists.ts';
import type { Match, Turn } from '../engine/match.ts';
import { gameNamed } from '../games/index.ts';
import { meanAndMargin } from './statistics.ts';

/** A point in a game, with nothing hidden. */
export interface Position {
  /** The number of the turn that led to it, which seeds the deals imagined for its choice. */
  readonly turn: number;
  readonly state: unknown;
  /** The choice that led to it, if that is to be judged. */
  readonly choice?: Chosen;
}

/** It holds the chooser's view and not the state, so hindsight cannot enter the verdict. */
export interface ViewedChoice {
  readonly side: number;
  readonly view: unknown;
  readonly moves: readonly unknown[];
}

export interface Chosen extends ViewedChoice {
  readonly made: unknown;
}

/** A choice that is yet to be made. */
export interface OpenChoice {
  readonly game: string;
  /** The number that its turn will have. */
  readonly turn: number;
  readonly choice: ViewedChoice;
}

export interface Positions {
  readonly game: string;
  readonly sides: number;
  readonly positions: readonly Position[];
  /** The share of the usual work to spend on each. */
  readonly effort: number;
}

export interface Verdict {
  /** The chance after the best move, less the chance after the move made. */
  readonly loss: number;
  /** Half the 95% interval of the loss. */
  readonly margin: number;
  readonly best: unknown;
  readonly mistake: boolean;
}

export interface Judgement extends Partial<Verdict> {
  /** By side. */
  readonly chances: readonly number[];
}

export interface Figures extends Pick<Verdict, 'loss' | 'margin'> {
  /** The chooser's, after the move. */
  readonly chance: number;
}

export interface Ranking {
  /** The best first. `close` marks any other that would be no mistake. */
  readonly moves: readonly { readonly move: unknown; readonly close: boolean; readonly figures?: Figures }[];
  /** The computer's own, for the best. */
  readonly reason: string;
}

/** Turns to imagine for a position and for a choice. Counting them, and not seconds, gives the same figures on every machine. */
const TURNS_A_POSITION: number = 5000;
const TURNS_A_CHOICE: number = 10_000;
/** For the best move's own chance, in which no luck cancels out as it does in a loss. */
const TURNS_A_HINT: number = 25_000;
const MOST_WORLDS: number = 400;
/** Fewer would give a margin that cannot be trusted. */
const FEWEST_WORLDS: number = 30;
/** A loss must pass its margin by this. Among a hand's many choices, some would just pass it by chance. */
const LEAST_MISTAKE: number = 0.01;

function outlookOf({ id, analysis }: Game): Outlook {
  if (!analysis?.outlook) throw new Error(`${id} has no way to judge a position`);
  return analysis.outlook;
}

function chancesAt(game: Game, state: unknown, sides: number, effort: number): readonly number[] {
  const next = game.rules.next(state);
  if (next.kind === 'result') return range(sides).map((side) => shareOf(next, side));
  const exact = game.analysis?.exact?.(game.rules.view(state, null));
  if (exact) return exact.wins;
  const totals = range(sides).map(() => 0);
  let worlds = 0;
  for (let spent = 0; spent < TURNS_A_POSITION * effort && worlds < MOST_WORLDS; worlds++) {
    // Every turn meets the same worlds, so a step in the graph is less often noise.
    const { chances, turns } = outlookOf(game).playOut(state, privateStream(worlds));
    for (const side of totals.keys()) totals[side] += chances[side];
    spent += turns;
  }
  return totals.map((total) => total / worlds);
}

export function viewedChoice(
  { game, players }: Match,
  { state }: Turn,
  { seat, moves }: Choice<unknown>,
): ViewedChoice {
  return { side: seat % game.sides(players.length), view: game.rules.view(state, seat), moves };
}

/** The best move of a choice, and the means to measure others against it. */
interface Trial {
  readonly advice: Advice<unknown>;
  /** What comes of the best move in the deal of this number. */
  bestIn(world: number): Prospect;
  verdictOn(move: unknown, effort: number): Verdict;
}

/**
 * `hard` names the best move, and fresh deals measure it: those that chose it would flatter it.
 * Every move meets the same deals, in a hint and in the review, so the two agree.
 */
function trialOf(game: Game, { side, view, moves }: ViewedChoice, turn: number): Trial {
  const { rules, notation } = game;
  const random = privateStream(turn);
  const advice = strategyOf(game, 'hard').choose(view, moves, random);
  const best = advice.move;
  const { playOut, guesser } = outlookOf(game);
  const guess = guesser?.(view, random) ?? ((): unknown => rules.imagine(view, random));
  const worlds: unknown[] = [];
  const prospects: Prospect[] = [];

  function after(move: unknown, world: number): Prospect {
    while (worlds.length <= world) worlds.push(guess());
    const future = privateStream(childSeed(turn, MOST_WORLDS + world));
    return playOut(applyLegal(rules, worlds[world], move).state, future);
  }

  function bestIn(world: number): Prospect {
    prospects[world] ??= after(best, world);
    return prospects[world];
  }

  function verdictOn(move: unknown, effort: number): Verdict {
    if (notation.write(move) === notation.write(best)) return sound(move);
    const gains: number[] = [];
    let spent = 0;
    while (gains.length < FEWEST_WORLDS || (spent < TURNS_A_CHOICE * effort && gains.length < MOST_WORLDS)) {
      const [better, actual] = [bestIn(gains.length), after(move, gains.length)];
      gains.push(better.chances[side] - actual.chances[side]);
      spent += better.turns + actual.turns;
    }
    const { mean: loss, margin } = meanAndMargin(gains);
    if (loss <= 0) return { ...sound(move), margin };
    const mistake = loss - margin >= LEAST_MISTAKE;
    // A hasty look must not condemn a move that a hint found too close to call.
    return mistake && effort < 1 ? verdictOn(move, 1) : { loss, margin, best, mistake };
  }

  return { advice, bestIn, verdictOn };
}

function sound(move: unknown): Verdict {
  return { loss: 0, margin: 0, best: move, mistake: false };
}

function verdictOn(game: Game, choice: Chosen, turn: number, effort: number): Verdict {
  if (choice.moves.length === 1 || !game.strategies) return sound(choice.made);
  return trialOf(game, choice, turn).verdictOn(choice.made, effort);
}

/** Every move, with the verdict that the review would give it. */
export function rank({ game: id, turn, choice }: OpenChoice): Ranking {
  const game = gameNamed(id);
  const { write } = game.notation;
  const { advice, bestIn, verdictOn } = trialOf(game, choice, turn);
  const others = choice.moves
    .filter((move) => write(move) !== write(advice.move))
    .map((move) => ({ move, ...verdictOn(move, 1) }))
    .sort((a, b) => a.loss - b.loss || a.margin - b.margin);
  const chances: number[] = [];
  for (let spent = 0; spent < TURNS_A_HINT && chances.length < MOST_WORLDS; ) {
    const prospect = bestIn(chances.length);
    chances.push(prospect.chances[choice.side]);
    spent += prospect.turns;
  }
  const chance = sum(chances) / chances.length;
  return {
    moves: [{ move: advice.move, ...sound(advice.move) }, ...others].map(
      ({ move, loss, margin, mistake }, place) => ({
        move,
        close: place > 0 && !mistake,
        figures: { chance: Math.max(0, chance - loss), loss, margin },
      }),
    ),
    reason: advice.reason,
  };
}

/** Each position is judged alone, so any thread can take any of them. */
export function judge({ game: id, sides, positions, effort }: Positions): Judgement[] {
  const game = gameNamed(id);
  return positions.map((position) => ({
    chances: chancesAt(game, position.state, sides, effort),
    ...(position.choice && verdictOn(game, position.choice, position.turn, effort)),
  }));
}
