import type { Viewer } from '../../engine/game.ts';
import { listed } from '../../engine/text.ts';
import { cardName, type Hazard, isDistance, isHazard, isSafety, type Remedy } from './cards.ts';
import { LONG_TRIP, SHORT_TRIP } from './rules.ts';
import { isRolling, type Side } from './side.ts';
import { type Moved, sidesFor } from './state.ts';

/** What somebody does, as it follows "You", and as it follows a name. */
type Deed = readonly [you: string, other: string];

function deed(verb: string, rest: string): Deed {
  return [`${verb} ${rest}`, `${verb}s ${rest}`];
}

function both(first: Deed, second: Deed): Deed {
  return [`${first[0]} and ${second[0]}`, `${first[1]} and ${second[1]}`];
}

const ATTACKS: Readonly<Record<Hazard, (victim: string) => Deed>> = {
  Stop: (victim) => deed('bring', `${victim} to a Stop`),
  'Speed Limit': (victim) => deed('give', `${victim} a Speed Limit`),
  'Out of Gas': (victim) => deed('run', `${victim} Out of Gas`),
  'Flat Tire': (victim) => deed('give', `${victim} a Flat Tire`),
  Accident: (victim) => deed('send', `${victim} into an Accident`),
};

const CURES: Readonly<Record<Remedy, Deed>> = {
  Roll: deed('play', 'Roll'),
  'End of Limit': deed('play', 'End of Limit'),
  Gasoline: deed('fill', 'up with Gasoline'),
  'Spare Tire': deed('put', 'on a Spare Tire'),
  Repairs: deed('make', 'Repairs'),
};

function afterCure(card: Remedy, side: Side): Deed {
  if (card === 'End of Limit') return deed('lose', 'the speed limit');
  return isRolling(side) ? deed('set', 'off') : deed('need', 'a Roll');
}

/** "you and Cy", or "Ann and Cy". */
function sideName(side: number, names: readonly string[], viewer: Viewer): string {
  const sides = sidesFor(names.length);
  const others = names.filter((_, seat) => seat % sides === side && seat !== viewer);
  return listed(viewer !== null && viewer % sides === side ? ['you', ...others] : others, 'and');
}

function deedOf({ action, card, target, side }: Moved, names: readonly string[], viewer: Viewer): Deed {
  if (action === 'extend') return deed('extend', `the trip to ${LONG_TRIP} miles`);
  if (!card) return deed('end', `the hand at ${SHORT_TRIP} miles`);
  if (action === 'discard') return deed('discard', cardName(card));
  if (action === 'coup') return both(deed('answer', `with ${card}`), deed('take', 'the turn'));
  if (isHazard(card)) return ATTACKS[card](sideName(target as number, names, viewer));
  if (isDistance(card)) return deed('drive', cardName(card));
  if (isSafety(card)) return both(deed('play', card), deed('get', 'another turn'));
  return both(CURES[card], afterCure(card, side));
}

/** A move as one sentence, which calls the viewer "you". */
export function tell(event: Moved, names: readonly string[], viewer: Viewer = null): string {
  const [you, other] = deedOf(event, names, viewer);
  const told = event.seat === viewer ? `You ${you}.` : `${names[event.seat]} ${other}.`;
  return event.action === 'coup' ? `Coup fourre! ${told}` : told;
}
