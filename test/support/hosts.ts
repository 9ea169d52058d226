import { readPlayer } from '../../source/engine/players.ts';
import { readScript } from '../../source/engine/script.ts';
import { gameNamed } from '../../source/games/index.ts';
import { USUAL_SETTINGS } from '../../source/presentation/settings.ts';
import { createStore } from '../../source/room/store.ts';
import { FakeClock } from './fake-clock.ts';
import { SAME_THREAD } from './same-thread.ts';

/** A Host with a fake clock and counted seeds. `ended` says whether it quit, or with what fault. */
export function fakeHost({ settings = {}, ...parts } = {}) {
  let seed = 100;
  const host = {
    clock: new FakeClock(),
    workers: SAME_THREAD,
    palette: 256,
    settings: createStore({ ...USUAL_SETTINGS, ...settings }),
    warning: createStore(undefined),
    newSeed: () => seed++,
    ended: undefined,
    quit: () => {
      host.ended = 'quit';
    },
    fail: (error) => {
      host.ended = error;
    },
    ...parts,
  };
  return host;
}

export function planFor(id, names, { seed = 7, script = '', seats = names.length, ...options } = {}) {
  const game = gameNamed(id);
  return {
    game,
    options: { ...game.usualOptions, ...options },
    seats,
    players: names.map(readPlayer),
    seed,
    script: (setup) => readScript(script, 'script', game, setup),
  };
}

/** The route that `milepost GAME NAMES…` takes. */
export function playing(...args) {
  return { to: 'setup', plan: planFor(...args) };
}
