import { clamp } from '../../../engine/lists.ts';
import { peopleOf, traitsOf } from '../../../engine/match.ts';
import { isAtSheet, nextOf, type Session } from '../../../engine/session.ts';
import { isAvailable } from '../../../presentation/commands.ts';
import { leftIn, widthOf } from '../../../presentation/fit.ts';
import { directionOf, KEYS } from '../../../presentation/keys.ts';
import { awaitedIn } from '../../../presentation/status.ts';
import type { Access } from '../../../room/access.ts';
import { SPEEDS } from '../../../room/pace.ts';
import { earlyEndIn } from '../../../room/room.ts';
import type { Host } from '../../context/host.ts';
import type { Binding, Bindings } from '../../input/use-keys.ts';

const SPEED_SHOWN_MS: number = 2000;

/** What a key that is bound to nothing does: it ends an animation or a pause, but never dismisses a result. */
export function carryOn(access: Access): void {
  const { session } = access;
  if (session.phase === 'animating' || !isAtSheet(session) || session.replay)
    access.act({ type: 'continue' });
}

/** For a key that works in other games, and so must not move this one on. */
export function whyNotHere(pressed: string): string | undefined {
  return Object.values(KEYS).find(({ keys, elsewhere }) => elsewhere && keys.includes(pressed))?.elsewhere;
}

/** The keys that move a game on. */
export function paceBindings(access: Access, names: readonly string[]): Bindings {
  const { session } = access;
  const awaited = awaitedIn(access);
  const endedEarly = earlyEndIn(access.get()) && !session.history.ahead;
  if (!awaited || endedEarly || !access.may('continue')) return [];
  const { replay, phase } = session;
  if (awaited.who === 'score sheet' && !replay)
    return [phase !== 'animating' && { key: 'nextHand', run: () => access.act({ type: 'continue' }) }];
  if (replay ? !session.history.ahead : awaited.who === 'you' && awaited.chooses) return [];
  const name = names[awaited.seat];
  const label = replay ? 'step' : awaited.chooses ? `${name} plays` : session.match.game.words.prompt(name);
  const skips = phase === 'animating' && !session.autoplay;
  // The label keeps its width, so that the footer stands still.
  return [
    { key: 'continue', label: skips ? leftIn('skip', widthOf(label)) : label, run: () => carryOn(access) },
  ];
}

/** Autoplay makes nobody's choice, and computers that play against a person move by themselves. */
function autoplayHelps(session: Session): boolean {
  const { match, replay } = session;
  const next = nextOf(session);
  if (replay || !traitsOf(match).choices || peopleOf(match).length === 0) return true;
  return next.kind === 'chance' && next.pause === 'turn';
}

/** The keys that move through time. */
export function timeBindings(access: Access, { settings, warning, clock }: Host): Bindings {
  const { history, autoplay, replay } = access.session;
  const changeSpeed = (pressed: string): void => {
    const index = SPEEDS.indexOf(settings.get().speed) + directionOf('speed', pressed);
    const speed = SPEEDS[clamp(index, 0, SPEEDS.length - 1)];
    settings.set({ ...settings.get(), speed });
    const news = `Speed: ${speed}.`;
    warning.set(news);
    clock.after(SPEED_SHOWN_MS, () => warning.get() === news && warning.set(undefined));
  };
  const jump = (pressed: string): void =>
    void access.act({ type: 'jump', turn: directionOf('ends', pressed) > 0 ? history.last.number : 0 });
  const bindings: Binding[] = [
    {
      key: 'back',
      place: replay ? 'row' : 'more',
      quiet: !history.now.previous || autoplay,
      run: () => access.act({ type: 'back' }),
    },
    {
      key: 'forward',
      place: replay ? 'row' : 'more',
      quiet: !history.ahead || autoplay,
      run: () => access.act({ type: 'forward' }),
    },
    {
      key: 'autoplay',
      quiet: !autoplay && !autoplayHelps(access.session),
      label: autoplay ? 'stop autoplay' : 'auto',
      run: () => access.act({ type: 'autoplay', on: !autoplay }),
    },
    { key: 'speed', quiet: !autoplay, run: changeSpeed },
    { key: 'ends', quiet: !replay, run: jump },
  ];
  return bindings.filter(({ key }) => isAvailable(access, key));
}
