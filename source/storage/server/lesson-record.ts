import { castVote, type Student, type Votes } from '../../classroom/member.ts';
import type { Entry, EntryOf } from './journal-entries.ts';

export interface Poll extends EntryOf<'asked'> {
  readonly votes: Votes;
  counts?: readonly number[];
}

/** One student's part in the lesson. Times are in milliseconds since 1970. */
export interface Attendance {
  readonly joined: number;
  left?: number;
  games: number;
  wins: number;
}

/** All that a lesson's journal says. The class's files, and the lesson after a restart, are made from it. */
export class LessonRecord {
  readonly began: number;
  readonly folder: string;
  readonly students: Map<Student['id'], Student> = new Map();
  readonly attendance: Map<Student['id'], Attendance> = new Map();
  readonly seatCodes: Map<string, Student['id']> = new Map();
  readonly polls: Poll[] = [];
  readonly games: EntryOf<'finished'>[] = [];
  /** The last game that each table finished, while that table is open. */
  readonly lastGames: Map<string, EntryOf<'finished'>> = new Map();
  /** The seats of each open table that have changed hands in this lesson. */
  readonly seats: Map<string, ReadonlyMap<number, EntryOf<'seated'>>> = new Map();
  readonly closed: Set<string> = new Set();
  /** It goes up whenever the name on a student's rows may have changed. */
  renames: number = 0;
  started?: EntryOf<'started'>;
  /** Absent while the server runs, and after it was killed. */
  stopped?: EntryOf<'stopped'>;
  state?: EntryOf<'state'>;

  constructor([first, ...rest]: readonly Entry[]) {
    if (first?.type !== 'began') throw new Error('the journal has no beginning');
    this.began = first.at;
    this.folder = first.folder;
    for (const entry of rest) this.apply(entry);
  }

  apply(entry: Entry): void {
    switch (entry.type) {
      case 'started':
        this.started = {
          ...entry,
          password: entry.password ?? this.started?.password,
          roster: entry.roster ?? this.started?.roster,
        };
        this.stopped = undefined;
        break;
      case 'stopped':
        this.stopped = entry;
        break;
      case 'student':
        if (this.students.has(entry.student.id)) this.renames++;
        else this.attendance.set(entry.student.id, { joined: entry.at, games: 0, wins: 0 });
        this.students.set(entry.student.id, { ...entry.student });
        break;
      case 'presence':
        this.#attendanceOf(entry.student).left = entry.left;
        break;
      case 'seated':
        this.closed.delete(entry.table);
        if (entry.code && entry.student) this.seatCodes.set(entry.code, entry.student);
        this.seats.set(entry.table, new Map(this.seats.get(entry.table)).set(entry.seat, entry));
        break;
      case 'asked':
        this.polls.push({ ...entry, votes: new Map() });
        break;
      case 'voted':
        castVote(this.#latestPoll().votes, entry.student, entry.answer);
        break;
      case 'revealed':
        this.#latestPoll().counts = entry.counts;
        break;
      case 'finished':
        this.#finish(entry);
        break;
      case 'closed':
        this.lastGames.delete(entry.table);
        this.seats.delete(entry.table);
        this.closed.add(entry.table);
        break;
      case 'state':
        this.state = entry;
    }
  }

  #finish(game: EntryOf<'finished'>): void {
    this.games.push(game);
    this.lastGames.set(game.table, game);
    for (const { student, won } of game.seats) {
      if (student === undefined) continue;
      const attendance = this.#attendanceOf(student);
      attendance.games++;
      attendance.wins += won;
    }
  }

  #attendanceOf(id: Student['id']): Attendance {
    const attendance = this.attendance.get(id);
    if (!attendance) throw new Error(`the journal has no student ${id}`);
    return attendance;
  }

  #latestPoll(): Poll {
    const poll = this.polls.at(-1);
    if (!poll) throw new Error('the journal has no question');
    return poll;
  }
}
