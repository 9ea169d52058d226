import type { Mistake } from '../../../engine/homework.ts';
import { range, replaced } from '../../../engine/lists.ts';
import { count, listed, quote, round } from '../../../engine/text.ts';
import { explanations, type Fault, faultsIn, mistakeAt, mistakeOf, share } from './causes.ts';
import { type Followed, isSame, type ScoreLine } from './follow.ts';

const SLIPS = {
  replaced: 'a score that is replaced by the points, not added up',
  misplaced: 'points that go to the wrong player',
  dropped: 'points that are not yet added when the scores are printed',
} as const;

function fitsScoreLine({ turn, shown }: ScoreLine, slips: ReadonlySet<keyof typeof SLIPS>): boolean {
  if (!turn?.before || turn.seat === undefined) return true;
  const { scores } = turn.before;
  if (slips.has('dropped')) return isSame(shown, scores);
  const gainers = slips.has('misplaced') ? range(scores.length) : [turn.seat];
  return gainers.some((seat) =>
    isSame(shown, replaced(scores, seat, turn.points + (slips.has('replaced') ? 0 : scores[seat]))),
  );
}

function faultIn({ line, shown, expected, turn }: ScoreLine, names: readonly string[]): Fault {
  const wrong = range(names.length).filter((seat) => !isSame([shown[seat]], [expected[seat]]));
  const each = wrong.map((seat) => {
    const sum = turn?.before && seat === turn.seat ? `${turn.before.scores[seat]} + ${turn.points} = ` : '';
    return `${names[seat]} should have ${sum}${round(expected[seat])}, not ${shown[seat]}`;
  });
  return { line, message: `${each.join('; ')}.` };
}

/** Scores that come only once a round are a matter of wording. Rarer ones cannot be checked. */
function checkListing({ names, turns, misprinted }: Followed): Mistake[] {
  const everybody = names.length > 0 ? listed(names, 'and') : 'the players';
  if (names.includes('')) return mistakeAt('score', turns[0].line, 'a player in the scores has no name.');
  if (misprinted.length > 0) {
    const message = `the scores should list ${everybody}, once each.`;
    const faults = misprinted.map(({ line }) => ({ line, message }));
    return mistakeOf('score', faults, faults.length > 1 ? `That happens ${faults.length} times` : undefined);
  }
  if (turns.every(({ unlisted }) => unlisted < Math.max(names.length, 1))) return [];
  const message = `no scores of ${everybody} follow this roll.`;
  const faults = faultsIn(turns, ({ unlisted }) => unlisted > 0 && message);
  return mistakeOf('score', faults, `They are missing after ${count(faults.length, 'roll')}`);
}

export function checkScores(game: Followed): Mistake[] {
  const { names, scoreLines } = game;
  const wrong = scoreLines.filter(({ shown, expected }) => !isSame(shown, expected));
  const opening = wrong.filter(({ isOpening }) => isOpening).map((scoreLine) => faultIn(scoreLine, names));
  const later = wrong.filter(({ isOpening }) => !isOpening);
  const faults = later.map((scoreLine) => faultIn(scoreLine, names));
  return [
    ...mistakeOf('score', opening, undefined, () => ['scores that are not set to 0 at the start']),
    ...checkListing(game),
    ...mistakeOf('score', faults, share(faults.length, scoreLines.length, 'lines of scores'), () =>
      later.every(({ turn }) => turn?.before)
        ? explanations(SLIPS, (slips) => scoreLines.every((scoreLine) => fitsScoreLine(scoreLine, slips)))
        : [],
    ),
  ];
}

export function checkTurns({ names, turns }: Followed): Mistake[] {
  const faults = faultsIn(turns, ({ roll, seat, due }) => {
    if (seat === undefined) return `${quote(roll.before)} rolls, and is not in the scores.`;
    return !due.includes(seat) && `it is ${names[due[0]]}'s turn, not ${names[seat]}'s.`;
  });
  const passes = turns.filter(({ previous }) => previous !== undefined);
  return mistakeOf('turn', faults, share(faults.length, turns.length, 'rolls', 'out of turn'), () => {
    if (passes.length === 0) return [];
    if (passes.every(({ seat, previous }) => seat === previous)) return ['a turn that never passes'];
    const startsLate = faults.length === 1 && faults[0].line === turns[0].line && turns[0].seat === 1;
    return startsLate ? ['a turn that passes before the roll, not after it'] : [];
  });
}
