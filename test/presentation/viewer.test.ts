import { expect, it } from 'vitest';
import { openSession } from '../../source/engine/session.ts';
import { dice } from '../../source/games/dice/index.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import {
  hidesSeed,
  ownSeat,
  shownSeed,
  stillRevealed,
  visibilityOf,
} from '../../source/presentation/viewer.ts';
import { KEYBOARD, WATCHER } from '../../source/room/permissions.ts';
import { matchOf } from '../support/matches.ts';
import { step } from '../support/sessions.ts';

const [ANN, BOB, BOT] = [{ name: 'Ann' }, { name: 'Bob' }, { name: 'Turbo', bot: 'easy' }];

/** A game of Mille Bornes in which the first player is to choose. */
function dealt(players, more = {}) {
  const session = openSession(matchOf(mille, { players }));
  return { ...(session.phase === 'waiting' ? session : step(session)), ...more };
}

it.each([
  ['a guest their own cards', dealt([ANN, BOB]), { role: 'guest', seat: 1 }, 1],
  ['a watcher none', dealt([ANN, BOB]), WATCHER, null],
  ['the teacher none', dealt([ANN, BOB]), { role: 'teacher' }, null],
  ["the only person theirs, on a computer's turn too", dealt([BOT, ANN]), KEYBOARD, 1],
  ["several people none on a computer's turn", dealt([BOT, ANN, BOB], { openHands: true }), KEYBOARD, null],
  ["open hands the chooser's", dealt([ANN, BOB], { openHands: true }), KEYBOARD, 0],
  ["a replay the chooser's", dealt([ANN, BOB], { replay: true }), KEYBOARD, 0],
  ["a game of computers the chooser's", dealt([BOT, BOT]), KEYBOARD, 0],
])('shows %s', (_, session, actor, viewer) => {
  expect(visibilityOf(session, actor, null)).toEqual({ viewer });
});

it('covers the cards at one keyboard until their owner asks, and for one turn only', () => {
  const session = dealt([ANN, BOB]);
  expect(visibilityOf(session, KEYBOARD, null)).toEqual({ viewer: null, handOver: 0 });
  expect(visibilityOf(session, KEYBOARD, 1)).toEqual({ viewer: null, handOver: 0 });
  expect(visibilityOf(session, KEYBOARD, 0)).toEqual({ viewer: 0 });
  expect(stillRevealed(session, 0)).toBe(0);
  expect(stillRevealed(step(session), 0)).toBeNull();
});

it('calls nobody "you" where people share a keyboard', () => {
  expect(ownSeat(dealt([ANN, BOB]), KEYBOARD)).toBeNull();
});

it('shows a hidden seed only once the last turn has been shown', () => {
  const ending = (phase) => shownSeed({ match: matchOf(mille, { seed: 5 }), phase }, false);
  expect(['waiting', 'animating', 'over'].map(ending)).toEqual([undefined, undefined, 5]);
});

it('hides the seed where there are hidden cards, and at any shared table', () => {
  expect(hidesSeed(matchOf(mille), false)).toBe(true);
  expect(hidesSeed(matchOf(dice), true)).toBe(true);
  expect(hidesSeed(matchOf(dice), false)).toBe(false);
});
