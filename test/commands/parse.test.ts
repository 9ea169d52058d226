import { expect, it } from 'vitest';
import { parseCommandLine } from '../../source/commands/parse.ts';
import { planFor, studyFor } from '../../source/commands/plans.ts';
import { InputError } from '../../source/engine/errors.ts';

async function understand(line) {
  const { command, game, names, flags } = parseCommandLine(line.split(' '));
  if (command === 'play') return planFor(game, game.usualOptions, names, flags);
  return command === 'odds' ? studyFor(game, game.usualOptions, flags) : { command, flags };
}

it.each([
  ['dice', { seats: 4, players: [] }],
  ['dice Ann', { seats: 4, players: [{ name: 'Ann' }] }],
  ['dice Ann Bob', { seats: 2 }],
  ['mille Ann bot:easy --players 6 --auto', { seats: 6, players: [{}, { bot: 'easy' }], autoplay: true }],
  ['--seed 0 race', { seats: 2, seed: 0 }],
  ['race --seed=9007199254740991', { seed: 2 ** 53 - 1 }],
  ['odds dice', { games: 100_000, experiment: { seats: 4 } }],
  [
    'odds mille --bots easy,normal,bot:hard',
    { games: 1000, experiment: { seats: 3, bots: ['easy', 'normal', 'hard'] } },
  ],
  ['odds race --games 100,000,000', { games: 100_000_000 }],
  ['resume --no-color --speed FAST', { command: 'resume', flags: { color: false, speed: 'fast' } }],
])('understands %s', async (line, meaning) => {
  expect(await understand(line)).toMatchObject(meaning);
});

it.each([
  ['--save race dice A B', { game: { id: 'dice' }, names: ['A', 'B'], flags: { save: 'race' } }],
  ['--script deck --save=dice race', { game: { id: 'race' }, flags: { script: 'deck', save: 'dice' } }],
  ['--deck deck odds race', { command: 'odds', game: { id: 'race' }, flags: { deck: 'deck' } }],
  ['--out odds tournament --games 2 race easy', { command: 'tournament', flags: { out: 'odds', games: 2 } }],
  ['--password check serve', { command: 'serve', flags: { password: 'check' } }],
  ['--hand race dice mille', { game: { id: 'race' }, names: ['dice', 'mille'] }],
  ['--plain help race', { command: 'print', text: expect.stringContaining('Usage: milepost race') }],
])("finds the command of %s, and takes no flag's value for it", (line, request) => {
  expect(parseCommandLine(line.split(' '))).toMatchObject(request);
});

it('gives only the flags that were typed, so that saved settings hold', () => {
  expect(parseCommandLine(['race', '--ascii']).flags).toEqual({ ascii: true });
});

it.each([
  ['rcae', /Did you mean "race"/],
  ['race --sed 1', /unknown option '--sed'.*--seed/],
  ['--sed 1 race', /unknown option '--sed'.*--seed/],
  ['--save race', /unknown option '--save'/],
  ['dice --hand', /unknown option/],
  ['race --seed', /missing/],
  ['race --script --plain', /missing its value/],
  ['race --seed -1', /whole number/],
  ['race --seed 1.5', /whole number/],
  ['race --seed 9007199254740992', /9,007,199,254,740,991/],
  ['race --theme drak', /"dark"/],
  ['race --json --plain', /cannot be used with/],
  ['race A B C', /for 2 players, not 3/],
  ['dice --players 9', /not 9/],
  ['dice A B C --players 2', /3 names for 2 players/],
  ['mille --players 5', /2, 3, 4 or 6 players, not 5/],
  ['odds', /needs a game/],
  ['odds dcie', /"dice"/],
  ['odds race --games 0', /from 1 to/],
  ['odds mille --bots easy', /each of the 2 sides/],
  ['serve --open --password x', /cannot be used with/],
])('refuses %s', async (line, message) => {
  await expect(understand(line)).rejects.toThrow(InputError);
  await expect(understand(line)).rejects.toThrow(message);
});
