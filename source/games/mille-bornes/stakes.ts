import { totalOf } from '../sheet.ts';
import { LONG_TRIP } from './rules.ts';
import { EXTENSION_POINTS, sheetOf, winnerOf } from './score.ts';
import { type MilleView, sideOf } from './state.ts';

/** The extension question with its stakes, the fullest wording first. The last fits the narrowest screen. */
export function extensionQuestions(view: MilleView): string[] {
  const own = sideOf(view, view.seat);
  const now = totalOf(sheetOf(view, view.deckSize));
  const bonus = now[own] - totalOf(sheetOf({ ...view, trip: LONG_TRIP }, view.deckSize))[own];
  const winner = winnerOf(view.totals.map((total, side) => total + now[side]));
  const ask = `Extend the trip to ${LONG_TRIP}?`;
  const stakes = `Get there for ${EXTENSION_POINTS} more; fail, and you lose your ${bonus} bonus and each rival gets ${EXTENSION_POINTS}.`;
  if (winner >= 0) {
    const ending = `Stopping now ${winner === own ? 'wins' : 'loses'} the game.`;
    return [`${ask} ${ending} ${stakes}`, `${ask} ${ending}`];
  }
  return [
    `${ask} ${stakes}`,
    `${ask} Get there for ${EXTENSION_POINTS} more, or lose your ${bonus} bonus.`,
    `${ask} Win ${EXTENSION_POINTS}, or lose your ${bonus} bonus.`,
  ];
}
