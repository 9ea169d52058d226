import { describe, expect, it } from 'vitest';
import { READY_QUESTIONS, readQuestion } from '../../source/classroom/question.ts';
import { gameNamed } from '../../source/games/index.ts';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';
import { KEY } from '../support/terminal.ts';

const dice = gameNamed('dice');
const QUESTION = { text: 'Heads?', answers: ['Yes', 'No', 'Perhaps'] };

function classOf(...names) {
  const inClass = fakeClass();
  const events = [];
  inClass.classroom.events.subscribe((event) => events.push(event));
  const teacher = inClass.enter('Teacher', 'teacher');
  const students = names.map((name) => inClass.enter(name));
  const context = serverContextOf(inClass);
  const connect = async (kind, command) => {
    const client = new FakeClient(context, kind, 'zed', command);
    await inClass.clock.advance(100);
    return client;
  };
  return { ...inClass, lesson: inClass.classroom.lesson, events, teacher, students, connect };
}

it('makes the log from the events', () => {
  const { classroom, lesson, teacher, students, events, log } = classOf('ann');
  classroom.rename(students[0], 'Anna');
  lesson.ask(teacher, QUESTION);
  lesson.vote(students[0], 1);
  lesson.reveal(teacher);
  classroom.leave(students[0]);
  expect(events.map(({ type }) => type).join(' ')).toBe(
    'connected student connected student news asked news voted revealed disconnected',
  );
  expect(log.slice(1)).toEqual([
    'ann connects from 10.0.0.7',
    'ann is now called Anna',
    'the question: shown to everyone',
    'Anna disconnects',
  ]);
});

describe('a question', () => {
  it('takes one vote from each, which can change until the reveal', () => {
    const { lesson, teacher, students, enter } = classOf('ann', 'bob');
    const [ann, bob] = students;
    lesson.ask(teacher, QUESTION);
    const late = enter('cy');
    expect(late.place.get().shown).toEqual({ kind: 'question' });
    for (const [member, answer] of [
      [ann, 0],
      [ann, 2],
      [bob, 2],
      [late, 1],
    ])
      lesson.vote(member, answer);
    expect([lesson.answered.get(), lesson.get().counts, ann.place.get().vote]).toEqual([3, undefined, 2]);
    lesson.reveal(teacher);
    expect(() => lesson.vote(ann, 0)).toThrow('the vote is over');
    expect(lesson.get().counts).toEqual([0, 1, 2]);
    lesson.ask(teacher, QUESTION);
    expect([lesson.answered.get(), lesson.get().counts, ann.place.get().vote]).toEqual([
      0,
      undefined,
      undefined,
    ]);
  });

  it('gives no second vote to somebody who comes back, and drops that of somebody who is removed', () => {
    const { classroom, lesson, teacher, students, enter } = classOf('ann', 'bob');
    lesson.ask(teacher, QUESTION);
    for (const member of students) lesson.vote(member, 0);
    classroom.leave(students[0]);
    expect(() => lesson.vote(students[0], 1)).toThrow('has left');
    const again = enter('ann');
    classroom.join(again, students[0].student.code);
    expect(again.place.get().vote).toBe(0);
    lesson.vote(again, 1);
    classroom.remove(teacher, students[1]);
    lesson.reveal(teacher);
    expect(lesson.get().counts).toEqual([0, 1, 0]);
  });

  it("wakes no other student's screen at a vote", () => {
    const { classroom, lesson, teacher, students } = classOf('ann', 'bob');
    lesson.ask(teacher, QUESTION);
    let woken = 0;
    for (const store of [classroom, lesson, students[1].place]) store.subscribe(() => woken++);
    lesson.vote(students[0], 0);
    expect(woken).toBe(0);
  });

  it.each([-1, 3, 0.5, Number.NaN])('refuses the answer %d', (answer) => {
    const { lesson, teacher, students } = classOf('ann');
    lesson.ask(teacher, QUESTION);
    expect(() => lesson.vote(students[0], answer)).toThrow('from 1 to 3');
  });

  it.each([
    [' ', ['a', 'b'], 'empty'],
    ['x'.repeat(161), ['a', 'b'], 'too long'],
    ['Why?', ['a', ' '], '2 to 6 answers, not 1'],
    ['Why?', [...'abcdefg'], 'not 7'],
    ['Why?', ['a', 'a '], 'twice'],
  ])('refuses %j with %j', (text, answers, reason) => {
    expect(() => readQuestion({ text, answers })).toThrow(reason);
  });

  it('comes ready from the games', () => {
    expect(READY_QUESTIONS.map(({ text }) => text)).toContain('Is Five Dice fair?');
    expect(READY_QUESTIONS.map(readQuestion)).toEqual(READY_QUESTIONS);
  });
});

it.each(['question', 'pool', 'tables', 'lab', 'pause'])(
  'holds every table while it shows the %s',
  async (kind) => {
    const { classroom, lesson, clock, teacher, students } = classOf('ann');
    const table = classroom.open(students[0], { game: dice, options: {}, seats: 2, players: [] });
    table.seatComputer(students[0], 1, 'normal');
    const access = table.accessFor(students[0]);
    access.act({ type: 'continue' });
    lesson.ask(teacher, QUESTION);
    classroom.show(teacher, { kind });
    await clock.advance(600_000);
    expect(access.session.history.now.number).toBe(1);
    classroom.show(teacher, undefined);
    await clock.advance(10_000);
    expect(access.session.history.now.number).toBe(2);
    classroom.show(teacher, { kind });
    expect(access.act({ type: 'continue' })).toBe('this game is paused');
  },
);

it('keeps every power from a student', () => {
  const { classroom, lesson, teacher, students } = classOf('ann');
  const [ann] = students;
  lesson.ask(teacher, QUESTION);
  for (const power of [
    () => lesson.ask(ann, QUESTION),
    () => lesson.reveal(ann),
    () => lesson.hideOdds(ann, false),
    () => lesson.giveRules(ann, dice, {}),
    () => lesson.publishLab(ann, undefined),
    () => classroom.show(ann, undefined),
    () => classroom.seatEveryone(ann, { game: dice, options: {}, seats: 2, games: 1 }),
    () => classroom.endRound(ann),
  ])
    expect(power).toThrow('only the teacher');
  expect(() => lesson.vote(teacher, 0)).toThrow('only students');
});

it('gives new games the rules that the teacher gave, and leaves the others theirs', async () => {
  const { lesson, teacher, connect } = classOf();
  const before = await connect('plain', 'dice');
  lesson.giveRules(teacher, dice, { goal: 50 });
  const after = await connect('plain', 'dice');
  expect([before, after].map(({ me }) => me.place.get().table.plan.options)).toEqual([{}, { goal: 50 }]);
});

describe('hidden odds', () => {
  const ODDS = /\d%/;

  it.each([
    ['plain', 'dice bot --players 2'],
    ['plain', 'dice A B'],
    ['screen', 'dice bot --players 2'],
    ['screen', 'dice A B'],
  ])('reach no %s client of "%s" until the reveal', async (kind, command) => {
    const { lesson, clock, teacher, connect } = classOf();
    const client = await connect(kind, command);
    lesson.hideOdds(teacher, true);
    client.type('o');
    await clock.advance(500);
    const hidden = client.news();
    expect([hidden.includes('has hidden the odds'), ODDS.test(hidden)]).toEqual([true, false]);
    lesson.hideOdds(teacher, false);
    if (kind === 'plain') client.type('o');
    await clock.advance(500);
    expect(client.news()).toMatch(ODDS);
  });

  it.each(['o', 'the lab'])('leave a screen on which %s is already open', async (what) => {
    const { lesson, clock, teacher, connect } = classOf();
    const client = await connect('screen', what === 'o' ? 'dice A B' : 'odds dice --games 100');
    if (what === 'o') client.type('o');
    await clock.advance(1000);
    expect(client.news()).toMatch(ODDS);
    lesson.hideOdds(teacher, true);
    await clock.advance(100);
    expect(client.screen.text).not.toMatch(ODDS);
    expect(client.screen.text).toContain('has hidden the odds');
    client.type(KEY.esc);
    await clock.advance(500);
    expect(client.screen.text).not.toContain('has hidden the odds');
  });

  it.each([true, false])('refuse the odds command, also one that has begun (%s)', async (begun) => {
    const inClass = classOf();
    const { lesson, clock, teacher } = inClass;
    lesson.hideOdds(teacher, !begun);
    const context = serverContextOf(inClass);
    const { workers } = context;
    const simulate = (...job) => {
      lesson.hideOdds(teacher, true);
      return workers.simulate(...job);
    };
    const client = new FakeClient(
      { ...context, workers: { ...workers, simulate } },
      'piped',
      'ann',
      'odds dice --games 100',
    );
    await clock.advance(100);
    expect([client.status, client.output, client.errors]).toEqual([
      2,
      '',
      expect.stringContaining('has hidden the odds'),
    ]);
  });
});
