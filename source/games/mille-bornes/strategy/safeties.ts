import { HAZARDS, isSafety, type Safety } from '../cards.ts';
import { isRolling, liveHazard, needs } from '../side.ts';
import type { MilleView } from '../state.ts';
import { ALL_HAZARDS, ownSide, rivalsOf, unseenCopies } from './outlook.ts';

/** An opponent who is this near the finish may get there with one ordinary card. */
const LAST_STRETCH: number = 100;

/** Why to play a safety now, if there is a reason. Until then it waits for a coup, worth 300 more. */
export function whyCash(view: MilleView, safety: Safety, isFinishing: boolean): string | undefined {
  const side = ownSide(view);
  const hazard = liveHazard(side);
  if (!isRolling(side) && !view.hand.includes(needs(side)) && HAZARDS[hazard ?? 'Stop'].safety === safety)
    return hazard ? 'it cures your hazard' : 'it gets you moving without a roll';
  if (safety === 'Right of Way' && side.limited && isRolling(side) && !view.hand.includes('End of Limit'))
    return 'it lifts your speed limit';
  if (isFinishing) return 'it scores nothing if you finish holding it';
  if (rivalsOf(view).some((rival) => isRolling(rival) && view.trip - rival.miles <= LAST_STRETCH))
    return 'the hand may end before your next turn';
  if (ALL_HAZARDS.every((each) => HAZARDS[each].safety !== safety || unseenCopies(view, each) === 0))
    return 'no hazard is left for a coup fourre';
  return view.hand.every(isSafety) ? 'you hold nothing but safeties' : undefined;
}
