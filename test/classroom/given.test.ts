import { expect, test } from 'vitest';
import { fileOptionOf, withOption } from '../../source/engine/options.ts';
import { nextOf } from '../../source/engine/session.ts';
import { gameNamed } from '../../source/games/index.ts';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';
import { planFor } from '../support/hosts.ts';
import { NAMES } from '../support/matches.ts';

test("a deck that the teacher gives is in new games, the deck command and a round's pool", async () => {
  const inClass = fakeClass();
  const { classroom, clock, enter } = inClass;
  const [teacher, ann] = [enter('Teacher', 'teacher'), enter('ann')];
  const race = gameNamed('race');
  const file = fileOptionOf(race);
  const deck = await file.read('[race]\ngoal = 321', 'short.toml', race.usualOptions);
  const options = withOption(race.usualOptions, file, deck);
  const earlier = classroom.open(ann, planFor('race', [], { seats: 2 }));
  earlier.fillWithComputers();
  classroom.lesson.giveRules(teacher, race, options);
  const [bob, cy] = ['race', 'deck'].map(
    (command) => new FakeClient(serverContextOf(inClass), 'piped', command, command),
  );
  await clock.advance(0);
  expect(bob.me.place.get().table.plan.options.deck).toEqual(deck);
  expect(cy.output).toContain('goal = 321');
  expect(earlier.get().room.session.match.options).toEqual(race.usualOptions);

  classroom.seatEveryone(teacher, { game: race, options, seats: 2, games: 1 });
  const { table } = ann.place.get();
  while (!table.isDone()) {
    table.accessFor(ann).act({ type: 'continue' });
    await clock.advance(3000);
  }
  expect(classroom.lesson.get().pools).toMatchObject([{ games: 1, options: { deck } }]);
});

test("the class's number of hands is in new games and ends a round's, but leaves the daily hand alone", async () => {
  const inClass = fakeClass();
  const { classroom, clock, enter } = inClass;
  const [teacher, ann, mille] = [enter('Teacher', 'teacher'), enter('ann'), gameNamed('mille')];
  const options = { hands: 2 };
  classroom.lesson.giveRules(teacher, mille, options);
  const clients = ['mille', 'mille --hands 3', 'daily'].map(
    (command, index) => new FakeClient(serverContextOf(inClass), 'screen', NAMES[index + 1], command),
  );
  await clock.advance(1000);
  const [usual, own, daily] = clients;
  expect([usual, own].map(({ me }) => me.place.get().table.plan.options.hands)).toEqual([2, 3]);
  expect(daily.news()).toContain('1 hand · daily');
  for (const client of clients) client.drop();

  classroom.seatEveryone(teacher, { game: mille, options, seats: 2, games: 1 });
  const { table } = ann.place.get();
  for (let turn = 0; turn < 1000 && !table.isDone(); turn++) {
    const access = table.accessFor(ann);
    const { moves } = nextOf(access.session);
    access.act(access.session.phase === 'waiting' ? { type: 'move', step: moves[0] } : { type: 'continue' });
    await clock.advance(3000);
  }
  expect(table.get().room.session.history.last.state.handNumber).toBe(2);
  expect(classroom.lesson.get().pools).toMatchObject([{ games: 1, options }]);
});

test('a name that the teacher gives stays, on a later connection too', async () => {
  const inClass = fakeClass();
  const { classroom, clock, enter } = inClass;
  const [teacher, sam] = [enter('Teacher', 'teacher'), enter('sam')];
  classroom.rename(sam, 'Silly');
  classroom.rename(sam, 'Samuel', teacher);
  expect(() => classroom.rename(sam, 'Silly')).toThrow('only the teacher can change it');
  classroom.leave(sam);
  const back = new FakeClient(serverContextOf(inClass), 'piped', 'Silly', `join ${sam.student.code}`);
  await clock.advance(0);
  expect(() => classroom.rename(back.me, 'Silly')).toThrow('only the teacher can change it');
  classroom.rename(back.me, 'Sam', teacher);
  expect(back.me.name).toBe('Sam');
});
