import { clamp } from '../engine/lists.ts';
import { listed, sentence } from '../engine/text.ts';
import { percent } from '../review/words.ts';
import type { Hint, HintedMove } from '../room/hint.ts';

/** How many moves are named after the best. */
const MOST_OTHERS: number = 2;

/** A few hundred imagined games never make a certainty. */
function chanceText(chance: number): string {
  return percent(clamp(chance, 0.001, 0.999));
}

/** "play Roll, because you are stopped, and hold 300 miles." */
export function adviceIn({ moves, reason }: Hint): string {
  return `${moves[0].label}, because ${reason}.`;
}

function othersIn(others: readonly HintedMove[]): string[] {
  const named = ({ label, figures }: HintedMove): string =>
    figures ? `${label} at ${chanceText(figures.chance)}` : label;
  return [...new Set(others.map(({ close }) => close))].map((isClose) => {
    const group = others.filter(({ close }) => close === isClose);
    return `${isClose ? 'About as good, too close to call' : 'Worse'}: ${listed(group.map(named), 'or')}.`;
  });
}

/** The best move's chance, and the next moves with theirs: the fullest wording first. Each may be empty. */
export function rankingsIn({ moves: [best, ...others] }: Hint): string[] {
  const chance = best.figures ? [sentence(`${chanceText(best.figures.chance)} to win`)] : [];
  const briefly = others
    .slice(0, 1)
    .map(({ close }) => (close ? 'Too close to call.' : 'The rest are worse.'));
  return [othersIn(others.slice(0, MOST_OTHERS)), othersIn(others.slice(0, 1)), briefly].map((rest) =>
    [...chance, ...rest].join(' '),
  );
}

/** For output that has room for everything. `opening` leads up to the move. */
export function hintLines(hint: Hint, opening: string = ''): string[] {
  return [`Hint: ${opening}${adviceIn(hint)}`, rankingsIn(hint)[0]].filter(Boolean);
}
