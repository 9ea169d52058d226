import { expect, onTestFinished, test } from 'vitest';
import { playContest, programEntrant } from '../../source/agents/entrant.ts';
import { GAMES } from '../../source/games/index.ts';
import { ProgramFile } from '../../source/programs/program.ts';
import { newHome } from '../support/command.ts';
import { canBuild, SANDBOX } from '../support/sandbox.ts';

const RANDOM = {
  name: 'random',
  sit: (_, random) => ({
    choose: async ({ moves }) => ({ move: moves[Math.floor(random() * moves.length)] }),
  }),
};
const GAMES_EACH = 40;
const FIRST_RESULTS = {};

test.each(
  [
    ['python', 'my.py'],
    ['javascript', 'my.js'],
    ['javascript', 'my.mjs'],
    ['cpp', 'my.cpp'],
    ['java', 'My.java'],
  ].filter(([, name]) => canBuild(name)),
)('the %s starter, as %s, beats a random player in each game', async (language, name) => {
  const home = newHome();
  const file = home.write(name, (await home.run(['starter', language])).out);
  const starter = programEntrant(new ProgramFile(file, SANDBOX, { time: 30_000 }), 'a "name", \\ 王');
  onTestFinished(() => starter.stop());
  for (const game of GAMES.filter(({ publicFormat }) => publicFormat)) {
    const options = { ...game.usualOptions, hand: true };
    let wins = 0;
    const results = [];
    for (let seed = 0; seed < GAMES_EACH; seed++) {
      const result = await playContest({ game, options, seed, first: seed % 2, entrants: [starter, RANDOM] });
      expect(result.forfeit).toBeUndefined();
      if (result.winners.includes(0)) wins++;
      results.push(result);
    }
    // All make the same choices.
    FIRST_RESULTS[game.id] ??= results;
    expect(results).toEqual(FIRST_RESULTS[game.id]);
    expect(wins / GAMES_EACH, game.id).toBeGreaterThan(0.8);
  }
});
