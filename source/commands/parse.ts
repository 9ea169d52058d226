import { CommanderError, type Option, Command as Parser } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../engine/errors.ts';
import type { Example, Game } from '../engine/game.ts';
import { computerNamedIn } from '../engine/players.ts';
import { listed, nameFinder, nearNames } from '../engine/text.ts';
import { FILE_OPTIONS, GAMES, GAMES_WITH_CHOICES, gameNamed } from '../games/index.ts';
import {
  checkFlags,
  commandFirst,
  dailyFlags,
  markFlags,
  menuFlags,
  oddsFlags,
  playFlags,
  replayFlags,
  resumeFlags,
  reviewFlags,
  serveFlags,
  tournamentFlags,
} from './flags.ts';
import { explained, refuseCommand } from './mistakes.ts';
import { type Command, type Flags, LANGUAGES, type Request } from './request.ts';

const ABOUT: string =
  'Card and dice games for the terminal, and a lab to show their odds.\nWith no command, it opens the menu.';
const NAMES_HELP: string = 'players; bot, bot:easy, bot:normal or bot:hard seats a computer';
const PROGRAMS_HELP: string = ', and bot:FILE your program';
const ENTRIES_HELP: string = 'easy, normal, hard, a program, or a folder of programs';

const EXERCISES: readonly Game[] = GAMES.filter((game) => game.exercise);

const EXAMPLES: readonly Example[] = [
  ...GAMES.flatMap((game) => game.examples),
  ['resume', 'carry on where you left off'],
  ['replay lesson.json --auto', 'watch a saved game'],
  ['review', 'was your last game luck, or your play?'],
  ['starter python > my.py', 'start a player of your own'],
  [
    `tournament ${GAMES_WITH_CHOICES[0].id} class/ normal --out results`,
    "play a folder of students' programs",
  ],
  [`mark ${EXERCISES[0].id} download.zip --out marks`, "run a class's homework, and mark it"],
  ['serve --host 0.0.0.0', 'host the whole room'],
];

function examplesFor(command: string): string {
  const examples = EXAMPLES.filter(([line]) => line.startsWith(command));
  const rows = examples.map(([line, does]) => `  milepost ${line}\n      ${does}`);
  return rows.length > 0 ? `\nExamples:\n${rows.join('\n')}` : '';
}

/** The flags that were really given: commander makes up a value for each --no-… flag. */
function flagsOf(command: Parser): Flags {
  const given = Object.entries(command.opts()).filter(
    ([name]) => command.getOptionValueSource(name) === 'cli',
  );
  return Object.fromEntries(given);
}

function idsOf(games: readonly Game[]): string[] {
  return games.map(({ id }) => id);
}

function refuseOdds([name]: readonly string[]): never {
  if (name && !name.startsWith('-')) gameNamed(name);
  const usages = GAMES.map(({ id }) => `"odds ${id}"`);
  throw new InputError(`odds needs a game first: ${listed(usages, 'or')}.`);
}

function refuseTournament([name]: readonly string[]): never {
  const ids = idsOf(GAMES_WITH_CHOICES);
  if (name && !name.startsWith('-') && nearNames(name, ids).length > 0) nameFinder('game', ids)(name);
  const usages = ids.map((id) => `"tournament ${id}"`);
  throw new InputError(`tournament needs a game with choices first: ${listed(usages, 'or')}.`);
}

function starterCommand([name]: readonly string[]): Command {
  return { command: 'starter', language: nameFinder('language', LANGUAGES)(name) };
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

/** `usage` is a command line with GAME in it, and `words` explains the rest. */
function refuseExercise(game: Game | undefined, done: string, usage: string, words: string): never {
  const usages = EXERCISES.map(({ id }) => `"${usage.replace('GAME', id)}"`);
  const refusal =
    game && !game.exercise
      ? `${game.id} cannot be ${done}, since no exercise fixes its output. Instead, `
      : '';
  throw new InputError(`${refusal}write ${listed(usages, 'or')}, where ${words}.`);
}

const gameCalled = (name?: string): Game | undefined => GAMES.find(({ id }) => id === name?.toLowerCase());

function checkCommand([name, ...paths]: readonly string[]): Command {
  const game = gameCalled(name);
  if (game?.exercise && paths.length > 0) return { command: 'check', exercise: game.exercise, paths };
  return refuseExercise(
    game,
    'checked',
    'check GAME PATH',
    'PATH is a file, a folder, or - for standard input',
  );
}

function markCommand([name, download]: readonly string[]): Command {
  const game = gameCalled(name);
  if (game?.exercise && download) return { command: 'mark', game, exercise: game.exercise, download };
  return refuseExercise(game, 'marked', 'mark GAME DOWNLOAD --out DIR', 'DOWNLOAD is a zip or a folder');
}

function define(program: Parser, remote: boolean, found: (request: Request) => void, only?: Game): void {
  const add = (
    command: Parser,
    about: string,
    flags: Option[],
    read: (args: string[]) => Command,
  ): Parser => {
    for (const flag of flags) command.addOption(flag);
    const path = [command.parent?.parent && command.parent.name(), command.parent && command.name()];
    if (!remote) command.addHelpText('after', examplesFor(path.filter(Boolean).join(' ')));
    return command
      .description(about)
      .exitOverride((error) => {
        throw explained(error, command);
      })
      .action(() => found({ ...read(command.args), flags: flagsOf(command) }));
  };
  /** A command that an SSH client's help leaves out. */
  const local = (usage: string): Parser => program.command(usage, { hidden: remote });

  for (const game of only ? [only] : GAMES) {
    const who = NAMES_HELP + (remote || !GAMES_WITH_CHOICES.includes(game) ? '' : PROGRAMS_HELP);
    const play = program.command(game.id).argument('[names...]', who);
    add(play, `${game.title}: ${game.pitch}`, playFlags(game), (names) => ({ command: 'play', game, names }));
  }
  if (only) return;

  const daily = program.command('daily').argument('[name]', 'your name');
  add(daily, "today's hand, the same for everybody: can you beat par?", dailyFlags(), ([name]) => ({
    command: 'daily',
    name,
  }));

  const odds = program.command('odds').usage(`${idsOf(GAMES).join('|')} [options]`);
  add(odds, 'simulate a game: who wins, and how soon?', [], refuseOdds);
  for (const game of GAMES)
    add(odds.command(game.id), `the odds of ${game.title}`, oddsFlags(game), () => ({
      command: 'odds',
      game,
    }));
  odds.allowExcessArguments().allowUnknownOption();

  const tournament = local('tournament').usage(`${idsOf(GAMES_WITH_CHOICES).join('|')} PLAYER... [options]`);
  add(tournament, 'rank programs and computer players by their wins', [], refuseTournament);
  for (const game of GAMES_WITH_CHOICES) {
    const command = tournament.command(game.id).argument('[players...]', ENTRIES_HELP);
    const read = (players: string[]): Command => ({ command: 'tournament', game, players });
    add(command, `a tournament of ${game.title}`, tournamentFlags(game), read);
  }
  tournament.allowExcessArguments().allowUnknownOption();

  for (const { game, option } of FILE_OPTIONS) {
    const about = `print a ${game.id} ${option.name} file to start from`;
    add(program.command(option.name), about, [], () => ({ command: 'template', game, option }));
  }
  const resume = local('resume')
    .argument('[file]', 'a saved game')
    .argument('[programs...]', 'bot:FILE gives a program its seat again');
  add(resume, 'carry on a saved game, or else the latest unfinished one', resumeFlags(), resumeCommand);
  add(
    local('replay [file]'),
    'step through a saved game, or else the latest finished one',
    replayFlags(),
    ([file]) => ({ command: 'replay', file }),
  );
  add(
    local('review [file]'),
    'tell luck from play in a saved game, or else the latest finished one',
    reviewFlags(),
    ([file]) => ({ command: 'review', file }),
  );
  const starter = local('starter').argument('<language>', listed(LANGUAGES, 'or'));
  add(starter, `print a player to start from, in ${listed(LANGUAGES, 'or')}`, [], starterCommand);
  const exercises = `the exercise: ${listed(idsOf(EXERCISES), 'or')}`;
  const mark = local('mark')
    .usage(`${idsOf(EXERCISES).join('|')} DOWNLOAD --out DIR [options]`)
    .argument('[game]', exercises)
    .argument('[download]', "a zip or a folder with the class's submissions");
  add(mark, "run students' programs, and write their marks and feedback", markFlags(), markCommand);
  const check = local('check')
    .argument('[game]', exercises)
    .argument('[paths...]', 'files, folders, zips, or - for standard input');
  add(check, "find the mistakes in what students' programs printed", checkFlags(), checkCommand);
  add(local('serve'), 'host a class over SSH and in browsers', serveFlags(), () => ({ command: 'serve' }));

  if (remote) {
    const lobby = program.command('lobby');
    add(lobby, 'wait for the lesson, and take part in it', menuFlags(), () => ({ command: 'lobby' }));
    const atTable = (command: 'join' | 'watch', about: string): Parser =>
      add(program.command(`${command} <code>`), about, replayFlags(), ([code]) => ({ command, code }));
    atTable('join', 'take a seat at a table, or take yours back');
    atTable('watch', 'watch a table');
  }
  program.helpCommand(true).allowExcessArguments();
  add(program, ABOUT, menuFlags(), ([name]) =>
    name === undefined
      ? { command: 'menu', help: program.helpInformation() + (remote ? '' : `${examplesFor('')}\n`) }
      : refuseCommand(program, name),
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
