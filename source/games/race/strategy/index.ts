import { pick, type Random } from '../../../engine/chance.ts';
import { type Advice, applyLegal, type Level, type Strategy } from '../../../engine/game.ts';
import { chanceOfWinning, type Playout, search } from '../../search.ts';
import { applyCard, type Car, rangeOf } from '../car.ts';
import type { Card } from '../course.ts';
import { type Move, ownerOf, type Race, type RaceKinds, type RaceView, rules, whyNot } from '../rules.ts';
import { copiesOf, type Evaluator, evaluatorFor, ranked, VICTORY } from './evaluator.ts';

/** The baseline that the other levels are measured against: keep it exactly so. */
function easy(view: RaceView, _moves: readonly Move[], random: Random): Advice<Move> {
  const playable = view.hand.filter((card) => !whyNot(view, view.seat, card));
  const card = pick({ outcomes: playable.length > 0 ? playable : view.hand }, random());
  return playable.length > 0
    ? { move: { action: 'play', card }, reason: 'it can be played' }
    : { move: { action: 'discard', card }, reason: 'nothing can be played' };
}

type Aim = readonly [target: Card['target'], reason: string, isMet: (before: Car, after: Car) => boolean];

/** The most urgent first. They speak of effects and not of cards, because a deck file can invent cards. */
const AIMS: readonly Aim[] = [
  ['self', 'it takes you nearer the finish', (before, after) => after.miles > before.miles],
  ['self', 'you need forward gear to get anywhere', (before, after) => after.gear !== before.gear],
  ['opponent', 'it sets your opponent back', (before, after) => after.miles < before.miles],
  ['opponent', 'it stops your opponent', (before, after) => after.gear !== before.gear],
  ['opponent', 'your opponent will run dry sooner', (before, after) => rangeOf(after) < rangeOf(before)],
  ['self', 'it makes your gas go further', (before, after) => after.mpg > before.mpg],
  ['self', 'you can use the gas', (before, after) => after.gas > before.gas],
];

interface Play {
  readonly move: Move;
  readonly before: Car;
  readonly after: Car;
  readonly gain: number;
}

/** The plays that do us good, the greatest gain first. */
function helpfulPlays(view: RaceView, moves: readonly Move[], evaluator: Evaluator): Play[] {
  return moves
    .filter((move) => move.action === 'play')
    .map((move): Play => {
      const before = view.cars[ownerOf(move.card, view.seat)];
      const after = applyCard(before, move.card, view.course);
      return { move, before, after, gain: evaluator.gain(move.card, before) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
}

function whySpare(view: RaceView, move: Move, evaluator: Evaluator): string {
  if (copiesOf(view, move) > 1) return 'you hold another';
  return evaluator.potential(move.card) > 0
    ? 'even at its best it gains you the fewest miles'
    : 'it does nothing to get you to the finish first';
}

function normal(view: RaceView, moves: readonly Move[]): Advice<Move> {
  const evaluator = evaluatorFor(view.course);
  const plays = helpfulPlays(view, moves, evaluator);
  if (plays[0]?.gain === VICTORY) return { move: plays[0].move, reason: 'it wins the race' };
  for (const [target, reason, isMet] of AIMS) {
    const play = plays.find(({ move, before, after }) => move.card.target === target && isMet(before, after));
    if (play) return { move: play.move, reason };
  }
  const [move] = ranked(view, moves, evaluator);
  const isHelpful = plays.some((play) => play.move === move);
  return { move, reason: isHelpful ? 'it will pay off later in the race' : whySpare(view, move, evaluator) };
}

const TURNS: number = 24_000;
const STAKES: number = 0.012;
const MOVES_TRIED: number = 5;
/** Imagined races stop after this many turns, and the cars' values tell who is likely to win. */
const HORIZON: number = 16;
/** The standard deviation of the luck after that, as a share of the goal. */
const LUCK: number = 0.25;

export function winChance(race: Race, seat: number, evaluator: Evaluator): number {
  const { cars, course } = race;
  const next = rules.next(race);
  if (next.kind === 'result') return next.winners.includes(seat) ? 1 : 0;
  const lead = evaluator.value(cars[seat]) - evaluator.value(cars[1 - seat]);
  return chanceOfWinning(lead / (LUCK * course.goal));
}

/** Plays on with the best-ranked move for both seats, to the end of the race or to a turn. */
export function playOn(from: Race, until: number, draw: (turn: number) => Card, evaluator: Evaluator): Race {
  let state = from;
  for (;;) {
    const next = rules.next(state);
    if (next.kind === 'result' || state.turn === until) return state;
    const step =
      next.kind === 'chance'
        ? draw(state.turn)
        : ranked(rules.view(state, next.seat), next.moves as Move[], evaluator)[0];
    state = applyLegal(rules, state, step).state;
  }
}

/** Makes a move in an imagined world, and plays on. */
function playOut(world: Race, move: Move, draws: readonly Card[], evaluator: Evaluator): Playout {
  const draw = (turn: number): Card => draws[turn - world.turn];
  const state = playOn(applyLegal(rules, world, move).state, world.turn + HORIZON, draw, evaluator);
  return { chance: winChance(state, world.seat, evaluator), turns: state.turn - world.turn };
}

function hard(view: RaceView, moves: readonly Move[], random: Random): Advice<Move> {
  const evaluator = evaluatorFor(view.course);
  const [best, ...others] = ranked(view, moves, evaluator).slice(0, MOVES_TRIED);
  const imagine = (): ((move: Move) => Playout) => {
    const world = rules.imagine(view, random);
    const draws = Array.from({ length: HORIZON }, () => pick(view.course.odds, random()));
    return (move) => playOut(world, move, draws, evaluator);
  };
  const favourite = { move: best, reason: 'no other move did better in imagined games' };
  return search({ favourite, others, imagine, turns: TURNS, stakes: STAKES });
}

export const strategies: Record<Level, Strategy<RaceKinds>> = {
  easy: { choose: easy },
  normal: { choose: normal },
  hard: { choose: hard },
};
