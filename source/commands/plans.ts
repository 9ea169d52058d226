import { InputError, type Warn } from '../engine/errors.ts';
import type { Game, Setup } from '../engine/game.ts';
import { checkOptions, fittedTo, optionIn, whyTooMany, withOption } from '../engine/options.ts';
import { checkSeats } from '../engine/players.ts';
import { printable } from '../engine/text.ts';
import { usualGames } from '../lab/run.ts';
import type { Study } from '../lab/simulate.ts';
import { CHOICES, type Settings } from '../presentation/settings.ts';
import type { Plan } from '../room/plan.ts';
import { findComputer, findPlayer, type Programs } from '../room/programs.ts';
import { readInput } from '../system/files.ts';
import { newSeed } from '../system/seeds.ts';
import type { Flags } from './request.ts';

export const LARGEST_FILE_MB: number = 1;

export function settingsIn(flags: Flags): Partial<Settings> {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in CHOICES));
}

/** A game's options, as the flags change them from `usual`. */
export async function optionsFor(
  game: Game,
  flags: Flags,
  usual: unknown = game.usualOptions,
  warn?: Warn,
): Promise<unknown> {
  let options = usual;
  // A game lists its file last, since what a file means can depend on the other options.
  for (const option of game.options) {
    const given = optionIn(flags, option);
    if (given === undefined) continue;
    const path = String(given);
    const value =
      option.kind === 'file'
        ? await option.read(await readInput(path, LARGEST_FILE_MB), printable(path), options, warn)
        : given;
    options = withOption(options, option, value);
  }
  return options;
}

/** A list that was typed must suit the seats. One from a class's rules is cut to fit them. */
function seatedOptions(game: Game, options: unknown, seats: number, flags: Flags): unknown {
  checkSeats(game, seats);
  const fault = whyTooMany(game, flags, seats);
  if (fault) throw new InputError(fault);
  const fitted = fittedTo(game, options, seats);
  checkOptions(game, fitted, seats);
  return fitted;
}

async function scriptIn(file: string, game: Game): Promise<Plan['script']> {
  const text = await readInput(file, LARGEST_FILE_MB);
  const { readScript } = await import('../engine/script.ts');
  return (setup: Setup<unknown>, warn?: Warn) => readScript(text, printable(file), game, setup, warn);
}

/** Checks the names and the files, so that every mistake is found before anything starts. */
export async function planFor(
  game: Game,
  wanted: unknown,
  names: readonly string[],
  flags: Flags,
  programs?: Programs,
  warn?: Warn,
): Promise<Plan> {
  const seats = flags.players ?? (names.length >= 2 ? names.length : game.usualSeats);
  const options = seatedOptions(game, wanted, seats, flags);
  if (names.length > seats)
    throw new InputError(`there are ${names.length} names for ${seats} players. Leave out --players.`);
  const script = flags.script === undefined ? undefined : await scriptIn(flags.script, game);
  script?.({ seats, first: 0, options }, warn);
  return {
    game,
    options,
    seats,
    players: names.map((name, seat) => findPlayer(name, seat, { game, options }, programs)),
    seed: flags.seed,
    autoplay: flags.auto,
    openHands: flags.openHands,
    script,
  };
}

export function studyFor(game: Game, wanted: unknown, flags: Flags, programs?: Programs): Study {
  const { players, seed, games } = flags;
  const bots = flags.bots?.map((text) => findComputer(text, { game, options: wanted }, programs));
  const fitting = game.seatCounts.find((each) => game.sides(each) === bots?.length);
  const seats = players ?? fitting ?? game.usualSeats;
  const options = seatedOptions(game, wanted, seats, flags);
  if (bots && bots.length !== game.sides(seats)) {
    throw new InputError(
      `--bots needs a level for each of the ${game.sides(seats)} sides, such as easy,normal.`,
    );
  }
  const experiment = { game: game.id, seats, options, seed: seed ?? newSeed(false), bots };
  return { experiment, games: games ?? usualGames(experiment) };
}
