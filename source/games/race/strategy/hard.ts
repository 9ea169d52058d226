import { pick, type Random } from '../../../engine/chance.ts';
import { type Advice, applyLegal } from '../../../engine/game.ts';
import { chanceOfWinning, type Playout, search } from '../../search.ts';
import type { Card } from '../course.ts';
import { type Move, type Race, type RaceView, rules } from '../rules.ts';
import { standingOf } from './judge.ts';
import { normal, ranked } from './normal.ts';

const TURNS: number = 8000;
const TRUST: number = 0.002;
const MOVES_TRIED: number = 6;
const HORIZON: number = 60;

function playOut(start: Race, move: Move, draw: (index: number) => Card): Playout {
  let { state } = applyLegal(rules, start, move);
  for (;;) {
    const next = rules.next(state);
    const turns = state.turn - start.turn;
    if (next.kind === 'result') return { value: next.winners.includes(start.seat) ? 1 : 0, turns };
    if (turns >= HORIZON) {
      const [a, b] = state.cars.map((car) => standingOf(car, state.course));
      return { value: chanceOfWinning((start.seat === 0 ? a - b : b - a) / 300), turns };
    }
    const step =
      next.kind === 'chance' ? draw(turns) : normal(rules.view(state, next.seat), next.moves as Move[]).move;
    state = applyLegal(rules, state, step).state;
  }
}

export function hard(view: RaceView, moves: readonly Move[], random: Random): Advice<Move> {
  const imagine = (): ((move: Move) => Playout) => {
    const world = rules.imagine(view, random);
    const draws: Card[] = [];
    return (move) => playOut(world, move, (index) => (draws[index] ??= pick(view.course.odds, random())));
  };
  return search({
    candidates: ranked(view, moves).slice(0, MOVES_TRIED),
    imagine,
    turns: TURNS,
    trust: TRUST,
  });
}
