import { expect, test } from 'vitest';
import { nextAfter, opening, takeTurn } from '../../../source/engine/match.ts';
import { gameNamed } from '../../../source/games/index.ts';
import { PLAIN } from '../../../source/text/formats/plain.ts';
import { spokenFormat } from '../../../source/text/spoken/format.ts';
import { sceneAt } from '../../../source/text/spoken/scene.ts';
import { label } from '../../../source/text/spoken/sentences.ts';
import { sayable } from '../../../source/text/spoken-console.ts';
import { fakeClass } from '../../support/class.ts';
import { newHome } from '../../support/command.ts';
import { FakeClient, serverContextOf } from '../../support/fake-client.ts';

const UNSAYABLE = /[^\w\s.,:;?!'"%-]|--| {2}/;
const wordCount = (text) => text.split(/\s+/).length;

test.each([
  ['mille', 2, {}],
  ['mille', 3, {}],
  ['mille', 4, {}],
  ['race', 2, { hand: true, extras: true, score: true }],
])('%s for %i: every move can be named, in under half the words of plain output', (id, seats, options) => {
  const game = gameNamed(id);
  const players = ['Ann', 'Bob', 'Cy', 'Cy'].slice(0, seats).map((name) => ({ name }));
  const match = {
    game,
    options: { ...game.usualOptions, ...options },
    players,
    first: 0,
    seed: 5,
    script: [],
  };
  const formats = [spokenFormat(), PLAIN];
  const heard = ['', ''];
  let turn = opening(match);
  for (let next = nextAfter(match, turn); next.kind !== 'result'; next = nextAfter(match, turn)) {
    const isOwn = next.kind === 'choice' && next.seat === 0;
    formats.forEach((format, which) => {
      heard[which] +=
        format.turn(match, turn, 0) + (isOwn ? format.offer({ match, turn, choice: next }) : '');
    });
    if (isOwn) {
      const scene = sceneAt(match, turn, 0);
      const meant = scene.moves.map((move) =>
        formats[0].understand(label(move, scene), { match, turn, choice: next }),
      );
      expect(meant).toEqual([...next.moves.keys()]);
    }
    turn = takeTurn(match, turn, next.kind === 'choice' ? next.moves[0] : next.odds.outcomes[0]);
  }
  expect(heard[0]).not.toMatch(UNSAYABLE);
  expect(wordCount(heard[0])).toBeLessThan(wordCount(heard[1]) / 2);
});

test('a game says the card drawn, answers requests, and is resumed and replayed', async () => {
  const { run } = newHome();
  const begun = await run('mille Ann bot --seed 3 --spoken --save g.json', 'why 25\nroll\nhint\nquit\n');
  expect(begun.out).toContain('You cannot play 25 miles: you need Roll first.');
  expect(begun.out).toMatch(/You play Roll and sets? off\.\n.*\nYou draw Stop\. You can play/);
  expect(begun.out).toMatch(/Hint: play/);
  const resumed = await run('resume g.json --spoken', 'scores\nrepeat\nseen\nquit\n');
  expect(resumed.out).toMatch(/Ann: 0 miles, rolling[\s\S]*You hold[\s\S]*(In points[\s\S]*){2}cards seen/);
  const replayed = await run('replay g.json --spoken');
  expect(replayed.out).toContain('Ann plays Roll');
  for (const { out } of [begun, resumed, replayed]) expect(out).not.toMatch(UNSAYABLE);
});

test.each(['dice Ann Bob', 'race Ann bot --extras --score', 'odds dice --games 50'])(
  '%s has no drawings',
  async (line) => {
    const { out, status } = await newHome().run(`${line} --seed 1 --spoken`);
    expect(status).toBe(0);
    expect(out).toMatch(/The (winner is|seed was) \w+\.\n$/);
    expect(out).not.toMatch(UNSAYABLE);
  },
);

test('shared lines lose their signs, and names keep theirs', () => {
  expect(sayable('47.0% +/-0.7 to win')).toBe('47.0%, give or take 0.7, to win');
  expect(sayable('   So 1 + 2 = 3\n------\nC++ wins\nSave as => ')).toBe(
    'So 1 plus 2 is 3\nC++ wins\nSave as: ',
  );
});

test("at a table, a listener hears only their own cards, and a line outlasts another's move", async () => {
  const inClass = fakeClass();
  const context = serverContextOf(inClass);
  const settled = (value) => inClass.clock.advance(0).then(() => value);
  const ann = await settled(new FakeClient(context, 'plain', 'ann', 'mille --spoken'));
  const { table } = ann.me.place.get();
  const bob = await settled(new FakeClient(context, 'plain', 'bob', `join ${table.code} --spoken`));
  const now = () => table.get().room.session.history.now;
  expect(ann.news()).toContain('You hold');
  await settled(bob.type('hand\r'));
  expect(bob.news().match(/You hold/g)).toHaveLength(1);
  await settled(bob.type('discard '));
  while (table.accessFor(ann.me).isOnTurn) await settled(ann.type(`discard ${now().state.hands[0][0]}\r`));
  expect(ann.news()).not.toContain('You hold');
  await settled(bob.type(`${now().state.hands[1][0]}\r`));
  expect(now().events[0]).toMatchObject({ seat: 1, action: 'discard' });
  expect(context.faults).toEqual([]);
});

test("the teacher's question is answered in words, and can be repeated", async () => {
  const inClass = fakeClass();
  const teacher = inClass.enter('Teacher', 'teacher');
  const settled = (value) => inClass.clock.advance(0).then(() => value);
  const ann = await settled(new FakeClient(serverContextOf(inClass), 'plain', 'ann', '--spoken'));
  await settled(
    inClass.classroom.lesson.ask(teacher, { text: 'Is it fair?', answers: ['Yes', 'Not at all'] }),
  );
  ann.news();
  await settled(ann.type('repeat\rnot at all\r'));
  expect(ann.news()).toMatch(/Is it fair\?[\s\S]*Your answer: 2, Not at all/);
});
