import type { Flags } from '../../commands/request.ts';
import type { Game } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { fileOptionOf, flagsOf, optionIn } from '../../engine/options.ts';
import type { Computer } from '../../engine/players.ts';
import { shellWord } from '../../system/shell-word.ts';

function seatWord(computer: Computer): string {
  if (typeof computer === 'string') return `bot:${computer}`;
  return shellWord(`bot:${computer.file.includes('/') ? '' : './'}${computer.file}`);
}

function ruleFlags(game: Game, options: unknown, flags: Flags): string {
  const fileOption = fileOptionOf(game);
  const file = fileOption && optionIn(flags, fileOption);
  return flagsOf(game, options, file === undefined ? undefined : shellWord(String(file)));
}

function withProgramFlags(words: readonly string[], { time, unconfined }: Flags): string {
  return [...words, time !== undefined && `--time ${time}`, unconfined && '--unconfined']
    .filter(Boolean)
    .join(' ');
}

/** The flags that, with the seed, decide a tournament's standings. */
export function flagsToRepeat(game: Game, options: unknown, games: number, flags: Flags): string {
  return withProgramFlags([ruleFlags(game, options, flags), `--games ${games}`], flags);
}

/** The command that plays one of a tournament's games again, from the folder where the tournament was run. */
export function commandToRepeat(
  { game, options, seed }: Match,
  seated: readonly Computer[],
  flags: Flags,
): string {
  const rules = ruleFlags(game, options, flags);
  const words = [`milepost ${game.id}`, ...seated.map(seatWord), rules, `--seed ${seed}`];
  return `${withProgramFlags(words, flags)} --plain`;
}
