import type { Game } from '../engine/game.ts';
import type { Access } from '../room/access.ts';
import type { KeyName } from './keys.ts';

/** Whether a command means anything in this game, whoever gives it. */
export function appliesTo({ cardsSeen }: Game, command: KeyName): boolean {
  return command !== 'seen' || cardsSeen !== undefined;
}

/** Whether this person may give a command now. Looking at the odds, the log or the help needs no right. */
export function isAvailable(access: Access, command: KeyName): boolean {
  const { match, phase } = access.session;
  switch (command) {
    case 'hint':
    case 'back':
    case 'forward':
    case 'force':
      return access.may(command);
    case 'autoplay':
    case 'openHands':
      return access.may(command) && phase !== 'over';
    case 'speed':
      return access.may('autoplay');
    case 'ends':
      return access.may('jump');
    default:
      return appliesTo(match.game, command);
  }
}
