import type { Random } from '../../../engine/chance.ts';
import { type Advice, applyLegal, type Seat } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { chanceOfWinning, type Playout, search } from '../../search.ts';
import { type Card, isDistance, isSafety } from '../cards.ts';
import { whyUnplayable } from '../moves.ts';
import { notation } from '../notation.ts';
import { rules } from '../rules.ts';
import { WINNING_TOTAL, winnerOf } from '../score.ts';
import { afterOwn, isRolling, needs } from '../side.ts';
import { type Mille, type MilleView, type Move, sideOf } from '../state.ts';
import { imagine, unseen } from '../view.ts';
import { rankedDiscards } from './discards.ts';
import { normal } from './normal.ts';
import { patient } from './patient.ts';

/** How likely a seat is to hold on to a card, from 0 to 1. What it could use, it would have played. */
function chanceKept(view: MilleView, seat: Seat, card: Card): number {
  if (isDistance(card)) return 0.35;
  if (!isSafety(card)) return whyUnplayable(view, seat, card) ? 0.8 : 0.07;
  const side = view.sides[sideOf(view, seat)];
  const after = afterOwn(side, card);
  return isRolling(after) === isRolling(side) && needs(after) === needs(side) ? 1 : 0.07;
}

/** Makes a source of likely states behind a view. Each has its deck shuffled. */
export function guesser(view: MilleView, random: Random): () => Mille {
  const table = imagine(view, random);
  const hidden = unseen(view);
  const chances = view.handSizes.map(
    (_, seat) => new Map([...new Set(hidden)].map((card) => [card, chanceKept(view, seat, card)])),
  );
  return () => {
    const left = [...hidden];
    const takeAny = (): Card => left.splice(Math.floor(random() * left.length), 1)[0];
    const takeFor = (seat: Seat): Card => {
      for (;;) {
        const card = takeAny();
        if (random() < (chances[seat].get(card) as number)) return card;
        left.push(card);
      }
    };
    const hands = view.handSizes.map((size, seat) =>
      seat === view.viewer ? view.hand : range(size).map(() => takeFor(seat)),
    );
    return { ...table, hands, deck: range(view.deckSize).map(takeAny) };
  };
}

/** Early in a hand, luck drowns the differences between moves, so the search grows as the cards go. */
const FIRST_TURNS: number = 2000;
const TURNS_A_CARD: number = 160;
const STAKES: number = 0.007;
/** Dealing and scoring an imagined hand take about as long as this many turns. */
export const OVERHEAD: number = 4;
/** Discards are worth comparing when their worths lie this close. */
const CLOSE_WORTH: number = 40;
const POINTS_A_HAND: number = 1100;
/** The standard deviation of the difference between two sides' points for a hand. */
const LUCK_A_HAND: number = 1000;

/** A side's chance of winning the game, from the totals after a hand. */
export function winChance(state: Mille, side: number, luck: number = LUCK_A_HAND): number {
  const { totals, stage, handNumber, lastHand } = state;
  if (stage === 'over') return winnerOf(state, totals) === side ? 1 : 0;
  const lead = totals[side] - Math.max(...totals.toSpliced(side, 1));
  const handsLeft =
    lastHand === undefined
      ? 0.5 + Math.max(0, WINNING_TOTAL - Math.max(...totals)) / POINTS_A_HAND
      : Math.max(1, lastHand - handNumber);
  return chanceOfWinning(lead / (luck * Math.sqrt(handsLeft)));
}

/** Plays a hand out from a world whose deck is shuffled. */
export function playHand(world: Mille, own: number, rivals: (view: MilleView) => Advice<Move>): Mille {
  let state = world;
  let top = 0;
  let bottom = world.deck.length - 1;
  while (state.stage === 'play' || state.stage === 'extension') {
    const isOwn = sideOf(state, state.seat) === own;
    // We draw from the top and the others from the bottom, so an extra turn does not change everybody's luck.
    const step =
      state.owed.length > 0
        ? world.deck[isOwn ? top++ : bottom--]
        : (isOwn ? patient : rivals)(rules.view(state, state.seat)).move;
    state = applyLegal(rules, state, step).state;
  }
  return state;
}

/** Makes a move in an imagined world, and plays the hand out. */
function playOut(world: Mille, move: Move): Playout {
  const own = sideOf(world, world.seat);
  const state = playHand(applyLegal(rules, world, move).state, own, normal);
  return { chance: winChance(state, own), turns: OVERHEAD + state.turn - world.turn };
}

/** The best discard; and when discarding is the plan and no card is dead, the next best if it comes close. */
function discardsToTry(view: MilleView, favourite: Move): Move[] {
  const spares = view.stage === 'play' ? rankedDiscards(view) : [];
  const isOpen = favourite.action === 'discard' && spares[0].worth > 0;
  return spares
    .slice(0, isOpen ? 2 : 1)
    .filter(({ worth }) => worth <= spares[0].worth + CLOSE_WORTH)
    .map(({ move }) => move);
}

export function hard(view: MilleView, moves: readonly Move[], random: Random): Advice<Move> {
  const favourite = patient(view);
  const others = [
    ...moves.filter((move) => move.action !== 'discard'),
    ...discardsToTry(view, favourite.move),
  ].filter((move) => notation.write(move) !== notation.write(favourite.move));
  const guess = guesser(view, random);
  const imagine = (): ((move: Move) => Playout) => {
    const world = guess();
    return (move) => playOut(world, move);
  };
  const turns = FIRST_TURNS + TURNS_A_CARD * view.gone.length;
  return search({ favourite, others, imagine, turns, stakes: STAKES });
}
