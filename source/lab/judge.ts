import { childSeed, privateStream } from '../engine/chance.ts';
import { applyLegal, type Game, type Outlook, shareOf } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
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
export interface Chosen {
  readonly side: number;
  readonly view: unknown;
  readonly moves: readonly unknown[];
  readonly made: unknown;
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

/** Turns to imagine for a position and for a choice. Counting them, and not seconds, gives the same figures on every machine. */
const TURNS_A_POSITION: number = 5000;
const TURNS_A_CHOICE: number = 10_000;
const MOST_WORLDS: number = 400;
/** Fewer would give a margin that cannot be trusted. */
const FEWEST_WORLDS: number = 30;
/** A smaller loss is not worth a player's thought, however sure it is. */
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

/** `hard` names the best move, and fresh deals measure it: those that chose it would flatter it. */
function verdictOn(game: Game, { side, view, moves, made }: Chosen, turn: number, effort: number): Verdict {
  const { rules, notation, strategies } = game;
  const sound = { loss: 0, margin: 0, best: made, mistake: false };
  if (moves.length === 1 || !strategies) return sound;
  const random = privateStream(turn);
  const best = strategies.hard.choose(view, moves, random).move;
  if (notation.write(best) === notation.write(made)) return sound;
  const { playOut, guesser } = outlookOf(game);
  const guess = guesser?.(view, random) ?? ((): unknown => rules.imagine(view, random));
  const gains: number[] = [];
  let spent = 0;
  while (gains.length < FEWEST_WORLDS || (spent < TURNS_A_CHOICE * effort && gains.length < MOST_WORLDS)) {
    const world = guess();
    const future = childSeed(turn, MOST_WORLDS + gains.length);
    const [better, actual] = [best, made].map((move) =>
      playOut(applyLegal(rules, world, move).state, privateStream(future)),
    );
    gains.push(better.chances[side] - actual.chances[side]);
    spent += better.turns + actual.turns;
  }
  const { mean: loss, margin } = meanAndMargin(gains);
  if (loss <= 0) return { ...sound, margin };
  return { loss, margin, best, mistake: loss > margin && loss >= LEAST_MISTAKE };
}

/** Each position is judged alone, so any thread can take any of them. */
export function judge({ game: id, sides, positions, effort }: Positions): Judgement[] {
  const game = gameNamed(id);
  return positions.map((position) => ({
    chances: chancesAt(game, position.state, sides, effort),
    ...(position.choice && verdictOn(game, position.choice, position.turn, effort)),
  }));
}
