import type { Mistake } from '../../../engine/homework.ts';
import { range, replaced } from '../../../engine/lists.ts';
import { listed, quote } from '../../../engine/text.ts';
import { explanations, type Fault, mistakeOf, share } from './causes.ts';
import type { Followed, ScoreLine, Scores } from './follow.ts';

const SLIPS = {
  replaced: 'a score that is replaced by the points, not added up',
  misplaced: 'points that go to the wrong player',
  dropped: 'points that are not yet added when the scores are printed',
} as const;

const isSame = (a: Scores, b: Scores): boolean => a.every((score, seat) => score === b[seat]);

function fitsScoreLine({ turn, shown }: ScoreLine, slips: ReadonlySet<keyof typeof SLIPS>): boolean {
  if (!turn?.before || turn.seat === undefined) return true;
  const { scores } = turn.before;
  if (slips.has('dropped')) return isSame(shown, scores);
  const gainers = slips.has('misplaced') ? range(scores.length) : [turn.seat];
  return gainers.some((seat) =>
    isSame(shown, replaced(scores, seat, turn.roll.points + (slips.has('replaced') ? 0 : scores[seat]))),
  );
}

function faultIn({ line, shown, expected, turn }: ScoreLine, names: readonly string[]): Fault {
  const wrong = range(names.length).filter((seat) => shown[seat] !== expected[seat]);
  const each = wrong.map((seat) => {
    const sum =
      turn?.before && seat === turn.seat ? `${turn.before.scores[seat]} + ${turn.roll.points} = ` : '';
    return `${names[seat]} should have ${sum}${expected[seat]}, not ${shown[seat]}`;
  });
  return { line, message: `${each.join('; ')}.` };
}

export function checkScores({ names, scoreLines, misprinted }: Followed): Mistake[] {
  const wrong = scoreLines.filter(({ shown, expected }) => !isSame(shown, expected));
  const opening = wrong.filter(({ isOpening }) => isOpening).map((scoreLine) => faultIn(scoreLine, names));
  const later = wrong.filter(({ isOpening }) => !isOpening);
  const faults = later.map((scoreLine) => faultIn(scoreLine, names));
  const message = `the scores should list ${listed(names, 'and')}, once each.`;
  const lists = misprinted.map(({ line }) => ({ line, message }));
  return [
    ...mistakeOf('score', opening, undefined, () => [['scores that are not set to 0 at the start']]),
    ...mistakeOf('score', lists, lists.length > 1 ? `That happens ${lists.length} times` : undefined),
    ...mistakeOf('score', faults, share(faults.length, scoreLines.length, 'lines of scores'), () =>
      later.every(({ turn }) => turn?.before)
        ? explanations(SLIPS, (slips) => scoreLines.every((scoreLine) => fitsScoreLine(scoreLine, slips)))
        : [],
    ),
  ];
}

export function checkTurns({ names, turns }: Followed): Mistake[] {
  const faults = turns.flatMap(({ roll: { line, who }, seat, due }) => {
    if (seat === undefined) return [{ line, message: `${quote(who)} rolls, and is not in the scores.` }];
    return due.includes(seat)
      ? []
      : [{ line, message: `it is ${names[due[0]]}'s turn, not ${names[seat]}'s.` }];
  });
  const passes = turns.filter(({ previous }) => previous !== undefined);
  return mistakeOf('turn', faults, share(faults.length, turns.length, 'rolls', 'out of turn'), () => {
    if (passes.length === 0) return [];
    if (passes.every(({ seat, previous }) => seat === previous)) return [['a turn that never passes']];
    const startsLate = faults.length === 1 && faults[0].line === turns[0].roll.line && turns[0].seat === 1;
    return startsLate ? [['a turn that passes before the roll, not after it']] : [];
  });
}
