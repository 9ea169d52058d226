import { clamp } from '../../engine/lists.ts';
import { type Action, isAtSheet, nextOf } from '../../engine/session.ts';
import { SPEEDS } from '../../room/pace.ts';
import { isOnTurn, may, type Right } from '../../room/permissions.ts';
import { leftIn, widthOf } from '../fit.ts';
import type { Host } from '../host.ts';
import { directionOf } from '../keys.ts';
import type { Bindings } from '../use-keys.ts';
import type { Sitting } from './sitting.ts';

/** What the table is told when the teacher steps in. */
const NOTICES: Partial<Record<Action['type'], string>> = {
  back: 'The teacher went back a turn.',
  forward: 'The teacher went forward a turn.',
  jump: 'The teacher jumped to another turn.',
  force: 'The teacher asked "what if?"',
};

export function act({ room, actor }: Sitting, action: Action): void {
  const notice =
    action.type === 'autoplay'
      ? `The teacher turned autoplay ${action.on ? 'on' : 'off'}.`
      : NOTICES[action.type];
  room.act(actor, action, actor.role === 'teacher' ? notice : undefined);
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
  // The label keeps its width, so that the footer stands still.
  const skips = session.phase === 'animating' && !session.autoplay;
  const yours = next.kind === 'choice' && !session.replay && isOnTurn(session, actor);
  const label = session.replay
    ? 'step'
    : next.kind === 'chance'
      ? session.match.game.words.prompt(names[next.seat])
      : `${names[next.seat]} plays`;
  return [
    !yours &&
      !(session.replay && !session.history.ahead) && {
        key: 'continue',
        label: skips ? leftIn('skip', widthOf(label)) : label,
        run: () => carryOn(sitting),
      },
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
