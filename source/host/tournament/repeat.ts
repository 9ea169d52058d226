import type { Match } from '../../engine/match.ts';
import { fileOptionOf, flagsOf, optionIn } from '../../engine/options.ts';
import type { Computer } from '../../engine/players.ts';
import type { Flags } from '../command-line/request.ts';
import { shellWord } from '../shell-word.ts';

function seatWord(computer: Computer): string {
  if (typeof computer === 'string') return `bot:${computer}`;
  return shellWord(`bot:${computer.file.includes('/') ? '' : './'}${computer.file}`);
}

/** The command that plays one of a tournament's games again, from the folder where the tournament was run. */
export function commandToRepeat(
  { game, options, seed }: Match,
  seated: readonly Computer[],
  flags: Flags,
): string {
  const fileOption = fileOptionOf(game);
  const file = fileOption && optionIn(flags, fileOption);
  return [
    `milepost ${game.id}`,
    ...seated.map(seatWord),
    flagsOf(game, options, file === undefined ? undefined : shellWord(String(file))),
    `--seed ${seed}`,
    flags.time !== undefined && `--time ${flags.time}`,
    '--plain',
  ]
    .filter(Boolean)
    .join(' ');
}
