import { expect, it } from 'vitest';
import { isAtSheet, openSession, reduce } from '../../source/engine/session.ts';
import { dice } from '../../source/games/dice/index.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { isAvailable } from '../../source/presentation/commands.ts';
import { awaitedIn, statusOf } from '../../source/presentation/status.ts';
import { Access } from '../../source/room/access.ts';
import { BY_HAND } from '../../source/room/pace.ts';
import { KEYBOARD, WATCHER } from '../../source/room/permissions.ts';
import { Room } from '../../source/room/room.ts';
import { matchOf, NAMES } from '../support/matches.ts';
import { SAME_THREAD } from '../support/same-thread.ts';
import { step } from '../support/sessions.ts';

const STOPPED_CLOCK = { now: () => 0, after: () => () => {} };
const GUEST = { role: 'guest', seat: 0 };
const BOT_FIRST = { players: [{ name: 'Ann', bot: 'easy' }, { name: 'Bob' }] };

function accessTo(session, actor) {
  const parts = {
    clock: STOPPED_CLOCK,
    workers: SAME_THREAD,
    pace: () => BY_HAND,
    shared: actor !== KEYBOARD,
  };
  return new Access(new Room(session, parts), undefined, () => actor);
}

function playedTo(reached, game, setup) {
  let session = openSession(matchOf(game, setup));
  while (!reached(session)) session = step(session);
  return session;
}

const isChoice = ({ phase }) => phase === 'waiting';
const roll = openSession(matchOf(dice));
const over = playedTo(({ phase }) => phase === 'over', dice);
const cards = playedTo(isChoice, mille);
const sheet = playedTo((session) => isAtSheet(session) && session.history.now.number > 0, mille);
const thinking = playedTo(isChoice, mille, BOT_FIRST);

it.each([
  ['you', 'Your turn, Ann.', roll, GUEST],
  ['you', undefined, roll, KEYBOARD],
  ['another person', 'Waiting for Ann.', roll, WATCHER],
  ['computer', 'Ann is thinking', thinking, KEYBOARD],
  ['computer', undefined, openSession(matchOf(dice, BOT_FIRST)), WATCHER],
  ['score sheet', 'The next hand is dealt in a moment.', sheet, GUEST],
  ['score sheet', undefined, sheet, KEYBOARD],
  ['you', 'Looking back: turn 0 of 1. r goes forward again.', reduce(step(roll), { type: 'back' }), KEYBOARD],
  [undefined, undefined, over, GUEST],
])('waits for %s, and says %s', (who, text, session, actor) => {
  const access = accessTo(session, actor);
  expect(awaitedIn(access)?.who).toBe(who);
  expect(statusOf(access, NAMES, 'normal')?.text).toBe(text);
});

it.each([
  ['dice at a keyboard', roll, KEYBOARD, 'back forward ends force autoplay speed odds'],
  ['dice that are over', over, KEYBOARD, 'back forward ends force speed odds'],
  ['a guest at dice', roll, GUEST, 'odds'],
  ['the teacher at dice', roll, { role: 'teacher' }, 'back forward ends force autoplay speed odds'],
  ['the teacher at cards', cards, { role: 'teacher' }, 'odds seen'],
  ['two people with hidden cards', cards, KEYBOARD, 'hint autoplay speed openHands odds seen'],
  ['one person with hidden cards', thinking, KEYBOARD, 'hint back forward ends autoplay speed odds seen'],
])('has the right commands for %s', (_, session, actor, available) => {
  const all = 'hint back forward ends force autoplay speed openHands odds seen'.split(' ');
  expect(all.filter((command) => isAvailable(accessTo(session, actor), command)).join(' ')).toBe(available);
});
