import { clamp } from '../../engine/lists.ts';
import { type Action, isAtSheet, nextOf, type Session } from '../../engine/session.ts';
import { SPEEDS } from '../../room/pace.ts';
import { isOnTurn, may, type Right } from '../../room/permissions.ts';
import type { Host } from '../host.ts';
import { directionOf, shown } from '../keys.ts';
import type { Bindings } from '../use-keys.ts';
import type { Message } from '../widgets/screen.tsx';
import type { Sitting } from './sitting.ts';

/** What the table is told when the teacher steps in. */
const NOTICES: Partial<Record<Action['type'], string>> = {
  back: 'the teacher went back a turn',
  forward: 'the teacher went forward a turn',
  jump: 'the teacher jumped to another turn',
  force: 'the teacher asked "what if?"',
  autoplay: 'the teacher switched autoplay',
};

export function act({ room, actor }: Sitting, action: Action): void {
  room.act(actor, action, actor.role === 'teacher' ? NOTICES[action.type] : undefined);
}

/** What a key that is bound to nothing does: it ends an animation or a pause, but never dismisses a result. */
export function carryOn(sitting: Sitting): void {
  const { session } = sitting.room;
  if (session.phase === 'animating' || !isAtSheet(session) || session.replay)
    act(sitting, { type: 'continue' });
}

/** The keys that move a game on. */
export function paceBindings(sitting: Sitting, names: readonly string[]): Bindings {
  const { room, actor } = sitting;
  const { session } = room;
  const next = nextOf(session);
  if (next.kind === 'result' || !may(session, actor, 'continue')) return [];
  if (isAtSheet(session) && !session.replay) {
    return [
      session.phase !== 'animating' && { key: 'nextHand', run: () => act(sitting, { type: 'continue' }) },
    ];
  }
  const yours = next.kind === 'choice' && !session.replay && isOnTurn(session, actor);
  const label = session.replay
    ? 'step'
    : next.kind === 'chance'
      ? session.match.game.words.prompt(names[next.seat])
      : `${names[next.seat]} plays`;
  return [
    !yours &&
      !(session.replay && !session.history.ahead) && { key: 'continue', label, run: () => carryOn(sitting) },
  ];
}

/** The keys that move through time. */
export function timeBindings(sitting: Sitting, { settings }: Host): Bindings {
  const { session } = sitting.room;
  const { history, autoplay, replay, phase } = session;
  const can = (right: Right): boolean => may(session, sitting.actor, right);
  const changeSpeed = (pressed: string): void => {
    const speed =
      SPEEDS[
        clamp(SPEEDS.indexOf(settings.get().speed) + directionOf('speed', pressed), 0, SPEEDS.length - 1)
      ];
    settings.set({ ...settings.get(), speed });
  };
  const jump = (pressed: string): void =>
    act(sitting, { type: 'jump', turn: directionOf('ends', pressed) > 0 ? history.last.number : 0 });
  return [
    can('back') && {
      key: 'back',
      quiet: !history.now.previous || autoplay,
      run: () => act(sitting, { type: 'back' }),
    },
    can('forward') && {
      key: 'forward',
      quiet: !history.ahead || autoplay,
      run: () => act(sitting, { type: 'forward' }),
    },
    can('autoplay') &&
      phase !== 'over' && {
        key: 'autoplay',
        label: autoplay ? 'stop autoplay' : undefined,
        run: () => act(sitting, { type: 'autoplay', on: !autoplay }),
      },
    can('autoplay') && { key: 'speed', quiet: !autoplay, run: changeSpeed },
    can('jump') && { key: 'ends', quiet: !replay, run: jump },
  ];
}

/** What the game is waiting for, when that is not the viewer's choice of a card. */
export function statusOf(
  session: Session,
  sitting: Sitting,
  names: readonly string[],
  speed: string,
): Message | undefined {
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
