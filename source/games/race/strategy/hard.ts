import { pick, type Random } from '../../../engine/chance.ts';
import { type Advice, applyLegal } from '../../../engine/game.ts';
import { chanceOfWinning, type Playout, search } from '../../search.ts';
import type { Card } from '../course.ts';
import { type Move, type Race, type RaceView, rules } from '../rules.ts';
import { type Judge, judgeFor } from './judge.ts';
import { ranked } from './ranking.ts';

const TURNS: number = 24_000;
const STAKES: number = 0.012;
const MOVES_TRIED: number = 5;
/** Imagined races stop after this many turns, and the cars' standings tell who is likely to win. */
const HORIZON: number = 16;
/** The standard deviation of the luck after that, as a share of the goal. */
const LUCK: number = 0.25;

function prospects({ cars, course }: Race, seat: number, judge: Judge): number {
  const lead = judge.standing(cars[seat]) - judge.standing(cars[1 - seat]);
  return chanceOfWinning(lead / (LUCK * course.goal));
}

/** Makes a move in an imagined world, and plays on with the best-ranked move for both seats. */
function playOut(world: Race, move: Move, draws: readonly Card[], judge: Judge): Playout {
  let { state } = applyLegal(rules, world, move);
  for (;;) {
    const next = rules.next(state);
    const turns = state.turn - world.turn;
    if (next.kind === 'result') return { chance: next.winners.includes(world.seat) ? 1 : 0, turns };
    if (turns === HORIZON) return { chance: prospects(state, world.seat, judge), turns };
    const step =
      next.kind === 'chance'
        ? draws[turns]
        : ranked(rules.view(state, next.seat), next.moves as Move[], judge)[0];
    state = applyLegal(rules, state, step).state;
  }
}

export function hard(view: RaceView, moves: readonly Move[], random: Random): Advice<Move> {
  const judge = judgeFor(view.course);
  const [best, ...others] = ranked(view, moves, judge).slice(0, MOVES_TRIED);
  const imagine = (): ((move: Move) => Playout) => {
    const world = rules.imagine(view, random);
    const draws = Array.from({ length: HORIZON }, () => pick(view.course.odds, random()));
    return (move) => playOut(world, move, draws, judge);
  };
  const favourite = { move: best, reason: 'no other move did better in imagined games' };
  return search({ favourite, others, imagine, turns: TURNS, stakes: STAKES });
}
