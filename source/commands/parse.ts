import { CommanderError, type Option, Command as Parser } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { computerNamedIn } from '../engine/players.ts';
import { listed, nameFinder, nearNames } from '../engine/text.ts';
import { FILE_OPTIONS, GAMES, GAMES_WITH_CHOICES, gameNamed } from '../games/index.ts';
import { commandFirst } from './command-first.ts';
import { examplesFor } from './examples.ts';
import {
  checkFlags,
  lookFlags,
  oddsFlags,
  playFlags,
  replayFlags,
  resumeFlags,
  serveFlags,
  spokenFlag,
  tournamentFlags,
} from './flags.ts';
import { explained, refuseCommand } from './mistakes.ts';
import type { Command, Flags, Request } from './request.ts';
import { LANGUAGES } from './request.ts';

const NAMES_HELP: string = 'players; bot, bot:easy, bot:normal or bot:hard seats a computer';
const PROGRAMS_HELP: string = ', and bot:FILE your program';

/** The flags that were really given: commander makes up a value for each --no-… flag. */
function flagsOf(command: Parser): Flags {
  const given = Object.entries(command.opts()).filter(
    ([name]) => command.getOptionValueSource(name) === 'cli',
  );
  return Object.fromEntries(given);
}

function resumeCommand(args: string[]): Command {
  const programs = args.filter((arg) => computerNamedIn(arg) !== undefined);
  const files = args.filter((arg) => !programs.includes(arg));
  if (files.length > 1)
    throw new InputError(
      'too many arguments for "resume". It takes one saved game, and bot:FILE for a program.',
    );
  return { command: 'resume', file: files.at(0), programs };
}

function checkCommand([name, ...paths]: readonly string[]): Command {
  const usages = GAMES.filter((game) => game.checker).map(({ id }) => `"check ${id} PATH"`);
  const game = GAMES.find(({ id }) => id === name?.toLowerCase());
  if (game?.checker && paths.length > 0) return { command: 'check', checker: game.checker, paths };
  const refusal =
    game && !game.checker
      ? `${game.id} cannot be checked, since no exercise fixes its output. Instead, `
      : '';
  throw new InputError(
    `${refusal}write ${listed(usages, 'or')}, where PATH is a file, a folder, or - for standard input.`,
  );
}

function define(program: Parser, remote: boolean, found: (request: Request) => void, only?: Game): void {
  const add = (
    command: Parser,
    about: string,
    flags: Option[],
    commandOf: (args: string[]) => Command,
  ): Parser => {
    for (const flag of flags) command.addOption(flag);
    const path = [command.parent?.parent && command.parent.name(), command.parent && command.name()];
    if (!remote) command.addHelpText('after', examplesFor(path.filter(Boolean).join(' ')));
    return command
      .description(about)
      .exitOverride((error) => {
        throw explained(error, command);
      })
      .action(() => found({ ...commandOf(command.args), flags: flagsOf(command) }));
  };

  for (const game of only ? [only] : GAMES) {
    const command = program
      .command(game.id)
      .argument(
        '[names...]',
        NAMES_HELP + (remote || !GAMES_WITH_CHOICES.includes(game) ? '' : PROGRAMS_HELP),
      );
    add(command, `${game.title}: ${game.pitch}`, playFlags(game), (names) => ({
      command: 'play',
      game,
      names,
    }));
  }
  if (only) return;
  const odds = add(
    program.command('odds').usage(`${GAMES.map(({ id }) => id).join('|')} [options]`),
    'simulate a game: who wins, and how soon?',
    [],
    ([name]) => {
      if (name && !name.startsWith('-')) gameNamed(name);
      throw new InputError(
        `odds needs a game first: ${listed(
          GAMES.map(({ id }) => `"odds ${id}"`),
          'or',
        )}.`,
      );
    },
  );
  for (const game of GAMES) {
    add(odds.command(game.id), `the odds of ${game.title}`, oddsFlags(game), () => ({
      command: 'odds',
      game,
    }));
  }
  odds.allowExcessArguments().allowUnknownOption();
  const ids = GAMES_WITH_CHOICES.map(({ id }) => id);
  const tournament = add(
    program.command('tournament', { hidden: remote }).usage(`${ids.join('|')} PLAYER... [options]`),
    'rank programs and computer players by their wins',
    [],
    ([name]) => {
      if (name && !name.startsWith('-') && nearNames(name, ids).length > 0) nameFinder('game', ids)(name);
      const usages = ids.map((id) => `"tournament ${id}"`);
      throw new InputError(`tournament needs a game with choices first: ${listed(usages, 'or')}.`);
    },
  );
  for (const game of GAMES_WITH_CHOICES) {
    const command = tournament
      .command(game.id)
      .argument('[players...]', 'easy, normal, hard, a program, or a folder of programs');
    add(command, `a tournament of ${game.title}`, tournamentFlags(game), (players) => ({
      command: 'tournament',
      game,
      players,
    }));
  }
  tournament.allowExcessArguments().allowUnknownOption();
  for (const { game, option } of FILE_OPTIONS) {
    const about = `print a ${game.id} ${option.name} file to start from`;
    add(program.command(option.name), about, [], () => ({ command: 'template', game, option }));
  }
  add(
    program
      .command('resume', { hidden: remote })
      .argument('[file]', 'a saved game')
      .argument('[programs...]', 'bot:FILE gives a program its seat again'),
    'carry on a saved game, or else the latest unfinished one',
    resumeFlags(),
    resumeCommand,
  );
  add(
    program.command('replay [file]', { hidden: remote }),
    'step through a saved game, or else the latest finished one',
    replayFlags(),
    ([file]) => ({ command: 'replay', file }),
  );
  add(
    program.command('starter', { hidden: remote }).argument('<language>', listed(LANGUAGES, 'or')),
    `print a player to start from, in ${listed(LANGUAGES, 'or')}`,
    [],
    ([name]) => ({ command: 'starter', language: nameFinder('language', LANGUAGES)(name) }),
  );
  add(
    program
      .command('check', { hidden: remote })
      .argument(
        '[game]',
        `the exercise: ${listed(
          GAMES.filter((game) => game.checker).map(({ id }) => id),
          'or',
        )}`,
      )
      .argument('[paths...]', 'files, folders, or - for standard input'),
    "find the mistakes in what students' programs printed",
    checkFlags(),
    checkCommand,
  );
  add(program.command('serve', { hidden: remote }), 'host a class over SSH', serveFlags(), () => ({
    command: 'serve',
  }));
  if (remote) {
    add(
      program.command('lobby'),
      'wait for the lesson, and take part in it',
      [spokenFlag(), ...lookFlags()],
      () => ({
        command: 'lobby',
      }),
    );
    add(
      program.command('join <code>'),
      'take a seat at a table, or take yours back',
      replayFlags(),
      ([code]) => ({ command: 'join', code }),
    );
    add(program.command('watch <code>'), 'watch a table', replayFlags(), ([code]) => ({
      command: 'watch',
      code,
    }));
  }
  program.helpCommand(true).allowExcessArguments();
  add(
    program,
    'Card and dice games for the terminal, and a lab to show their odds.\nWith no command, it opens the menu.',
    [spokenFlag(), ...lookFlags()],
    ([name]) => {
      if (name === undefined)
        return { command: 'menu', help: program.helpInformation() + (remote ? '' : `${examplesFor('')}\n`) };
      return refuseCommand(program, name);
    },
  );
}

function parse(args: readonly string[], remote: boolean, only?: Game): Request {
  let text = '';
  let request: Request | undefined;
  const program = new Parser('milepost')
    .version(manifest.version)
    .enablePositionalOptions()
    .showSuggestionAfterError(false)
    .configureOutput({ writeOut: (more) => (text += more), writeErr: () => {}, getOutHelpWidth: () => 80 });
  define(program, remote, (found) => (request = found), only);
  try {
    program.parse(commandFirst(program, args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Only "help WORD" ends with nothing to print.
    if (text === '') refuseCommand(program, program.args[1] ?? '');
  }
  return request ?? { command: 'print', text, flags: {} };
}

/** Understands a command line, or throws an InputError. An SSH client's is `remote`. */
export function parseCommandLine(args: readonly string[], remote: boolean = false): Request {
  const game = GAMES.find(({ id }) => id === args[0]);
  try {
    // Defining every command takes milliseconds, and a game needs only its own.
    if (game) return parse(args, remote, game);
  } catch {
    // The advice for a mistake may name the others.
  }
  return parse(args, remote);
}
