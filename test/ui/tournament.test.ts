import { expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { jump } from '../../source/engine/match.ts';
import { matchAt, replayOf } from '../../source/tournament/play.ts';
import { boardOf } from '../../source/ui/boards/index.ts';
import { KEY, Terminal } from '../support/terminal.ts';
import { madeUpTournament } from '../support/tournaments.ts';

const NAMES = ['ann', 'bob', 'cy'];

test('the leaderboard follows the games, and names the winner at the end', async () => {
  const route = madeUpTournament(NAMES, { share: 0.5 });
  const terminal = await Terminal.open(route);
  expect(terminal.text).toContain('50% · 150 of 300 games · about 3 min left');
  expect(terminal.header).not.toContain('seed');
  route.tournament.set(madeUpTournament(NAMES).tournament.get());
  await terminal.until('ann wins');
  expect(terminal.header).toContain('seed 7');
});

test('the arrows reach every pair, and never an entry against itself', async () => {
  const terminal = await Terminal.open(madeUpTournament(NAMES));
  const pairs = [];
  for (const key of [KEY.right, KEY.down, KEY.left, KEY.down, KEY.right, KEY.up, KEY.left]) {
    await terminal.press(key);
    pairs.push(/(\w+) (?:beats|loses to) (\w+),/.exec(terminal.text).slice(1).join(' '));
  }
  expect(pairs).toEqual(['ann cy', 'bob cy', 'bob ann', 'cy ann', 'cy bob', 'ann bob', 'bob ann']);
});

test('the last of 40 can be reached on the smallest screen, with the reason why it was dropped', async () => {
  const names = range(40).map((entry) => `p${entry}`);
  const terminal = await Terminal.open(madeUpTournament(names, { broken: 5 }), { size: [60, 18] });
  await terminal.press(...Array(4).fill('\x1b[6~'));
  expect(terminal.text).toMatch(/out +p5!/);
  expect(terminal.text).toMatch(/p5 was dropped.*no answer/);
});

test('Enter replays a game with both hands open, and Esc comes back to the same pair', async () => {
  const route = madeUpTournament(NAMES);
  const { terms, standings } = route.tournament.get();
  const { deal, choices } = standings[0].meetings[2].sample;
  const match = matchAt(terms, deal, ['a', 'b']);
  const { state } = jump(replayOf(match, choices).history, 0).now;
  const terminal = await Terminal.open(route, { size: [120, 34] });
  await terminal.press(KEY.right, KEY.enter);
  const held = [0, 1].flatMap((seat) =>
    boardOf(match.game).hand.cards(match.game.rules.view(state, seat), NAMES),
  );
  expect(held).toHaveLength(13);
  for (const { face } of held) expect(terminal.text).toContain(face.name);
  await terminal.until(/turn 3 of/);
  await terminal.press(KEY.esc);
  expect(terminal.text).toContain('ann beats cy');
});
