import { follow, isSame } from './follow.ts';
import type { Game, Printed } from './transcript.ts';

/** With fewer, dots between all of them may well be an excerpt's. */
const FEWEST_PAUSED_ROLLS: number = 6;

function isAtEveryTurn(entries: readonly Printed[]): boolean {
  const kinds = entries.map(({ kind }) => kind).filter((kind) => kind === 'roll' || kind === 'gap');
  const rolls = kinds.filter((kind) => kind === 'roll').length;
  return (
    rolls >= FEWEST_PAUSED_ROLLS && !kinds.some((kind, at) => kind === 'roll' && kinds[at + 1] === 'roll')
  );
}

/** Drops each "..." that hides nothing: at every turn, with no turn after it, or where the game follows on. */
export function withoutPauses({ names, entries }: Game): Game {
  const joined = { names, entries: entries.filter(({ kind }) => kind !== 'gap') };
  if (joined.entries.length === entries.length || isAtEveryTurn(entries)) return joined;
  const { turns, scoreLines } = follow(joined);
  const followsOn = new Set([
    ...turns.filter(({ seat, due }) => seat !== undefined && due.includes(seat)).map(({ roll }) => roll.line),
    ...scoreLines.filter(({ shown, expected }) => isSame(shown, expected)).map(({ line }) => line),
  ]);
  const kept: Printed[] = [];
  // Backwards, to know at each gap whether all fits from there up to the next scores.
  let fits: boolean | undefined;
  for (const entry of entries.toReversed()) {
    if (entry.kind === 'board') fits = followsOn.has(entry.line);
    if (entry.kind === 'roll') fits = fits === true && followsOn.has(entry.line);
    if (entry.kind !== 'gap' || fits === false) kept.push(entry);
  }
  return { names, entries: kept.reverse() };
}
