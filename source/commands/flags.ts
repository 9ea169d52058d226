import { parseArgs } from 'node:util';
import { Option, type Command as Parser } from 'commander';
import { USUAL_TIME } from '../agents/program.ts';
import { MAX_SEED } from '../engine/chance.ts';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { flagOf, type GameOption, readList, readWhole, valueIn } from '../engine/options.ts';
import { computerNamedIn } from '../engine/players.ts';
import { listed, nameFinder } from '../engine/text.ts';
import { FILE_OPTIONS } from '../games/index.ts';
import { MOST_GAMES } from '../lab/run.ts';
import { CHOICES } from '../presentation/settings.ts';
import { readDate } from '../room/daily.ts';

export const SERVER = { host: '127.0.0.1', port: 2222, maxConnections: 1500, maxTables: 750 } as const;
const WEB_PORT: string = '8080';
export const TOURNAMENT_GAMES: number = 100;
export const FULL_POINTS: number = 20;

function whole(flag: string, about: string, low: number, high: number): Option {
  const option = new Option(flag, about);
  return option.argParser((text) => readWhole(text, `--${option.name()}`, { low, high }));
}

function oneOf(name: 'theme' | 'speed'): Option {
  return new Option(`--${name} <name>`, listed(CHOICES[name], 'or')).argParser(
    nameFinder(name, CHOICES[name]),
  );
}

function words(flag: string, about: string): Option {
  const option = new Option(flag, about);
  return option.argParser((text) => {
    if (text === '' || text.startsWith('--')) throw new InputError(`${option.flags} is missing its value.`);
    return text;
  });
}

const seed = (): Option => whole('--seed <n>', 'the same seed gives the same draws and rolls', 0, MAX_SEED);
const unconfined = (): Option =>
  new Option('--unconfined', 'run programs with all your rights, and no sandbox');
const programFlags = (): Option[] => [
  whole('--time <ms>', `a program's time for each move (${USUAL_TIME})`, 1, 3_600_000),
  unconfined(),
];
const json = (about: string): Option => new Option('--json', about).conflicts('plain');

function displayFlags(): Option[] {
  return [
    new Option('--plain', 'line-by-line text, for pipes'),
    oneOf('theme'),
    new Option('--no-color', 'use no colour'),
    new Option('--ascii', 'draw with ASCII characters only'),
    new Option('--no-ascii', 'draw with Unicode, whatever the locale'),
    oneOf('speed'),
    new Option('--no-animation', 'show each turn at once'),
  ];
}

const spokenFlag = (): Option =>
  new Option('--spoken', 'short sentences and moves by name, for a screen reader').conflicts(['json', 'csv']);

export function menuFlags(): Option[] {
  return [spokenFlag(), ...displayFlags()];
}

export function reviewFlags(): Option[] {
  return [json('one JSON object, with every turn'), ...menuFlags()];
}

export function replayFlags(): Option[] {
  return [
    new Option('--auto', 'start with autoplay on'),
    json('JSON Lines, with no prompts'),
    ...menuFlags(),
  ];
}

export function dailyFlags(): Option[] {
  return [
    new Option('--date <YYYY-MM-DD>', "another day's hand").argParser(readDate),
    json('JSON Lines, with no prompts'),
    ...menuFlags(),
  ];
}

export function resumeFlags(): Option[] {
  return [
    words('--save <file>', "keep the game's record in this file as well"),
    new Option('--open-hands', "people at one keyboard see each other's cards"),
    ...programFlags(),
    ...replayFlags(),
  ];
}

function optionFlag({ usualOptions }: Game, option: GameOption): Option {
  const [flag, usual] = [flagOf(option), valueIn(usualOptions, option)];
  switch (option.kind) {
    case 'switch':
      return new Option(flag, option.about);
    case 'number':
      return whole(
        `${flag} <n>`,
        `${option.about}${option.write ? '' : ` (${usual})`}`,
        option.low,
        option.high,
      );
    case 'list':
      return new Option(`${flag} <list>`, option.about).argParser((text) =>
        readList(text, `number of ${flag}`, option),
      );
    case 'choice':
      return new Option(`${flag} <${option.values.join('|')}>`, `${option.about} (${usual})`).argParser(
        nameFinder(`value of ${flag}`, option.values),
      );
    case 'file':
      return words(`${flag} <file>`, option.about);
  }
}

function ruleFlags(game: Game): Option[] {
  return [
    ...game.options.map((option) => optionFlag(game, option)),
    whole('--players <n>', `${listed(game.seatCounts, 'or')} players`, 1, 99).hideHelp(
      game.seatCounts.length === 1,
    ),
    seed(),
  ];
}

export function playFlags(game: Game): Option[] {
  return [
    ...ruleFlags(game),
    words('--script <file>', 'fix the first draws or rolls, one to a line'),
    ...resumeFlags(),
  ];
}

/** For a command that plays many games, and gives figures. */
function figureFlags(): Option[] {
  return [
    whole('--threads <n>', 'how many threads; the figures stay the same', 1, 64),
    json('one JSON object').conflicts('csv'),
    new Option('--csv', 'a table for a spreadsheet').conflicts('plain'),
    ...displayFlags(),
  ];
}

export function oddsFlags(game: Game): Option[] {
  return [
    whole('--games <n>', 'how many games (100,000, or 1,000 if players choose moves)', 1, MOST_GAMES),
    new Option('--bots <levels>', 'a level or a program for each side, such as easy,./my.py').argParser(
      (text) => text.split(',').map((level) => computerNamedIn(level) ?? level.trim()),
    ),
    ...programFlags(),
    ...ruleFlags(game),
    spokenFlag(),
    ...figureFlags(),
  ];
}

export function tournamentFlags(game: Game): Option[] {
  return [
    whole('--games <n>', `how many games for each pair (${TOURNAMENT_GAMES})`, 1, MOST_GAMES),
    ...game.options.map((option) => optionFlag(game, option)),
    seed(),
    ...programFlags(),
    words('--out <dir>', 'keep the standings, and a report for each entry, in this folder'),
    ...figureFlags(),
  ];
}

export function checkFlags(): Option[] {
  return [
    json('a line of JSON for each file').conflicts('csv'),
    new Option('--csv', 'a row for each file, for a spreadsheet').conflicts('plain'),
    ...displayFlags().map((flag) => flag.hideHelp()),
  ];
}

export function markFlags(): Option[] {
  return [
    words('--out <dir>', 'required: the folder for the marks and the feedback'),
    whole('--points <n>', `the mark for a right program (${FULL_POINTS})`, 1, 10_000),
    json('a line of JSON for each student'),
    unconfined(),
    ...displayFlags(),
  ];
}

export function serveFlags(): Option[] {
  return [
    words('--host <address>', `where to listen (${SERVER.host}); 0.0.0.0 opens it to the room`),
    whole('--port <n>', `the port (${SERVER.port}); 0 takes any free one`, 0, 65_535),
    words('--password <text>', 'the class password; made up unless only this computer can join').conflicts(
      'open',
    ),
    new Option('--open', 'ask for no password'),
    whole(
      '--web [port]',
      'also serve the class to browsers and phones; 0 takes any free port',
      0,
      65_535,
    ).preset(WEB_PORT),
    words('--cert <file>', "the web page's certificate, in PEM form, for HTTPS"),
    words('--key <file>', "that certificate's private key"),
    ...FILE_OPTIONS.map(({ game, option }) => optionFlag(game, option)),
    words('--roster <file>', 'the class list, as text or CSV; only its names can be taken'),
    words('--results <dir>', "the folder for the class's files; a dated one unless given"),
    new Option('--new-lesson', 'begin a new lesson, even if the last could be carried on'),
    whole('--max-connections <n>', `how many connections to allow (${SERVER.maxConnections})`, 1, 100_000),
    whole('--max-tables <n>', `how many tables to allow (${SERVER.maxTables})`, 1, 10_000),
    ...displayFlags(),
  ];
}

function flagsUnder(command: Parser): Option[] {
  return [...command.options, ...command.commands.flatMap(flagsUnder)];
}

/** Flags may come before the command as well as after it. Commander knows them only after, so it is moved. */
export function commandFirst(program: Parser, args: readonly string[]): string[] {
  if (!args[0]?.startsWith('-')) return [...args];
  const valued = flagsUnder(program).filter(({ required }) => required);
  const options = Object.fromEntries(valued.map((flag) => [flag.name(), { type: 'string' } as const]));
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const words = tokens.flatMap(({ kind, index }) => (kind === 'positional' ? [index] : []));
  const commandAt = (at: number): Parser | undefined =>
    program.commands.find((each) => each.name() === args[at]);
  // The value of a mistyped flag is a word too, so the command need not be the first.
  const first = words.findIndex((at) => args[at] === 'help' || commandAt(at));
  const command = commandAt(words[first]);
  if (!command) return [...args];
  const moved = words.slice(first, first + (command.commands.length > 0 ? 2 : 1));
  return [...moved.map((at) => args[at]), ...args.filter((_, at) => !moved.includes(at))];
}
