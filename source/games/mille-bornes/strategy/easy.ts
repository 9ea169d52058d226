import { pick, type Random } from '../../../engine/chance.ts';
import type { Advice } from '../../../engine/game.ts';
import { type Card, HAZARDS, SAFETIES } from '../cards.ts';
import type { MilleView, Move } from '../state.ts';

/** The baseline that the other levels are measured against: keep it exactly so. */
const PREFERENCE: readonly Card[] = [
  ...SAFETIES,
  ...(['Out of Gas', 'Flat Tire', 'Accident', 'Stop', 'Speed Limit'] as const).map(
    (hazard) => HAZARDS[hazard].remedy,
  ),
  ...(['200', '100', '75', '50', '25'] as const),
  ...(['Out of Gas', 'Flat Tire', 'Accident', 'Stop', 'Speed Limit'] as const),
];

export function easy(view: MilleView, moves: readonly Move[], random: Random): Advice<Move> {
  if (view.stage === 'extension') return { move: { action: 'finish' }, reason: 'it ends the hand' };
  const milesOf = (target?: number): number => (target === undefined ? 0 : view.sides[target].miles);
  const [first] = moves
    .filter((move) => move.action === 'play')
    .sort(
      (a, b) =>
        PREFERENCE.indexOf(a.card) - PREFERENCE.indexOf(b.card) || milesOf(b.target) - milesOf(a.target),
    );
  if (first) return { move: first, reason: 'it can be played' };
  return {
    move: { action: 'discard', card: pick({ outcomes: view.hand }, random()) },
    reason: 'nothing can be played',
  };
}
