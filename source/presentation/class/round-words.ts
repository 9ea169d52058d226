import type { Member } from '../../classroom/member.ts';
import { progressOf } from '../../classroom/progress.ts';
import type { Table } from '../../classroom/table.ts';
import { count, listed } from '../../engine/text.ts';
import { shorten } from '../fit.ts';
import { shown } from '../keys.ts';

/** "game 2 of 3", in a round. */
export function gameOfRound(table: Table): string | undefined {
  const { gameNumber, games } = table.get();
  return games === undefined ? undefined : `game ${gameNumber} of ${games}`;
}

/** Whether the table waits to hear that this member has seen its result. */
export function mayGoOn(table: Table, me: Member): boolean {
  return table.mayPlayAgain(me) && !table.get().seen.some((seat) => seat === table.seatOf(me));
}

/** What comes after a table's result, if anything is to. */
export function afterResult(
  table: Table,
  me: Member | undefined,
  namesHidden: boolean = false,
): string | undefined {
  const { stage, waitingFor, gameNumber, games } = progressOf(table);
  if (stage === 'done') return 'That was the last game. The teacher will go on from here.';
  if (stage !== 'result' || waitingFor.length === 0) return undefined;
  if (me && mayGoOn(table, me))
    return games
      ? `Press ${shown('again')} when you are ready for game ${gameNumber + 1} of ${games}.`
      : `Another game is wanted, and starts soon. ${shown('again')} says that you are ready.`;
  const names = waitingFor.map((name) => shorten(name, 12));
  return `Waiting for ${namesHidden || names.length > 2 ? count(names.length, 'player') : listed(names, 'and')} to see the result.`;
}
