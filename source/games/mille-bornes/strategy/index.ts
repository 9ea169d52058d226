import { pick, type Random } from '../../../engine/chance.ts';
import type { Advice, Level, Strategy } from '../../../engine/game.ts';
import { type Card, HAZARDS, SAFETIES } from '../cards.ts';
import type { MilleKinds, MilleView, Move } from '../state.ts';
import { hard } from './hard.ts';
import { normal } from './normal.ts';
import { ALL_HAZARDS, LONGEST_FIRST } from './position.ts';

/** The baseline that the other levels are measured against: keep it exactly so. */
const PREFERENCE: readonly Card[] = [
  ...SAFETIES,
  ...ALL_HAZARDS.map((hazard) => HAZARDS[hazard].remedy),
  ...LONGEST_FIRST,
  ...ALL_HAZARDS,
];

function easy(view: MilleView, moves: readonly Move[], random: Random): Advice<Move> {
  if (view.stage === 'extension') return { move: { action: 'finish' }, reason: 'it ends the hand' };
  const milesOf = (target?: number): number => (target === undefined ? 0 : view.sides[target].miles);
  const [first] = moves
    .filter((move) => move.action === 'play')
    .sort(
      (a, b) =>
        PREFERENCE.indexOf(a.card) - PREFERENCE.indexOf(b.card) || milesOf(b.target) - milesOf(a.target),
    );
  if (first) return { move: first, reason: 'it can be played' };
  const card = pick({ outcomes: view.hand }, random());
  return { move: { action: 'discard', card }, reason: 'nothing can be played' };
}

export const strategies: Record<Level, Strategy<MilleKinds>> = {
  easy: { choose: easy },
  normal: { choose: normal },
  hard: { choose: hard },
};
