import type { Random } from '../../../engine/chance.ts';
import { type Advice, applyLegal } from '../../../engine/game.ts';
import { chanceOfWinning, type Playout, search } from '../../search.ts';
import type { Card } from '../cards.ts';
import { notation } from '../notation.ts';
import { rules } from '../rules.ts';
import { WINNING_TOTAL, winnerOf } from '../score.ts';
import { type Mille, type MilleView, type Move, sideOf } from '../state.ts';
import { sparesOf } from './discards.ts';
import { normal } from './normal.ts';

const TURNS: number = 20000;
const TRUST: number = 0.002;
const DISCARDS_TRIED: number = 3;
const POINTS_A_HAND: number = 1100;
const LUCK_A_HAND: number = 1100;

function prospects({ totals, stage }: Mille, side: number): number {
  if (stage === 'over') return winnerOf(totals) === side ? 1 : 0;
  const lead = totals[side] - Math.max(...totals.toSpliced(side, 1));
  const handsLeft = 0.5 + Math.max(0, WINNING_TOTAL - Math.max(...totals)) / POINTS_A_HAND;
  return chanceOfWinning(lead / (LUCK_A_HAND * Math.sqrt(handsLeft)));
}

function shuffled(cards: readonly Card[], random: Random): Card[] {
  const left = [...cards];
  return cards.map(() => left.splice(Math.floor(random() * left.length), 1)[0]);
}

function playOut(start: Mille, move: Move, order: readonly Card[]): Playout {
  const side = sideOf(start, start.seat);
  let { state } = applyLegal(rules, start, move);
  let top = 0;
  let bottom = order.length - 1;
  while (state.stage === 'play' || state.stage === 'extension') {
    // We draw from the top and the others from the bottom, so an extra turn does not change everybody's luck.
    const step =
      state.owed.length > 0
        ? order[sideOf(state, state.owed[0]) === side ? top++ : bottom--]
        : normal(rules.view(state, state.seat)).move;
    state = applyLegal(rules, state, step).state;
  }
  return { value: prospects(state, side), turns: 3 + state.turn - start.turn };
}

function candidatesOf(view: MilleView, moves: readonly Move[]): Advice<Move>[] {
  const first = normal(view);
  const plays = moves.filter((move) => move.action !== 'discard').map((move) => ({ move, reason: '' }));
  const spares = view.stage === 'play' ? sparesOf(view) : [];
  const discards = spares.slice(0, spares[0]?.worth === 0 ? 1 : DISCARDS_TRIED);
  return [
    first,
    ...[...plays, ...discards].filter(({ move }) => notation.write(move) !== notation.write(first.move)),
  ];
}

export function hard(view: MilleView, moves: readonly Move[], random: Random): Advice<Move> {
  const imagine = (): ((move: Move) => Playout) => {
    const world = rules.imagine(view, random);
    const order = shuffled(world.deck, random);
    return (move) => playOut(world, move, order);
  };
  return search({ candidates: candidatesOf(view, moves), imagine, turns: TURNS, trust: TRUST });
}
