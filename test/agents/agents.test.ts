import { expect, test } from 'vitest';
import { AgentError, requestAt } from '../../source/agents/agent.ts';
import { advise, jobFor } from '../../source/agents/levels.ts';
import { runMatch } from '../../source/agents/runner.ts';
import { nextAfter, setupOf } from '../../source/engine/match.ts';
import { nextOf, openSession } from '../../source/engine/session.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { matchOf, played, SETUPS } from '../support/matches.ts';
import { step } from '../support/sessions.ts';

const headless = (match, choose) =>
  runMatch({ ...match, state: match.game.rules.start(setupOf(match)), agentAt: () => ({ choose }) });

test.each(SETUPS.filter(({ seats }) => seats < 5))(
  'the runner plays $title as a table does',
  async (setup) => {
    const match = matchOf(setup.game, { ...setup, seed: 5 });
    let session = openSession(match);
    while (session.phase !== 'over') session = step(session);
    const result = await headless(match, async (request) => advise(jobFor(match, 'easy', request)));
    expect(result).toEqual(nextOf(session));
  },
);

test("an agent is told its own cards, and neither the seed nor another seat's", async () => {
  const { match, history } = played(matchOf(mille, { seed: 987654321 }), 9);
  const atTable = requestAt(match, history.now, nextAfter(match, history.now));
  const asked = [];
  await headless(match, async (request) => {
    asked.push(request);
    return advise(jobFor(match, 'easy', request));
  });
  expect(atTable.view.hand).toEqual(history.now.state.hands[atTable.seat]);
  for (const request of [atTable, asked[9]]) {
    expect([request.turn, request.view.viewer]).toEqual([9, request.seat]);
    expect(JSON.stringify([request, jobFor(match, 'hard', request)])).not.toMatch(/987654321|"hands"|"deck"/);
  }
});

test.each([
  [async () => ({ move: { action: 'extend' } }), 'against the rules'],
  [async () => ({ move: '200' }), 'against the rules'],
  [async () => ({}), ''],
  [() => Promise.reject(new Error('it crashed')), 'it crashed'],
])('a failure names the seat and the cause (%#)', async (choose, cause) => {
  const error = await headless(matchOf(mille, { first: 1 }), choose).catch((thrown) => thrown);
  expect([error instanceof AgentError, error.seat, error.message]).toEqual([
    true,
    1,
    expect.stringContaining(cause),
  ]);
});
