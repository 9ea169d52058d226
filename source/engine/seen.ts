import type { CardCount, CardGroup, Viewer } from './game.ts';
import { sum } from './lists.ts';
import type { Match, Turn } from './match.ts';

type Counted = Pick<CardCount, 'gone' | 'held' | 'copies'>;

export function cardsSeenAt({ game }: Match, turn: Turn, viewer: Viewer): readonly CardGroup[] {
  return game.cardsSeen?.(game.rules.view(turn.state, viewer)) ?? [];
}

/** "2 of 3" */
export function shareSeen({ gone, held, copies }: Counted): string {
  return `${gone + held} of ${copies}`;
}

export function totalSeen(cards: readonly CardCount[]): Counted {
  const total = (part: keyof Counted): number => sum(cards.map((card) => card[part]));
  return { gone: total('gone'), held: total('held'), copies: total('copies') };
}

export function seenSummary(groups: readonly CardGroup[]): string {
  const all = totalSeen(groups.flatMap(({ cards }) => cards));
  return `${shareSeen(all)} cards seen since the deal${all.held > 0 ? ', yours included' : ''}`;
}
