import { RESULT_MS } from '../../../source/classroom/idle.ts';
import { sum } from '../../../source/engine/lists.ts';
import { nextOf } from '../../../source/engine/session.ts';
import { must } from './rules.ts';

const ODDS = /% to win|Exact figures|\bexact\b.*\d%/i;

const keyOf = (game, seats, options) => JSON.stringify([game.id, seats, options]);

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

  constructor({ classroom, clock }) {
    this.#classroom = classroom;
    this.#clock = clock;
    classroom.events.subscribe((event) => this.#follow(event));
    classroom.subscribe(() => {
      for (const table of classroom.get().tables) this.#watch(table.get().room);
    });
  }

  #follow({ type, student, answer, member, former, counts }) {
    if (type === 'asked') [this.#votes, this.#revealed] = [new Map(), undefined];
    if (type === 'removed' && !this.#revealed) this.#votes.delete(member.student);
    // Somebody who turns out to be another student does not keep both votes.
    if (former && !this.#revealed) this.#votes.delete(former);
    if (type === 'voted') {
      this.seen.votes++;
      this.#votes.set(student, answer);
    }
    if (type === 'revealed') {
      this.seen.reveals++;
      this.#revealed = counts;
    }
  }

  #watch(room) {
    if (!room || this.#rooms.has(room)) return;
    this.#rooms.add(room);
    let [turn, changed] = [0, false];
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
    const guests = this.#classroom
      .get()
      .members.filter(({ role, skipsLesson }) => role === 'guest' && !skipsLesson);
    this.seen.rounds++;
    must(round.tables.length === Math.ceil(guests.length / round.seats), () => 'a round has too many tables');
    for (const member of guests) {
      const { table } = member.place.get();
      const plays = round.tables.includes(table) && table.get().room && table.seatOf(member) !== undefined;
      must(plays, () => `${member.name} was not seated`);
    }
  }

  #checkVotes({ counts }) {
    const { lesson } = this.#classroom;
    const answers = [...this.#votes.values()];
    const expected = this.#revealed?.map((_, answer) => answers.filter((each) => each === answer).length);
    must(
      String(counts) === String(expected) && lesson.answered.get() === answers.length,
      () => `the votes ${answers} are counted as ${counts}, from ${lesson.answered.get()} students`,
    );
    for (const { name, student, place } of this.#classroom.get().members)
      must(place.get().vote === this.#votes.get(student), () => `${name} is told of another's vote`);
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
    const { tables, shown } = this.#classroom.get();
    for (const table of round?.tables.filter((each) => tables.includes(each)) ?? []) {
      const { room, gameNumber } = table.get();
      must(gameNumber <= round.games, () => `${table.code} plays too many games`);
      const { history, phase } = room.session;
      const waits = phase === 'over' && gameNumber < round.games && !shown;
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
