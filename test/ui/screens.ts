import { ClassList } from '../../source/classroom/class-list.ts';
import { READY_QUESTIONS } from '../../source/classroom/question.ts';
import { InputError } from '../../source/engine/errors.ts';
import { range } from '../../source/engine/lists.ts';
import { jump } from '../../source/engine/match.ts';
import { isAtSheet, nextOf, openSession } from '../../source/engine/session.ts';
import { GAMES, gameNamed } from '../../source/games/index.ts';
import { readDeckFile } from '../../source/games/race/deck/read.ts';
import { fakeClass, WEB_INVITATION } from '../support/class.ts';
import { planFor } from '../support/hosts.ts';
import { MADE_UP_JUDGE } from '../support/judge.ts';
import { madeUpMarks } from '../support/marks.ts';
import { fakeProgram, fakePrograms, PROGRAM_PLAYER } from '../support/programs.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY } from '../support/terminal.ts';
import { madeUpTournament } from '../support/tournaments.ts';

/** A deal in which the first seat's card 1 is a Speed Limit, and the second seat has its safety. */
function coupDeal(seats) {
  const filler = (_, card) => (card % seats === 0 ? 'Roll' : ['25', '50', '75', '100'][card % 4]);
  return ['Speed Limit', 'Right of Way', ...Array.from({ length: 6 * seats + 1 }, filler).slice(2)].join(
    '\n',
  );
}

export const SHORT_NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
export const HARD_NAMES = [
  '王小明'.repeat(21),
  'W'.repeat(64),
  'Nguyễn Thị Ánh',
  'محمد عبد الله',
  '👩‍👩‍👧‍👦🇫🇷👍🏽'.repeat(9),
  'Zoe\u0308',
  '김민준',
  'O’Neil',
];

const files = {
  keep: () => ({ isSafe: () => true, saveAs: async () => {}, secure: async () => {}, leave: () => {} }),
  resume: async () => playedUntil(planFor('dice', ['Ann', 'Bob']), () => true).session,
  remove: async () => {},
  saveOption: async () => {},
};

/** Decks at the edges of what a deck file allows. */
function oddDecks(names) {
  const card = (index) =>
    `[[card]]\nname = "${[...names[index % 2]].slice(0, 60).join('')}${index}"\nadd = { miles = ${index % 2 ? -0.25 : 1} }\n`;
  return {
    'a huge deck': `[car]\nmpg = 999999\ntank = 999999.5\n[race]\ngoal = 999999\n[[card]]\nname = "warp"\nweight = 9\ndrive = 54321.75\npoints = 1000000`,
    'a tiny deck': '[car]\nmpg = 0.01\ntank = 0.07\n[race]\ngoal = 1.5',
    'a deck of 200': range(185).map(card).join(''),
  };
}

/** Every screen, by name: how to get there, and a text that proves it. */
export function allScreens(names) {
  const screens = {};
  const add = (name, shows, route, keys = [], parts = {}) => {
    screens[name] = {
      shows,
      keys,
      open: () => ({ route: route(), ...(typeof parts === 'function' ? parts() : parts) }),
    };
  };
  /** Has the screens so far whose names match checked at a phone's sizes too, where another text may prove them. */
  const narrow = (pattern, shows) => {
    for (const [name, screen] of Object.entries(screens))
      if (pattern.test(name)) screen.narrow = shows ?? screen.shows;
  };
  const saved = range(30).map((index) => ({
    path: `${index}`,
    title: 'Mille Bornes',
    names: names.slice(0, 2),
    turn: 120,
    minutesAgo: 90,
  }));
  const own = (unfinished = []) => ({ files: { ...files, unfinished: async () => unfinished } });
  const menu = () => ({ to: 'menu' });
  const ended = {};
  const game = (id, seats, reached, options) => () => {
    const play = () => playedUntil(planFor(id, names.slice(0, seats), options), reached);
    if (reached || options) return play();
    // A whole game takes long to play, and several screens show the same one.
    ended[`${id} ${seats}`] ??= play();
    return ended[`${id} ${seats}`];
  };
  const turn = (number) => (now) => now.number >= number;

  add('the daily hand', 'daily', () =>
    playedUntil(planFor('mille', [names[0], 'bot'], { hands: 1, seed: 20260101 }), turn(0)),
  );
  add('menu', 'Odds lab', menu, [], own());
  add('menu with saved games', 'turn 120', menu, [KEY.up], own(saved));
  add('removing a saved game', 'Remove this game?', menu, [KEY.up, 'x'], own(saved));
  const stats = range(400).map((index) => ({
    game: GAMES[index % GAMES.length].id,
    level: ['easy', 'normal', 'hard', 'easy'][index % 4],
    won: index % 5 > 1,
    feats: { bestHand: 5 * index, coups: index % 2 },
    marks: index % 7 ? [] : ['hint'],
  }));
  const finished = saved.map((game) => ({
    ...game,
    standing: { figures: [5125, 3950], unit: 'points' },
    winners: names.slice(0, 1),
    marks: ['back', 'hint'],
  }));
  const replay = () => Promise.reject(new InputError('This game cannot be read.'));
  const past = (games, stats) => ({
    memory: {
      past: async () => ({ games, stats }),
      replay,
      planFor: (game) => ({ game, options: game.usualOptions, seats: game.usualSeats, players: [] }),
      remember: () => {},
    },
  });
  add('an empty record', 'Finish a game', () => ({ to: 'past' }), [], past([], []));
  add('a long record', '5125-3950', () => ({ to: 'past' }), [KEY.up], past(finished, stats));
  const house = { goal: 10_000, dice: 8, ending: 'round', headStart: range(8).map((place) => 9990 + place) };
  add(
    'house rules, set-up',
    'Head start',
    () => ({ to: 'setup', plan: planFor('dice', [], { seats: 8, ...house }) }),
    [KEY.up, KEY.up],
  );
  add('house rules, a roll', 'turn 3', game('dice', 8, turn(3), house));
  add(
    'house rules, a tie',
    'The winners',
    game('dice', 8, undefined, { goal: 1, dice: 1, ending: 'round', script: '6\n'.repeat(8) }),
  );
  const students = range(30).map((student) => names[student % names.length]);
  add('marks: under way', '9 of 30 students', () => madeUpMarks(students, 9));
  add('marks: done', 'Saved in', () => madeUpMarks(students));
  add('marks: costs', 'Taken from 20 points', () => madeUpMarks(students), ['?']);
  add('marks: feedback', 'student 1 of 30', () => madeUpMarks(students), [KEY.enter]);
  for (const entries of [2, 5, 40]) {
    const many = range(entries).map((entry) => names[entry % names.length]);
    add(`tournament of ${entries}: start`, 'yet to meet', () => madeUpTournament(many, { share: 0 }));
    add(
      `tournament of ${entries}: under way`,
      'min left',
      () => madeUpTournament(many, { share: 0.5, broken: 1 }),
      [KEY.down],
    );
    add(`tournament of ${entries}: over`, /wins|Too close/, () => madeUpTournament(many));
  }
  add('tournament of 5: comparing', 'test game 1,240', () =>
    madeUpTournament(names.slice(0, 5), { share: 0, tested: 1240 }),
  );
  add('tournament of 12 owners', 'Same choices as', () =>
    madeUpTournament(
      ['Maria Fernanda', 'Zoe', 'Jean-Baptiste', 'Thi Minh'].flatMap((first) =>
        ['Example-Madeup', 'de la Prueba', 'Nobody'].map((last) => `${first} ${last}`),
      ),
      {
        alike: [
          { entries: [0, 1, 2], isStarter: false },
          { entries: [7, 8], isStarter: true },
        ],
        leftOut: [{ name: 'Ann Madeup', cause: 'it does not compile', errors: [] }],
      },
    ),
  );
  for (const id of ['race', 'mille'])
    add(`tournament of ${id}: a replay`, 'Esc standings', () => madeUpTournament(names, { id }), [KEY.enter]);
  add(
    'a program that failed',
    'line 12 of the traceback',
    () => ({
      to: 'setup',
      plan: {
        ...planFor('mille', names.slice(0, 2)),
        players: [{ ...PROGRAM_PLAYER, name: names[0] }, { name: names[1] }],
      },
    }),
    [],
    () => ({ programs: fakePrograms(fakeProgram(0)) }),
  );
  for (const [name, shows, keys] of [
    ['review', 'one win in 100', ['v']],
    ['review, help', "The review's words", ['v', '?']],
    ['review, a mistake', 'It was better to', ['v', KEY.right]],
  ])
    add(`mille for 2: ${name}`, shows, game('mille', 2), keys, { workers: MADE_UP_JUDGE });
  add('settings', 'Theme', () => ({ to: 'settings' }));
  narrow(/^removing a saved game$/);
  for (const page of range(4))
    add(`help, page ${page}`, 'How to play', () => ({ to: 'help' }), Array(page).fill(KEY.right));

  for (const { id, seatCounts } of GAMES) {
    for (const seats of seatCounts) {
      const name = `${id} for ${seats}`;
      add(`${name}: set-up`, 'Who plays?', () => ({
        to: 'setup',
        plan: planFor(id, names.slice(0, seats - 1), { seats }),
      }));
      add(`${name}: start`, /turn 0|Hand-over/, game(id, seats, turn(0)));
      add(
        `${name}: under way`,
        /turn \d|cards left/,
        game(id, seats, turn(id === 'dice' ? 2 * seats : 45)),
        id === 'mille' ? ['v'] : [],
      );
      add(`${name}: the winner`, 'The winner', game(id, seats));
      const experiment = {
        game: id,
        seats,
        options: gameNamed(id).usualOptions,
        seed: 1,
        bots: id === 'mille' ? Array(gameNamed(id).sides(seats)).fill('easy') : undefined,
      };
      const study = { experiment, games: id === 'mille' ? 2 : 500 };
      add(`${name}: lab`, 'Done', () => ({ to: 'lab', study }));
      if (seats !== seatCounts.at(-1)) continue;
      add(`${name}: lab set-up`, 'What shall we test?', () => ({ to: 'labSetup', study }));
      add(`${name}: log`, 'the log', game(id, seats), ['l']);
      const reviewing = { workers: MADE_UP_JUDGE };
      add(`${name}: review`, 'one win in 100', game(id, seats), ['v'], reviewing);
      add(`${name}: review, a turn`, /, 1 of \d/, game(id, seats), ['v', KEY.right], reviewing);
      add(`${name}: odds`, '100.0%', game(id, seats), ['o'], {
        workers: { threads: 1, simulate: () => new Promise(() => {}) },
      });
      if (id === 'mille') add(`${name}: cards seen`, 'not seen', game(id, seats, turn(45)), ['v', 'k']);
      add(`${name}: help`, 'How to play', game(id, seats, turn(1)), ['?']);
      add(
        `${name}: inspector`,
        'changed:',
        game(id, seats, turn(3)),
        id === 'mille' ? ['v', 'd', '1', 'i'] : [' ', 'i'],
      );
      if (id !== 'mille') add(`${name}: what if`, 'What if', game(id, seats, turn(1)), ['f']);
      if (id === 'dice') {
        const lab = () => ({ to: 'lab', study });
        add(`${name}: lab, short runs`, 'Seat 1', lab, [KEY.tab, '-']);
        add(`${name}: lab, lengths`, 'Turns in a game', lab, [KEY.tab, KEY.tab]);
        add(`${name}: lab, points`, 'Points for a roll', lab, [KEY.tab, KEY.tab, KEY.tab]);
        add(`${name}: lab, rules`, 'Head start', lab, ['r', KEY.left]);
      }
      if (id === 'race') add(`${name}: lab, weights`, 'Card weights', () => ({ to: 'lab', study }), ['w']);
      if (id === 'race')
        add(`${name}: lab, saving`, 'Save the deck', () => ({ to: 'lab', study }), ['s'], own());
    }
  }

  const variants = { hand: true, extras: true, score: true };
  add('race with a hand', 'discard', game('race', 2, turn(21), variants), ['v']);
  add('race with a hand, selecting', 'discard', game('race', 2, turn(30), variants), ['v', KEY.left]);
  add('race with a score: the winner', /Score +\d+ +\d+/, game('race', 2, undefined, variants));
  add('race: a hit', 'HIT!', game('race', 2, turn(1), { script: 'drain gas from opponent', score: true }));
  add(
    'race: behind the start',
    /-200|behind the start/,
    game('race', 2, turn(2), { script: 'opponent reverse\nmove 200 miles' }),
  );
  for (const [name, text] of Object.entries(oddDecks(names))) {
    const deck = readDeckFile(text, name, variants);
    add(`race on ${name}`, 'turn', game('race', 2, turn(40), { deck, score: true }));
    add(`race on ${name}, with a hand`, 'turn', game('race', 2, turn(40), { deck, ...variants }), ['v']);
    add(`race on ${name}: what if`, 'What if', game('race', 2, turn(0), { deck }), ['f', KEY.up]);
  }
  add('race: save as', 'Save as', game('race', 2, turn(1)), ['s'], own());
  add('race: leaving unsaved', 'will be lost', game('race', 2, turn(1)), ['q']);
  add('race: replay', 'Replay', () => {
    const { match, history } = game('race', 2)().session;
    return { to: 'game', session: openSession(match, jump(history, 9), true) };
  });
  for (const seats of [2, 3, 4, 6]) {
    add(
      `mille for ${seats}: a coup`,
      'stops',
      game('mille', seats, turn(0), { script: coupDeal(seats) }),
      seats % 3 ? ['v', '1'] : ['v', '1', '1'],
    );
    add(
      `mille for ${seats}: score sheet`,
      'Score sheet',
      game('mille', seats, (_, session) => isAtSheet(session)),
    );
  }
  add(
    'mille: extension',
    'Extend the trip',
    game('mille', 2, (now) => now.state.stage === 'extension'),
    ['v'],
  );
  for (const seats of [2, 3, 6])
    add(`mille for ${seats}: a hint`, 'to win', game('mille', seats, turn(24)), ['v', 'h'], {
      workers: MADE_UP_JUDGE,
    });
  add('race: a hint', 'to win', game('race', 2, turn(8), { hand: true }), ['v', 'h'], {
    workers: MADE_UP_JUDGE,
  });
  add('mille: target', 'on whom?', game('mille', 3, turn(0), { script: coupDeal(3) }), ['v', '1']);
  add('mille: computers only', 'score', () =>
    playedUntil(
      planFor('mille', ['bot:easy', 'bot:easy']),
      (now, session) => now.number > 9 && nextOf(session).kind === 'choice',
    ),
  );

  narrow(/^(race|mille|dice|house rules)(?!.*(lab|set-up|help|save as|leaving|deck))/);
  narrow(/^tournament of \w+: a replay$|^a program that failed$/);
  narrow(/^race on a (huge|tiny) deck$/);
  narrow(/: review$/, 'The chance to win');
  narrow(/^mille.*: review, a turn$/, 'chose to');
  narrow(/: a coup$/, 'coup with');
  narrow(/: a hint$/, /to\s+win/);

  /** A class of 30, at 10 tables. `who` picks whose screen it is. */
  const inClass = (who, invitation) => () => {
    const { classroom, clock, enter, hostFor } = fakeClass({ invitation });
    const guests = range(30).map((index) => enter(names[index % names.length]));
    // Long enough for namesakes to be other people.
    clock.time += 600_000;
    const tables = range(10).map((index) =>
      classroom.open(
        guests[index],
        planFor(['dice', 'race', 'mille'][index % 3], [], { seats: index ? 2 : 8, seed: undefined }),
      ),
    );
    for (const index of range(8)) classroom.join(guests[10 + index], tables[index].code);
    classroom.leave(guests[11]);
    return { host: hostFor(who === 'teacher' ? enter('Teacher', 'teacher') : guests[who]) };
  };
  /** A student's screen, after the teacher's step. */
  const inLesson = (step) => () => {
    const { classroom, enter, hostFor } = fakeClass();
    const [me] = range(30).map((index) => enter(names[index % names.length]));
    const teacher = enter('Teacher', 'teacher');
    const dice = gameNamed('dice');
    classroom.seatEveryone(teacher, { game: dice, options: dice.usualOptions, seats: 4, games: 3 });
    step({ classroom, lesson: classroom.lesson, teacher, me, dice });
    return { host: hostFor(me) };
  };
  const asking = ({ lesson, teacher }) => lesson.ask(teacher, { text: names[0], answers: ['Yes', 'No'] });
  const revealing = (parts) => [asking(parts), parts.lesson.reveal(parts.teacher)];
  const showing = (kind) => inLesson(({ classroom, teacher }) => classroom.show(teacher, { kind }));
  const finishing = ({ me }) => {
    const { room } = me.place.get().table.get();
    for (let seat = 0; room.session.phase !== 'over'; seat = (seat + 1) % 4)
      room.act({ role: 'guest', seat }, { type: 'continue' });
  };
  const newRules = inLesson(({ classroom, lesson, teacher, dice }) => {
    classroom.endRound(teacher);
    lesson.giveRules(teacher, dice, { ...dice.usualOptions, goal: 50 });
  });
  add('student: answering', 'Your answer: 2, No', menu, ['1', '2'], inLesson(asking));
  add('student: the bars', 'The vote is over', menu, ['1'], inLesson(revealing));
  const asked = (question, isOver) =>
    inLesson(({ lesson, teacher, me }) => {
      lesson.ask(teacher, question);
      lesson.vote(me, 1);
      if (isOver) lesson.reveal(teacher);
    });
  for (const [index, question] of READY_QUESTIONS.entries()) {
    add(`student: question ${index}`, 'Your answer', menu, [], asked(question, false));
    add(`student: question ${index}, the bars`, '1 vote', menu, [], asked(question, true));
  }
  const leaving = inLesson(({ classroom, me }) => classroom.toLobby(me));
  add('lobby: in a round', 'Back to your seat', menu, [], leaving);
  add('student: a result', 'ready for game 2 of 3', menu, [' '], inLesson(finishing));
  add('student: paused', 'paused everybody', menu, [], showing('pause'));
  for (const kind of ['pool', 'tables', 'lab'])
    add(`student: the ${kind}`, 'showing this', menu, [], showing(kind));
  add('student: new rules', 'New rules for Five Dice: goal 50', menu, [], newRules);
  add('student: setting up', "class's rules: goal 50", menu, [KEY.down, KEY.enter], newRules);
  add('student: help', "class's rules", () => ({ to: 'help' }), [KEY.right], newRules);
  add('lobby', 'Join or watch', menu, [], inClass(29));
  add('lobby: code', 'rejoin code', menu, ['c'], inClass(29));
  add('lobby: new table', 'What shall we play?', menu, [KEY.enter], inClass(29));
  add('waiting for players', /join [A-Z]{4}/, menu, [], inClass(0));
  add('at a table, with somebody missing', 'missing', menu, [], inClass(1));
  add('at a table, with cards', /rejoin [A-Z]{4}-[A-Z]{6}/, menu, [], inClass(2));
  add('teacher', 'lemon-taxi-42', menu, [], inClass('teacher'));
  add('teacher: how to join', 'ssh -p 2222', menu, ['j'], inClass('teacher'));
  add('teacher: with a web page', 'not encrypted', menu, [], inClass('teacher', WEB_INVITATION));
  add('teacher: how to join a web page', ':8080', menu, ['j'], inClass('teacher', WEB_INVITATION));
  add('teacher: keys', 'the next step', menu, ['?'], inClass('teacher'));
  add('teacher: picking a question', 'Which question?', menu, [' '], inClass('teacher'));
  add('teacher: typing a question', 'Your own question', menu, [' ', KEY.up, KEY.enter], inClass('teacher'));
  add('teacher: a question', 'have answered', menu, [' ', KEY.down, ' '], inClass('teacher'));
  add('teacher: the answers', '0 votes', menu, [' ', KEY.down, ' ', ' ', 'y'], inClass('teacher'));
  add('teacher: all kinds of table', 'filling', menu, ['3'], inClass('teacher'));
  add('teacher: seating everyone', 'at each of', menu, ['s'], inClass('teacher'));
  add('teacher: a round', 'pool the results', menu, ['s', ' '], inClass('teacher'));
  add('teacher: the pool', 'fair share', menu, ['s', ' ', '4', ' '], inClass('teacher'));
  add('teacher: the lab', 'Odds of', menu, ['5'], inClass('teacher'));
  add('teacher: changing the rules', 'Change the rules', menu, ['6'], inClass('teacher'));
  add('teacher: menu', 'Odds lab', menu, ['m'], inClass('teacher'));
  add('teacher: people', 'In the room', menu, [KEY.tab, 'k'], inClass('teacher'));
  add('teacher: renaming', 'The new name', menu, [KEY.tab, 'r'], inClass('teacher'));
  add('teacher: removing', 'leaves every', menu, [KEY.tab, 'x'], inClass('teacher'));
  const isQueued = (who) => () => {
    const { classroom, enter, hostFor } = fakeClass();
    const teacher = enter('Teacher', 'teacher');
    classroom.people.joinQueue.lock(teacher, true);
    const guest = enter(names[0]);
    return { host: hostFor(who === 'teacher' ? teacher : guest) };
  };
  const claiming = (isGranted) => () => {
    const { classroom, enter, hostFor } = fakeClass();
    const teacher = enter('Teacher', 'teacher');
    classroom.leave(enter(names[0]));
    enter(names[0]);
    if (isGranted) classroom.claims.grant(teacher, classroom.claims.nextFor(teacher));
    return { host: hostFor(teacher) };
  };
  add('teacher: a claim', 'claims to be', menu, [], claiming(false));
  add('teacher: a granted claim', 'take the name back', menu, [KEY.tab], claiming(true));
  add('at the door', 'locked the room', menu, [], isQueued('guest'));
  add('teacher: somebody at the door', 'is at the door', menu, [], isQueued('teacher'));
  const withList = (who, login) => () => {
    const { enter, hostFor } = fakeClass({ classList: new ClassList([{ name: names[0], logins: ['id'] }]) });
    const [teacher, , guest] = [enter('Teacher', 'teacher'), enter('id'), enter(login)];
    return { host: hostFor(who === 'teacher' ? teacher : guest) };
  };
  add('class list: asked for a name', 'teacher.', menu, [], withList('guest', 'x'));
  add('class list: not found', 'the teacher', menu, ['y', KEY.enter], withList('guest', 'x'));
  add('class list: a second claimant', 'Somebody has', menu, [], withList('guest', 'id'));
  add('teacher: a second claimant', 'A second', menu, [], withList('teacher', 'id'));
  add('teacher: hidden names', 'hidden', menu, ['h'], inClass('teacher'));
  add('teacher: people with hidden names', 'Student 1', menu, [KEY.tab, 'h'], inClass('teacher'));
  add('teacher: giving a seat', 'Whose seat', menu, [KEY.tab, 'g', 'y'], inClass('teacher'));
  add('teacher: watching', 'watching', menu, [KEY.down, KEY.down, KEY.enter], inClass('teacher'));
  add(
    'teacher: seating a computer',
    'Whose seat',
    menu,
    [KEY.down, KEY.down, KEY.enter, 'b'],
    inClass('teacher'),
  );
  narrow(
    /^menu$|record$|set-up|: lab|^settings|^help|: help$|^student: (?!a result)|^lobby|^waiting|^at the door/,
  );
  narrow(/^class list/);
  narrow(/review, help|save as|^at a table|^class list|^teacher: (watching|seating a computer)/);
  narrow(/leaving unsaved/, 'not saved');
  narrow(/with cards$/, /[A-Z]{4}-[A-Z]{6}/);
  narrow(/^student: a result/, 'ready for game 2');
  narrow(/^menu with/, 'hour ago');
  narrow(/lab, rules$/, '7 players');
  narrow(/^marks|^tournament of \d|^teacher(?!: (watching|seating a computer))/, 'needs 60x18');
  return screens;
}
