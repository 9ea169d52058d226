import type { Game } from '../engine/game.ts';
import { traitsOf } from '../engine/match.ts';
import type { Access } from '../room/access.ts';
import { may, type Right } from '../room/permissions.ts';
import type { KeyName } from './keys.ts';

/** The right that a command needs. Looking at the odds, the log or the help needs none. */
const RIGHTS: Readonly<Partial<Record<KeyName, Right>>> = {
  hint: 'hint',
  back: 'back',
  forward: 'forward',
  ends: 'jump',
  force: 'force',
  autoplay: 'autoplay',
  speed: 'autoplay',
  openHands: 'openHands',
  // Hands are covered just where they can be opened.
  reveal: 'openHands',
};

const HAND_KEYS: readonly KeyName[] = ['play', 'discard', 'select', 'playSelected', 'discardSelected'];
const LIST_KEYS: readonly KeyName[] = ['digit', 'playSelected'];
/** A game has these only if its way of choosing, or its board, brings them. */
const OPTIONAL_KEYS: readonly KeyName[] = [...HAND_KEYS, ...LIST_KEYS, 'yes', 'no', 'nextHand'];

/** Whether a command means anything in this game, whoever gives it. */
export function appliesTo({ cardsSeen }: Game, command: KeyName): boolean {
  return command !== 'seen' || cardsSeen !== undefined;
}

/** Whether this person may give a command now. */
export function isAvailable(access: Access, command: KeyName): boolean {
  const { match, phase } = access.session;
  if (phase === 'over' && (command === 'autoplay' || command === 'openHands')) return false;
  const right = RIGHTS[command];
  return right ? access.may(right) : appliesTo(match.game, command);
}

/** Whether a key can do anything for this person at some time in the game. */
export function hasKey(
  { session, actor, shared }: Access,
  name: KeyName,
  board: { readonly holdsCards: boolean; readonly keys?: readonly KeyName[] },
): boolean {
  const right = RIGHTS[name];
  if (right) return may(session, actor, right);
  if (name === 'bot') return shared;
  if (!OPTIONAL_KEYS.includes(name)) return appliesTo(session.match.game, name);
  const choosing = board.holdsCards ? HAND_KEYS : traitsOf(session.match).choices ? LIST_KEYS : [];
  return [...choosing, ...(board.keys ?? [])].includes(name);
}
