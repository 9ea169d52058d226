import { type ClassEvent, studentWithdrawnBy } from '../../../classroom/events.ts';
import type { FinishedGame, FinishedSeat } from '../../../classroom/finished.ts';
import type { Member } from '../../../classroom/member.ts';
import type { Student } from '../../../classroom/student.ts';
import type { Question } from '../../../engine/game.ts';
import { flagsOf } from '../../../engine/options.ts';
import { writeRecord } from '../../../engine/record.ts';
import { round } from '../../../engine/text.ts';
import { type ClassFolder, isoTime } from './class-folder.ts';
import { DECIMALS, type Row, type RowEdit, type SheetName } from './sheets.ts';

/** What this lesson has written about one student. */
interface StudentRows {
  name: string;
  readonly joined: string;
  left: string;
  wins: number;
  /** Their row of people.csv. */
  row?: Row;
  /** Their rows of games.csv and votes.csv, for whatever name they have. */
  readonly games: ((name: string) => Row)[];
  readonly votes: Map<Question, number>;
}

function gameRow(
  { id, ended, table, match, changed }: FinishedGame,
  seat: FinishedSeat,
): StudentRows['games'][0] {
  const before = [id, isoTime(ended), table, match.game.id, flagsOf(match.game, match.options)];
  const after = [seat.computer, seat.order, seat.score, seat.won, changed].map((figure) =>
    String(round(Number(figure), DECIMALS)),
  );
  return (name) => [...before, name, ...after];
}

function voteRow({ text, answers }: Question, name: string, answer: number | undefined): Row | undefined {
  return answer === undefined ? undefined : [text, name, answers[answer]];
}

/** Turns a class's events into the rows and records of its folder. */
export class ClassFiles {
  readonly #folder: ClassFolder;
  readonly #now: () => Date;
  readonly #entries: Map<Student, StudentRows> = new Map();
  readonly #connected: Map<Member, Student> = new Map();
  /** The question whose votes can still change. */
  #open?: Question;

  constructor(folder: ClassFolder, now: () => Date = () => new Date()) {
    this.#folder = folder;
    this.#now = now;
  }

  follow(event: ClassEvent): void {
    const withdrawn = studentWithdrawnBy(event);
    if (withdrawn && this.#open) this.#vote(withdrawn, this.#open, undefined);
    if (event.type === 'connected' || event.type === 'renamed') this.#arrive(event.member);
    if (event.type === 'disconnected') this.#leave(event.member);
    if (event.type === 'asked') this.#open = event.question;
    if (event.type === 'voted') this.#vote(event.student, event.question, event.answer);
    if (event.type === 'revealed') this.#open = undefined;
    if (event.type === 'finished') this.#finish(event);
  }

  /** The end of the class is when those who are still there leave. */
  dismissAll(): void {
    for (const member of this.#connected.keys()) this.#leave(member);
  }

  #entryOf(student: Student): StudentRows {
    const { name } = student;
    const fresh = { name, joined: isoTime(this.#now()), left: '', wins: 0, games: [], votes: new Map() };
    const entry = this.#entries.get(student) ?? fresh;
    this.#entries.set(student, entry);
    return entry;
  }

  #arrive(member: Member): void {
    const { student } = member;
    const earlier = this.#connected.get(member);
    if (!student) return;
    if (earlier && earlier !== student) this.#forget(member, earlier);
    this.#connected.set(member, student);
    const entry = this.#entryOf(student);
    if (entry.name !== student.name) this.#rename(entry, student.name);
    entry.left = '';
    this.#writePerson(entry);
  }

  #leave(member: Member): void {
    const student = this.#connected.get(member);
    if (!student) return;
    this.#connected.delete(member);
    const entry = this.#entryOf(student);
    entry.left = isoTime(this.#now());
    this.#writePerson(entry);
  }

  /** A login that turns out to be somebody who was here before keeps no row, unless it has played or voted. */
  #forget(member: Member, student: Student): void {
    // A rejoin code has shown that the student is somebody else, who is here.
    if ([...this.#connected].some(([other, each]) => each === student && other !== member)) return;
    const { games, votes, row } = this.#entryOf(student);
    if (games.length > 0 || votes.size > 0) return void this.#leave(member);
    this.#entries.delete(student);
    this.#edit('people', [{ was: row }]);
  }

  #rename(entry: StudentRows, name: string): void {
    const from = entry.name;
    entry.name = name;
    this.#edit(
      'games',
      entry.games.map((row) => ({ was: row(from), now: row(name) })),
    );
    // The latest first, since a change finds the last row of a question that was asked twice.
    const votes = [...entry.votes].reverse().map(([question, answer]) => ({
      was: voteRow(question, from, answer),
      now: voteRow(question, name, answer),
    }));
    this.#edit('votes', votes);
  }

  #vote(student: Student, question: Question, answer: number | undefined): void {
    const { name, votes } = this.#entryOf(student);
    const was = voteRow(question, name, votes.get(question));
    if (answer === undefined) votes.delete(question);
    else votes.set(question, answer);
    this.#edit('votes', [{ was, now: voteRow(question, name, answer) }]);
  }

  #finish(finished: FinishedGame): void {
    const game = { ...finished, id: this.#folder.keepRecord(finished.id, writeRecord(finished)) };
    const rows = game.seats
      .toSorted((a, b) => a.order - b.order)
      .map((seat) => {
        const row = gameRow(game, seat);
        if (!seat.student) return { now: row(seat.name) };
        const entry = this.#entryOf(seat.student);
        entry.games.push(row);
        entry.wins += seat.won;
        this.#writePerson(entry);
        return { now: row(entry.name) };
      });
    this.#edit('games', rows);
  }

  #writePerson(entry: StudentRows): void {
    const { name, joined, left, games, wins, row: was } = entry;
    entry.row = [name, joined, left, String(games.length), String(round(wins, DECIMALS))];
    this.#edit('people', [{ was, now: entry.row }]);
  }

  #edit(sheet: SheetName, changes: readonly RowEdit[]): void {
    if (changes.length > 0) this.#folder.edit(sheet, changes);
  }
}
