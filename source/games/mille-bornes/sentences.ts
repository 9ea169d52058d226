import type { Viewer } from '../../engine/game.ts';
import { listed } from '../../engine/text.ts';
import { cardName, type Hazard, isDistance, isHazard, isSafety, type Remedy } from './cards.ts';
import { LONG_TRIP, SHORT_TRIP } from './rules.ts';
import { POINTS, totalsAfter, winnerOf } from './score.ts';
import { isRolling, type Side } from './side.ts';
import { type MilleView, type Moved, sideOf, sidesFor } from './state.ts';

/** What somebody does, as it follows "You", and as it follows a name. */
type Phrase = readonly [you: string, other: string];

function phrase(verb: string, rest: string): Phrase {
  return [`${verb} ${rest}`, `${verb}s ${rest}`];
}

function both(first: Phrase, second: Phrase): Phrase {
  return [`${first[0]} and ${second[0]}`, `${first[1]} and ${second[1]}`];
}

const ATTACKS: Readonly<Record<Hazard, (victim: string) => Phrase>> = {
  Stop: (victim) => phrase('bring', `${victim} to a Stop`),
  'Speed Limit': (victim) => phrase('give', `${victim} a Speed Limit`),
  'Out of Gas': (victim) => phrase('run', `${victim} Out of Gas`),
  'Flat Tire': (victim) => phrase('give', `${victim} a Flat Tire`),
  Accident: (victim) => phrase('send', `${victim} into an Accident`),
};

const CURES: Readonly<Record<Remedy, Phrase>> = {
  Roll: phrase('play', 'Roll'),
  'End of Limit': phrase('play', 'End of Limit'),
  Gasoline: phrase('fill', 'up with Gasoline'),
  'Spare Tire': phrase('put', 'on a Spare Tire'),
  Repairs: phrase('make', 'Repairs'),
};

function afterCure(card: Remedy, side: Side): Phrase {
  if (card === 'End of Limit') return phrase('lose', 'the speed limit');
  return isRolling(side) ? phrase('set', 'off') : phrase('need', 'a Roll');
}

/** "you and Cy", or "Ann and Cy". */
function sideName(side: number, names: readonly string[], viewer: Viewer): string {
  const sides = sidesFor(names.length);
  const others = names.filter((_, seat) => seat % sides === side && seat !== viewer);
  return listed(viewer !== null && viewer % sides === side ? ['you', ...others] : others, 'and');
}

function phraseOf({ action, card, target, side }: Moved, names: readonly string[], viewer: Viewer): Phrase {
  if (action === 'extend') return phrase('extend', `the trip to ${LONG_TRIP} miles`);
  if (!card) return phrase('end', `the hand at ${SHORT_TRIP} miles`);
  if (action === 'discard') return phrase('discard', cardName(card));
  if (action === 'coup') return both(phrase('answer', `with ${card}`), phrase('take', 'the turn'));
  if (isHazard(card)) return ATTACKS[card](sideName(target as number, names, viewer));
  if (isDistance(card)) return phrase('drive', cardName(card));
  if (isSafety(card)) return both(phrase('play', card), phrase('get', 'another turn'));
  return both(CURES[card], afterCure(card, side));
}

/** A move as one sentence, which calls the viewer "you". */
export function tell(event: Moved, names: readonly string[], viewer: Viewer = null): string {
  const [you, other] = phraseOf(event, names, viewer);
  const told = event.seat === viewer ? `You ${you}.` : `${names[event.seat]} ${other}.`;
  return event.action === 'coup' ? `Coup fourre! ${told}` : told;
}

/** The question, with what is at stake. The bonus is all that the side scores for having finished. */
export function extensionQuestion(view: MilleView): string {
  const own = sideOf(view, view.seat);
  const now = totalsAfter(view, view.deckSize);
  const bonus = now[own] - totalsAfter({ ...view, trip: LONG_TRIP }, view.deckSize)[own];
  const winner = winnerOf(view, now);
  const stakes = `Get there for ${POINTS.extension} more; fail, and you lose your ${bonus} bonus and each rival gets ${POINTS.extension}.`;
  const ending = winner < 0 ? '' : ` Stopping now ${winner === own ? 'wins' : 'loses'} the game.`;
  return `Extend the trip to ${LONG_TRIP}? ${stakes}${ending}`;
}
