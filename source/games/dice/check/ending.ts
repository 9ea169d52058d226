import type { Mistake } from '../../../engine/homework.ts';
import { count, quote } from '../../../engine/text.ts';
import { USUAL } from '../options.ts';
import { type DiceState, isOver, leadersOf } from '../rules.ts';
import { explanations, faultsIn, mistakeAt, mistakeOf } from './causes.ts';
import type { Followed } from './follow.ts';
import type { Winner } from './winners.ts';

const SLIPS = {
  over: `"over ${USUAL.goal}" for "${USUAL.goal} or more"`,
  round: 'a round that is played to its end',
} as const;

/** Each slip is one of the house rules. */
function stopsAt(state: DiceState, slips: ReadonlySet<keyof typeof SLIPS>): boolean {
  const goal = USUAL.goal + (slips.has('over') ? 1 : 0);
  return isOver({ ...state, house: { ...USUAL, goal, ending: slips.has('round') ? 'round' : USUAL.ending } });
}

function lead(state: DiceState, names: readonly string[]): string {
  const [leader] = leadersOf(state);
  return `${names[leader]} has ${state.scores[leader]}`;
}

function checkLateRolls({ names, turns, final, winner }: Followed): Mistake[] {
  const faults = faultsIn(
    turns,
    ({ before }) =>
      before !== undefined && isOver(before) && `the game should be over: ${lead(before, names)}.`,
  );
  const howOften = `${count(faults.length, 'roll')} ${faults.length === 1 ? 'comes' : 'come'} after the end`;
  return mistakeOf('ending', faults, howOften, () =>
    explanations(
      SLIPS,
      (slips) =>
        turns.every(({ before }) => !before || !stopsAt(before, slips)) &&
        (!final || !winner || stopsAt(final, slips)),
    ),
  );
}

function checkWinner(
  { names, turns, scoreLines, final }: Followed,
  { line, who, seats: named }: Winner,
): Mistake[] {
  const fault = (message: string, causes?: string[]): Mistake[] => mistakeAt('ending', line, message, causes);
  if (!final) return named.length > 0 ? [] : fault(`the winner, ${quote(who)}, is not in the scores.`);
  if (!isOver(final))
    return fault(`the game ends too soon: ${lead(final, names)}, and nobody has ${USUAL.goal}.`);
  // After a mistake that is reported already, there is more than one fair claim.
  const firstOver = turns.find(({ before }) => before && isOver(before))?.before ?? final;
  const scoreLine = scoreLines.at(-1);
  const roller = scoreLine?.turn?.seat;
  const underpaid =
    roller !== undefined && scoreLine?.shown[roller] !== scoreLine?.expected[roller] ? [roller] : [];
  if ([...leadersOf(final), ...leadersOf(firstOver), ...underpaid].some((seat) => named.includes(seat)))
    return [];
  const wrong = named.length > 0 ? names[named[0]] : quote(who);
  return fault(`the winner is not ${wrong}: ${lead(final, names)}.`, [
    ...(named.includes(final.seat) ? ['naming the player whose turn would be next'] : []),
    ...(named.includes(0) ? ['always naming the first player'] : []),
  ]);
}

function checkStop(game: Followed): Mistake[] {
  const { names, final, winner, lastLine } = game;
  if (winner) return checkWinner(game, winner);
  const message =
    final && isOver(final)
      ? `${lead(final, names)}, and no line says who has won.`
      : 'the output stops here, before anybody has won.';
  return mistakeAt('ending', lastLine, message);
}

function checkFalseWinners({ falseWinners }: Followed): Mistake[] {
  const faults = faultsIn(
    falseWinners,
    ({ who }) => `${quote(who)} is called the winner here, and has not won.`,
  );
  return mistakeOf('ending', faults);
}

/** A program that broke off is not blamed for its missing end as well. */
export function checkEnding(game: Followed, brokeOff: boolean): Mistake[] {
  const stop = brokeOff && !game.winner ? [] : checkStop(game);
  return [...checkLateRolls(game), ...(stop.length > 0 ? stop : checkFalseWinners(game))];
}

/** How a right game came out. */
export function outcomeOf({ names, final, winner }: Followed): string {
  const seats = final && names.length > 0 ? leadersOf(final) : (winner?.seats ?? []);
  return `${names[seats[0]] ?? winner?.who ?? 'nobody'} wins`;
}
