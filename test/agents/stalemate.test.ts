import { expect, test } from 'vitest';
import { playContest, programEntrant } from '../../source/agents/entrant.ts';
import { gameNamed } from '../../source/games/index.ts';
import { BY_HAND } from '../../source/room/pace.ts';
import { KEYBOARD } from '../../source/room/permissions.ts';
import { sessionOf } from '../../source/room/plan.ts';
import { earlyEndIn, Room } from '../../source/room/room.ts';
import { fakeHost, planFor } from '../support/hosts.ts';
import { fakeProgram, PROGRAM_PLAYER } from '../support/programs.ts';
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
  expect(await play(id, programs)).toEqual({
    kind: 'result',
    winners: [],
    moved: [0, 1],
    scores: [0, 0],
    turns: 1000,
  });
  for (const { runs } of programs) expect(runs[0].at(-1)).toMatchObject({ type: 'end', winners: [] });
});

test('a long game that gets somewhere is played out', async () => {
  const { winners, turns, forfeit } = await play('mille', [discarder(450), discarder(450)]);
  expect([winners.length, forfeit]).toEqual([1, undefined]);
  expect(turns).toBeGreaterThan(1000);
});

test('a single game between two programs that only discard ends as it does in a tournament', async () => {
  const programs = [discarder(Infinity), discarder(Infinity)];
  const unopened = [...programs];
  const host = fakeHost({ programs: { open: async () => unopened.shift() } });
  const plan = { ...planFor('mille', ['bot', 'bot']), players: [PROGRAM_PLAYER, PROGRAM_PLAYER] };
  const room = new Room(sessionOf(plan), { ...host, pace: () => BY_HAND, shared: false });
  while (!earlyEndIn(room.get())) {
    room.act(KEYBOARD, { type: 'continue' });
    await host.clock.advance(0);
  }
  await room.close();
  expect(room.get().failures).toMatchObject([{ ending: { winners: [], scores: [0, 0] } }]);
  const heard = programs.map(({ runs }) => runs.flat());
  expect(heard.flat().filter(({ type }) => type === 'choice')).toHaveLength(1000);
  for (const messages of heard) expect(messages.at(-1)).toMatchObject({ type: 'end', winners: [] });
});
