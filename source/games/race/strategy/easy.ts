import { pick, type Random } from '../../../engine/chance.ts';
import type { Advice } from '../../../engine/game.ts';
import { type Move, type RaceView, whyNot } from '../rules.ts';

/** The baseline that the other levels are measured against: keep it exactly so. */
export function easy(view: RaceView, _moves: readonly Move[], random: Random): Advice<Move> {
  const playable = view.hand.filter((card) => !whyNot(view, view.seat, card));
  if (playable.length > 0) {
    return {
      move: { action: 'play', card: pick({ outcomes: playable }, random()) },
      reason: 'it can be played',
    };
  }
  return {
    move: { action: 'discard', card: pick({ outcomes: view.hand }, random()) },
    reason: 'nothing can be played',
  };
}
