import { expect, test } from 'vitest';
import { playContest, programEntrant } from '../../source/agents/entrant.ts';
import { gameNamed } from '../../source/games/index.ts';
import { fakeProgram } from '../support/programs.ts';
import { termsFor } from '../support/tournaments.ts';

/** It discards for so many choices, and then plays what it can. It fails rather than go on for ever. */
function discarder(discards) {
  const program = fakeProgram(3000);
  let asked = 0;
  const ask = async (message) => {
    await program.ask(message);
    const wanted = asked++ < discards ? 'discard' : 'play';
    return message.moves.findIndex(({ action }) => action === wanted) + 1 || 1;
  };
  return { ...program, ask };
}

function play(id, programs) {
  const entrants = programs.map((program, seat) => programEntrant(program, `p${seat}`));
  return playContest({ ...termsFor(id), game: gameNamed(id), entrants });
}

test.each(['race', 'mille'])('a game of %s in which both only discard ends with no winner', async (id) => {
  const programs = [discarder(Infinity), discarder(Infinity)];
  expect(await play(id, programs)).toEqual({ kind: 'result', winners: [], scores: [0, 0], turns: 1000 });
  for (const { runs } of programs) expect(runs[0].at(-1)).toMatchObject({ type: 'end', winners: [] });
});

test('a long game that gets somewhere is played out', async () => {
  const { winners, turns, forfeit } = await play('mille', [discarder(450), discarder(450)]);
  expect([winners.length, forfeit]).toEqual([1, undefined]);
  expect(turns).toBeGreaterThan(1000);
});
