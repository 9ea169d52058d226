import { isAtSheet, nextOf } from '../../engine/session.ts';
import { sentence } from '../../engine/text.ts';
import { isOnTurn, may } from '../../room/permissions.ts';
import type { Scene } from '../../room/room.ts';
import { shown } from '../keys.ts';
import type { Message } from '../widgets/screen.tsx';
import type { Sitting } from './sitting.ts';

/** What the game is waiting for, when that is not the viewer's choice of a card. */
export function statusOf(sitting: Sitting, names: readonly string[], speed: string): Message | undefined {
  const { session } = sitting.room;
  const { match, history, autoplay, replay } = session;
  const next = nextOf(session);
  const position = `turn ${history.now.number} of ${history.last.number}`;
  if (autoplay) return { text: `Autoplay, ${speed}${replay ? `: ${position}` : ''}`, working: true };
  if (replay)
    return { text: `Replay: ${position}${history.ahead ? '' : '. The record ends here.'}`, tone: 'muted' };
  if (history.ahead)
    return {
      text: `Looking back: ${position}. ${may(session, sitting.actor, 'forward') ? `${shown('forward')} goes forward again.` : ''}`,
      tone: 'warn',
    };
  if (next.kind === 'result') return undefined;
  const shared = sitting.actor.role !== 'keyboard';
  if (isAtSheet(session))
    return shared ? { text: 'The next hand is dealt in a moment.', tone: 'muted' } : undefined;
  const name = names[next.seat];
  if (match.players[next.seat].bot) {
    const thinks = next.kind === 'choice' && (shared || match.players.some((player) => !player.bot));
    return thinks ? { text: `${name} is thinking`, working: true } : undefined;
  }
  if (!shared) return undefined;
  return isOnTurn(session, sitting.actor)
    ? { text: `Your turn, ${name}.`, tone: 'accent' }
    : { text: `Waiting for ${name}.`, tone: 'muted' };
}

/** News comes before the status, but never hides that autoplay runs or that a shared table waits for you. */
export function messageOf(
  { session, notice }: Scene,
  { actor, message }: Sitting,
  status?: Message,
): Message | undefined {
  const news: Message | undefined =
    message ?? (notice ? { text: sentence(notice), tone: 'warn' } : undefined);
  if (!news) return status;
  const yours = actor.role !== 'keyboard' && !session.autoplay && isOnTurn(session, actor);
  return { ...news, text: `${yours ? 'Your turn. ' : ''}${news.text}`, working: session.autoplay };
}
