import type { Program } from '../agents/program.ts';
import { InputError } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import { flagOf, withOption } from '../engine/options.ts';
import {
  type Computer,
  computerNamedIn,
  nameOfComputer,
  type Player,
  readLevel,
  readPlayer,
} from '../engine/players.ts';

/** Programs cannot be confined here. */
export class NoSandbox extends InputError {
  /** With the way to get one. */
  readonly reason: string;

  constructor(reason: string) {
    super(
      `a program needs a sandbox, and ${reason}.\nTo run programs that you trust without one, add --unconfined.`,
    );
    this.reason = reason;
  }
}

/** The right to run somebody's program. An SSH client is never given it. */
export interface Programs {
  /** The level or the runnable file that the user means. It throws an InputError, which may be a NoSandbox. */
  find(text: string): Computer;
  open(file: string): Promise<Program>;
  /** For a user who has been asked, and trusts their programs. */
  doWithoutSandbox(): void;
}

type RulesInForce = Pick<Match, 'game' | 'options'>;

function switchForChoices(game: Game, options: unknown): string | undefined {
  const found = game.options.find(
    (option) => option.kind === 'switch' && game.traits(withOption(options, option, true)).choices,
  );
  return found && `"${found.label}" (${flagOf(found)})`;
}

/** Without `programs`, only a level can be named. */
export function findComputer(text: string, { game, options }: RulesInForce, programs?: Programs): Computer {
  const found = programs ? programs.find(text) : readLevel(text);
  if (typeof found === 'string' || game.traits(options).choices) return found;
  const needed = switchForChoices(game, options);
  throw new InputError(
    `${game.title} has no choices for a program to make${needed ? ` without ${needed}` : ''}.`,
  );
}

/** As `readPlayer`, and `bot:FILE` too where there are `programs`. */
export function findPlayer(typed: string, seat: Seat, rules: RulesInForce, programs?: Programs): Player {
  const named = computerNamedIn(typed);
  const found = programs && named ? findComputer(named, rules, programs) : undefined;
  if (typeof found !== 'object') return readPlayer(typed, seat);
  return { name: nameOfComputer(found), bot: 'normal', program: true, file: found.file };
}

/** Gives the seats that programs had in a saved game to those named again: by name, or else in order. */
export function withProgramsAgain(match: Match, typed: readonly string[], programs: Programs): Match {
  const named = typed.map((each) => findPlayer(each, 0, match, programs));
  const hasSeat = ({ name }: Player): boolean =>
    match.players.some((each) => each.program && each.name === name);
  const players = [...match.players];
  for (const { name, file } of [...named.filter(hasSeat), ...named.filter((each) => !hasSeat(each))]) {
    if (!file) throw new InputError('only a program can be named for a saved game, as in bot:./my.py.');
    const free = players.filter((each) => each.program && !each.file);
    const player = free.find((each) => each.name === name) ?? free.at(0);
    if (!player) throw new InputError(`this game has no program's seat left for ${name}.`);
    players[players.indexOf(player)] = { ...player, file };
  }
  return { ...match, players };
}
