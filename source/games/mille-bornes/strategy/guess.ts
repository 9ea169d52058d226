import type { Random } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { type Card, isDistance, isSafety } from '../cards.ts';
import { whyUnplayable } from '../moves.ts';
import { afterOwn, isRolling, needs } from '../side.ts';
import { type Mille, type MilleView, sideOf } from '../state.ts';
import { imagine, unseen } from '../view.ts';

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
