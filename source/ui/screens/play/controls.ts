import { clamp } from '../../../engine/lists.ts';
import { peopleOf, traitsOf } from '../../../engine/match.ts';
import { isAtSheet, nextOf, type Session } from '../../../engine/session.ts';
import { leftIn, widthOf } from '../../../presentation/fit.ts';
import { directionOf } from '../../../presentation/keys.ts';
import type { Access } from '../../../room/access.ts';
import { SPEEDS } from '../../../room/pace.ts';
import { earlyEndIn } from '../../../room/room.ts';
import type { Host } from '../../context/host.ts';
import type { Bindings } from '../../input/use-keys.ts';

const SPEED_SHOWN_MS: number = 2000;

/** What a key that is bound to nothing does: it ends an animation or a pause, but never dismisses a result. */
export function carryOn(access: Access): void {
  const { session } = access;
  if (session.phase === 'animating' || !isAtSheet(session) || session.replay)
    access.act({ type: 'continue' });
}

/** The keys that move a game on. */
export function paceBindings(access: Access, names: readonly string[]): Bindings {
  const { session } = access;
  const next = nextOf(session);
  const endedEarly = earlyEndIn(access.get()) && !session.history.ahead;
  if (next.kind === 'result' || endedEarly || !access.may('continue')) return [];
  if (isAtSheet(session) && !session.replay) {
    return [
      session.phase !== 'animating' && { key: 'nextHand', run: () => access.act({ type: 'continue' }) },
    ];
  }
  // The label keeps its width, so that the footer stands still.
  const skips = session.phase === 'animating' && !session.autoplay;
  const yours = next.kind === 'choice' && !session.replay && access.isOnTurn;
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
        run: () => carryOn(access),
      },
  ];
}

/** Autoplay makes nobody's choice, and computers that play against a person move by themselves. */
function autoplayHelps(session: Session): boolean {
  const { match, replay } = session;
  const next = nextOf(session);
  if (replay || !traitsOf(match).choices || peopleOf(match).length === 0) return true;
  return next.kind === 'chance' && next.pause === 'turn';
}

/** The key that opens the hands at a hand-over, and hides them again. */
export function openHandsBindings(access: Access, atHandOver: boolean): Bindings {
  const { openHands, phase } = access.session;
  return [
    access.may('openHands') &&
      phase !== 'over' &&
      (atHandOver || openHands) && {
        key: 'openHands',
        label: openHands ? 'hide hands' : undefined,
        run: () => access.act({ type: 'openHands', on: !openHands }),
      },
  ];
}

/** The keys that move through time. */
export function timeBindings(access: Access, { settings, warning, clock }: Host): Bindings {
  const { history, autoplay, replay, phase } = access.session;
  const changeSpeed = (pressed: string): void => {
    const speed =
      SPEEDS[
        clamp(SPEEDS.indexOf(settings.get().speed) + directionOf('speed', pressed), 0, SPEEDS.length - 1)
      ];
    settings.set({ ...settings.get(), speed });
    const news = `Speed: ${speed}.`;
    warning.set(news);
    clock.after(SPEED_SHOWN_MS, () => warning.get() === news && warning.set(undefined));
  };
  const jump = (pressed: string): void =>
    void access.act({ type: 'jump', turn: directionOf('ends', pressed) > 0 ? history.last.number : 0 });
  return [
    access.may('back') && {
      key: 'back',
      quiet: !history.now.previous || autoplay,
      run: () => access.act({ type: 'back' }),
    },
    access.may('forward') && {
      key: 'forward',
      quiet: !history.ahead || autoplay,
      run: () => access.act({ type: 'forward' }),
    },
    access.may('autoplay') &&
      phase !== 'over' && {
        key: 'autoplay',
        quiet: !autoplay && !autoplayHelps(access.session),
        label: autoplay ? 'stop autoplay' : undefined,
        run: () => access.act({ type: 'autoplay', on: !autoplay }),
      },
    access.may('autoplay') && { key: 'speed', quiet: !autoplay, run: changeSpeed },
    access.may('jump') && { key: 'ends', quiet: !replay, run: jump },
  ];
}
