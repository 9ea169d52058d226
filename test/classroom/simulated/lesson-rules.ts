import { RESULT_MS } from '../../../source/classroom/idle.ts';
import { sum } from '../../../source/engine/lists.ts';
import { canonical } from '../../../source/engine/record.ts';
import { nextOf } from '../../../source/engine/session.ts';
import { must } from './rules.ts';

const ODDS = /% to win|Exact figures|\bexact\b.*\d%/i;

const keyOf = (game, seats, options) => canonical([game.id, seats, options]);

/** What must always hold of the votes, the odds, the rounds and the pool. It keeps its own count of each. */
export class LessonRules {
  seen = { votes: 0, reveals: 0, odds: 0, oddsRefused: 0, rounds: 0, results: 0, pooled: 0, leftOut: 0 };
  #classroom;
  #clock;
  #votes = new Map();
  #revealed;
  #rooms = new WeakSet();
  /** Wins by order of play, for each set of rules. */
  #pools = new Map();
  #resultsSince = new WeakMap();
  #wasHidden = false;

  attach({ classroom, clock }, isSameLesson) {
    this.#classroom = classroom;
    this.#clock = clock;
    this.#wasHidden = false;
    if (!isSameLesson) [this.#votes, this.#revealed, this.#pools] = [new Map(), undefined, new Map()];
    const watchRooms = () => {
      for (const table of classroom.get().tables) this.#watch(table.get());
    };
    watchRooms();
    classroom.subscribe(watchRooms);
    classroom.events.subscribe((event) => this.#follow(event));
  }

  #whoIs(id) {
    const student = this.#classroom.people.register.students.get(id);
    return student.sameAs ? this.#whoIs(student.sameAs) : student;
  }

  /** Somebody who turns out to be another student does not keep both votes. */
  #counted() {
    return new Map([...this.#votes].map(([id, answer]) => [this.#whoIs(id), answer]));
  }

  /** The latest question's, as votes.csv should have them. */
  votes() {
    const { question } = this.#classroom.lesson.get();
    const answers = [...this.#counted()].map(([{ name }, answer]) => `${name}: ${question.answers[answer]}`);
    return { question: question?.text, answers };
  }

  #follow({ type, student, answer }) {
    if (type === 'asked') [this.#votes, this.#revealed] = [new Map(), undefined];
    if (type === 'student' && student.isRemoved && !this.#revealed)
      for (const id of this.#votes.keys()) if (this.#whoIs(id) === student) this.#votes.delete(id);
    if (type === 'voted' && answer !== undefined) {
      this.seen.votes++;
      this.#votes.delete(student);
      this.#votes.set(student, answer);
    }
    if (type === 'revealed') {
      this.seen.reveals++;
      const answers = [...this.#counted().values()];
      this.#revealed = this.#classroom.lesson
        .get()
        .question.answers.map((_, at) => answers.filter((each) => each === at).length);
    }
  }

  #watch({ room, marks }) {
    if (!room || this.#rooms.has(room)) return;
    this.#rooms.add(room);
    // A restored game may have been changed, or have ended, before.
    if (marks.counted) return;
    let [turn, changed] = [room.session.history.now.number, marks.changed];
    const stop = room.subscribe(() => {
      const { now } = room.session.history;
      changed ||= now.forced || now.number < turn;
      turn = now.number;
      if (room.session.phase !== 'over') return;
      stop();
      this.seen[changed ? 'leftOut' : 'pooled']++;
      if (!changed) this.#count(room.session);
    });
  }

  #count(session) {
    const { game, players, options, first } = session.match;
    const [key, sides] = [keyOf(game, players.length, options), game.sides(players.length)];
    const pool = this.#pools.get(key) ?? { games: 0, wins: Array(sides).fill(0) };
    const { winners } = nextOf(session);
    pool.games++;
    for (const side of winners) pool.wins[(side - first + players.length) % sides] += 1 / winners.length;
    this.#pools.set(key, pool);
  }

  checkOdds(member, text) {
    const hidden = this.#wasHidden && this.#classroom.lesson.get().oddsHidden;
    this.seen.oddsRefused += Number(text.includes('has hidden the odds'));
    if (!ODDS.test(text)) return;
    this.seen.odds++;
    must(!hidden, () => `${member.name} was shown odds that are hidden:\n${text}`);
  }

  /** Just after everyone was seated. */
  checkSeating() {
    const { round } = this.#classroom.lesson.get();
    const students = new Set(this.#classroom.get().members.flatMap(({ student }) => student ?? []));
    const seated = round.tables.flatMap((table) =>
      table.get().occupants.flatMap(({ student, goneSince }) => (student && !goneSince ? [student] : [])),
    );
    this.seen.rounds++;
    must(round.tables.length === Math.ceil(students.size / round.seats), () => 'a round has too many tables');
    must(
      seated.length === students.size && seated.every((student) => students.has(student)),
      () => 'not every student has one seat',
    );
  }

  #checkVotes({ counts }) {
    const { lesson } = this.#classroom;
    const counted = this.#counted();
    const answers = [...counted.values()];
    must(
      String(counts) === String(this.#revealed) && lesson.answered.get() === answers.length,
      () => `the votes ${answers} are counted as ${counts}, from ${lesson.answered.get()} students`,
    );
    for (const { name, student, place } of this.#classroom.get().members)
      must(place.get().vote === counted.get(student), () => `${name} is told of another's vote`);
  }

  #checkPools({ pools, oddsHidden }) {
    const games = (all) => sum([...all].map((pool) => pool.games));
    must(games(pools) === games(this.#pools.values()), () => 'the pool has the wrong number of games');
    for (const { game, seats, options, games, rows, exact } of pools) {
      must(!(oddsHidden && exact), () => 'the pool has exact odds that are hidden');
      if (games === 0) continue;
      const [found, own] = [
        { games, wins: rows.map(({ wins }) => wins) },
        this.#pools.get(keyOf(game, seats, options)),
      ];
      const [has, should] = [found, own].map((pool) => JSON.stringify(pool));
      must(has === should, () => `the pool of ${game.id} has ${has}, not ${should}`);
    }
  }

  #checkResults({ round }) {
    const { tables, members, shown } = this.#classroom.get();
    for (const table of round?.tables.filter((each) => tables.includes(each)) ?? []) {
      const { room, gameNumber } = table.get();
      must(gameNumber <= round.games, () => `${table.code} plays too many games`);
      const { history, phase } = room.session;
      const isAttended = members.some(({ place }) => place.get().table === table);
      const waits = phase === 'over' && gameNumber < round.games && !shown && isAttended;
      const since = waits ? (this.#resultsSince.get(history) ?? this.#clock.now()) : undefined;
      this.#resultsSince.set(history, since);
      this.seen.results += Number(waits);
      must(!waits || this.#clock.now() - since <= RESULT_MS, () => `${table.code} is stuck at a result`);
    }
  }

  check() {
    const lesson = this.#classroom.lesson.get();
    this.#checkVotes(lesson);
    this.#checkPools(lesson);
    this.#checkResults(lesson);
    this.#wasHidden = lesson.oddsHidden;
  }
}
