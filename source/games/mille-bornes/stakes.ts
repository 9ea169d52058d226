import { totalOf } from '../sheet.ts';
import { LONG_TRIP } from './rules.ts';
import { POINTS, sheetOf, winnerOf } from './score.ts';
import { type MilleView, sideOf } from './state.ts';

/** The question, with what is at stake. The bonus is all that the side scores for having finished. */
export function extensionQuestion(view: MilleView): string {
  const own = sideOf(view, view.seat);
  const now = totalOf(sheetOf(view, view.deckSize));
  const bonus = now[own] - totalOf(sheetOf({ ...view, trip: LONG_TRIP }, view.deckSize))[own];
  const winner = winnerOf(view.totals.map((total, side) => total + now[side]));
  const stakes = `Get there for ${POINTS.extension} more; fail, and you lose your ${bonus} bonus and each rival gets ${POINTS.extension}.`;
  const ending = winner < 0 ? '' : ` Stopping now ${winner === own ? 'wins' : 'loses'} the game.`;
  return `Extend the trip to ${LONG_TRIP}? ${stakes}${ending}`;
}
