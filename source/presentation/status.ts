import type { Seat } from '../engine/game.ts';
import { type History, peopleOf } from '../engine/match.ts';
import { isAtSheet, nextOf } from '../engine/session.ts';
import type { Access } from '../room/access.ts';
import { earlyEndIn } from '../room/room.ts';
import { firstFitting } from './fit.ts';
import { shown } from './keys.ts';

export interface Awaited {
  /** A score sheet is for all to read, whoever is to deal. */
  readonly who: 'you' | 'another person' | 'computer' | 'score sheet';
  readonly seat: Seat;
  /** Whether it is for a move, and not for a draw or a roll. */
  readonly chooses: boolean;
}

export interface Status {
  readonly text: string;
  readonly tone?: 'warn' | 'muted' | 'accent';
  readonly working?: boolean;
}

/** Whom the game waits for, unless it has its result. */
export function awaitedIn({ session, isOnTurn }: Access): Awaited | undefined {
  const next = nextOf(session);
  if (next.kind === 'result') return undefined;
  const player = session.match.players[next.seat].bot ? 'computer' : isOnTurn ? 'you' : 'another person';
  return {
    who: isAtSheet(session) ? 'score sheet' : player,
    seat: next.seat,
    chooses: next.kind === 'choice',
  };
}

export function positionOf({ now, last }: History): string {
  return `turn ${now.number} of ${last.number}`;
}

export function waitingFor(name: string): string {
  return `Waiting for ${name}.`;
}

/** Where the game stands, in a line. One's own game says nothing of one's own turn. */
export function statusOf(
  access: Access,
  names: readonly string[],
  speed: string,
  width: number = Infinity,
): Status | undefined {
  const { session, shared } = access;
  const { match, history, autoplay, replay } = session;
  const awaited = awaitedIn(access);
  const position = positionOf(history);
  const earlyEnd = earlyEndIn(access.get());
  if (earlyEnd && !history.ahead) return { text: earlyEnd.headline, tone: 'warn' };
  if (autoplay && !replay && awaited?.chooses && awaited.who !== 'computer')
    return { text: `Autoplay waits for ${names[awaited.seat]} to choose.`, tone: 'accent' };
  if (autoplay) return { text: `Autoplay, ${speed}${replay ? `: ${position}` : ''}`, working: true };
  if (replay)
    return { text: `Replay: ${position}${history.ahead ? '' : '. The record ends here.'}`, tone: 'muted' };
  if (history.ahead) {
    const yours = awaited?.chooses && access.may('move') ? `Your turn, ${names[awaited.seat]}. ` : '';
    const forward = access.may('forward') ? `${shown('forward')} goes forward again.` : '';
    const wordings = [`${yours}Looking back: ${position}. ${forward}`, `${yours}Looking back. ${forward}`];
    return { text: firstFitting(width, ...wordings, `${yours}${forward}`), tone: 'warn' };
  }
  if (awaited?.who === 'computer' && awaited.chooses && (shared || peopleOf(match).length > 0))
    return { text: `${names[awaited.seat]} is thinking`, working: true };
  if (!awaited || !shared || awaited.who === 'computer') return undefined;
  if (awaited.who === 'score sheet') return { text: 'The next hand is dealt in a moment.', tone: 'muted' };
  return awaited.who === 'you'
    ? { text: `Your turn, ${names[awaited.seat]}.`, tone: 'accent' }
    : { text: waitingFor(names[awaited.seat]), tone: 'muted' };
}
