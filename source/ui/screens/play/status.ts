import type { History } from '../../../engine/history.ts';
import { FORCED, traitsOf } from '../../../engine/match.ts';
import { isAtSheet, nextOf } from '../../../engine/session.ts';
import { firstFitting } from '../../../presentation/fit.ts';
import { shown } from '../../../presentation/keys.ts';
import { earlyEndIn, type RoomState } from '../../../room/room.ts';
import type { Message } from '../../components/screen.tsx';
import type { PlayContext } from './context.ts';

export function positionOf({ now, last }: History): string {
  return `turn ${now.number} of ${last.number}`;
}

/** What is shown after each computer's name. A level means nothing where there is nothing to choose. */
export function levelsIn({ session, failures }: RoomState): (string | undefined)[] {
  const { choices } = traitsOf(session.match);
  return session.match.players.map(({ bot, program, file }, seat) => {
    const replaced = failures?.some((failure) => failure.seat === seat && !failure.ending);
    return (session.replay ? program : file && !replaced) ? 'program' : bot && (choices ? bot : 'bot');
  });
}

/** What the game is waiting for, when that is not the viewer's choice of a card. */
export function statusOf(
  { access }: PlayContext,
  names: readonly string[],
  speed: string,
): Message | undefined {
  const { session, shared } = access;
  const { match, history, autoplay, replay } = session;
  const next = nextOf(session);
  const position = positionOf(history);
  const earlyEnd = earlyEndIn(access.get());
  if (earlyEnd && !history.ahead) return { text: earlyEnd.headline, tone: 'warn' };
  if (autoplay) return { text: `Autoplay, ${speed}${replay ? `: ${position}` : ''}`, working: true };
  if (replay)
    return { text: `Replay: ${position}${history.ahead ? '' : '. The record ends here.'}`, tone: 'muted' };
  if (history.ahead)
    return {
      text: `${access.may('move') && next.kind === 'choice' ? `Your turn, ${names[next.seat]}. ` : ''}Looking back: ${position}. ${access.may('forward') ? `${shown('forward')} goes forward again.` : ''}`,
      tone: 'warn',
    };
  if (next.kind === 'result') return undefined;
  if (isAtSheet(session))
    return shared ? { text: 'The next hand is dealt in a moment.', tone: 'muted' } : undefined;
  const name = names[next.seat];
  if (match.players[next.seat].bot) {
    const thinks = next.kind === 'choice' && (shared || match.players.some((player) => !player.bot));
    return thinks ? { text: `${name} is thinking`, working: true } : undefined;
  }
  if (!shared) return undefined;
  return access.isOnTurn
    ? { text: `Your turn, ${name}.`, tone: 'accent' }
    : { text: `Waiting for ${name}.`, tone: 'muted' };
}

/** News comes first. The status follows it where there is room, and that it is your turn is never left out. */
export function tableMessage(
  { session, notice }: RoomState,
  { access, message }: PlayContext,
  status: Message | undefined,
  width: number,
): Message | undefined {
  const { shared } = access;
  const forced = session.history.now.forced && FORCED;
  const text = notice ?? forced;
  const stale = shared && session.phase === 'over';
  const news: Message | undefined = (!stale && message) || (text ? { text, tone: 'warn' } : undefined);
  if (!news) return status;
  const yours = shared && !session.autoplay && access.isOnTurn && access.may('continue');
  const both = yours
    ? `Your turn. ${news.text}`
    : firstFitting(width, `${news.text} ${status?.text ?? ''}`, news.text);
  return { ...news, text: both, working: session.autoplay };
}
