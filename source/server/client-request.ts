import { isSlow } from '../agents/levels.ts';
import { readCode } from '../classroom/codes.ts';
import { GUEST } from '../classroom/names.ts';
import type { RollCall } from '../classroom/roll-call.ts';
import { parseCommandLine } from '../commands/parse.ts';
import type { Flags, Request } from '../commands/request.ts';
import { InputError } from '../engine/errors.ts';
import { flagOf } from '../engine/options.ts';
import { cleanName, isTooLong, LONGEST_NAME, readLevel, readPlayer } from '../engine/players.ts';
import { FILE_OPTIONS } from '../games/index.ts';
import type { Invitation } from '../ui/context/host.ts';

const LONGEST_COMMAND: number = 8192;
const HOST_ONLY_COMMANDS: readonly Request['command'][] = [
  'check',
  'mark',
  'resume',
  'replay',
  'review',
  'serve',
  'starter',
  'tournament',
];
const HOST_ONLY_FLAGS: readonly string[] = [
  ...FILE_OPTIONS.map(({ option }) => option.name),
  'script',
  'save',
  'threads',
  'time',
  'unconfined',
];
const PRIVATE_ONLY_FLAGS: readonly (keyof Flags)[] = ['seed', 'json', 'openHands'];

/** Splits at spaces, except inside quotation marks. Nothing is expanded, and no shell ever sees it. */
export function wordsOf(command: string): string[] {
  const words = command.match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|(?:\\ |\S)+/g) ?? [];
  return words.map((word) => /^(["'])(.*)\1$/s.exec(word)?.[2] ?? word.replaceAll('\\ ', ' '));
}

/** With two names or more, a game is private to that keyboard. */
export function isForTable(request: Request): boolean {
  return (
    request.command === 'join' ||
    request.command === 'watch' ||
    (request.command === 'play' && request.names.length < 2)
  );
}

export function isForLobby({ command }: Request): boolean {
  return command === 'menu' || command === 'lobby';
}

/** Without the full screen: whether it only prints, or is a private game in a pipe. */
export function isForOutput(request: Request, isPiped: boolean): boolean {
  if (isForTable(request) || request.command === 'lobby') return false;
  return isPiped || !['menu', 'play', 'daily'].includes(request.command);
}

export function hasRejoinCode(request: Request): request is Request & { readonly code: string } {
  return request.command === 'join' && readCode(request.code).rejoin !== undefined;
}

/** The whole command that brings a student back to the same kind of screen. The code says who they are, so it names no user. */
export function commandToReturn(
  { address, port }: Invitation,
  code: string,
  { plain, spoken }: Flags,
  hasTerminal: boolean,
): string {
  const flag = spoken ? ' --spoken' : plain ? ' --plain' : '';
  return `ssh${hasTerminal ? ' -t' : ''} -p ${port} ${address} join ${code}${flag}`;
}

/** Whether the others will see the client under the name of its login. */
export function needsOwnName(request: Request): boolean {
  const isNamed = request.command === 'play' && request.names.some((name) => !readPlayer(name, 0).bot);
  return isForLobby(request) || (isForTable(request) && !isNamed);
}

/** What a client asks for. It throws an InputError for anything that is the host's alone. */
export function clientRequest(command: string): Request {
  if (command.length > LONGEST_COMMAND)
    throw new InputError(`the command is longer than the limit of ${LONGEST_COMMAND} characters.`);
  const words = wordsOf(command);
  const request = parseCommandLine(words[0] === 'milepost' ? words.slice(1) : words, true);
  const { flags } = request;
  const flag = HOST_ONLY_FLAGS.find((name) => name in flags);
  if (flag || HOST_ONLY_COMMANDS.includes(request.command)) {
    throw new InputError(
      `${flag ? flagOf({ name: flag }) : request.command} is not available over SSH, where only the games are.`,
    );
  }
  if (flags.bots?.map(readLevel).some(isSlow))
    throw new InputError('--bots hard is too slow for a server that a class shares.');
  const unfair = isForTable(request) && PRIVATE_ONLY_FLAGS.find((name) => name in flags);
  if (unfair)
    throw new InputError(
      `a shared table takes no ${flagOf({ name: unfair })}. With two or more names, the game is your own.`,
    );
  return request;
}

/** With a class list, what to look a client up by: the name in their command if that is on it, or else their login. */
export function nameToLookUp(request: Request, user: string, rollCall: RollCall): string {
  const named = request.command === 'play' && isForTable(request) ? request.names : [];
  return named.map(cleanName).find((name) => rollCall.nameFor(name)) ?? cleanName(user);
}

/** The name that an SSH user name stands for. */
export function nameFor(user: string): string {
  const name = cleanName(user);
  if (isTooLong(name))
    throw new InputError(`the user name is too long. A name has at most ${LONGEST_NAME} characters.`);
  return name || GUEST;
}
