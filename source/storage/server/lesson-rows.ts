import { countedVotes, current } from '../../classroom/member.ts';
import { round } from '../../engine/text.ts';
import { isoTime } from '../dates.ts';
import type { EntryOf } from './journal-entries.ts';
import type { Attendance, LessonRecord } from './lesson-record.ts';
import { DECIMALS, nameKey, type Row } from './sheets.ts';

function figure(value: number | boolean): string {
  return String(round(Number(value), DECIMALS));
}

export function gameRows(
  { students }: LessonRecord,
  { id, at, table, game, flags, seats, changed }: EntryOf<'finished'>,
): Row[] {
  return seats
    .toSorted((a, b) => a.order - b.order)
    .map(({ name, student, computer, order, score, won }) => [
      ...[id, isoTime(at), table, game, flags],
      student === undefined ? name : current(students, student).name,
      ...[computer, order, score, won, changed].map(figure),
    ]);
}

/** Of two who are one student, `latest` is the one who is connected if either is. */
function together(first: Attendance, second: Attendance, latest: Attendance): Attendance {
  return {
    joined: first.joined,
    left: latest.left,
    games: first.games + second.games,
    wins: first.wins + second.wins,
  };
}

/** One for each name. */
export function peopleRows({ students, attendance }: LessonRecord): Row[] {
  const people = new Map<string, { name: string; total: Attendance }>();
  for (const [id, own] of attendance) {
    const student = current(students, id);
    const earlier = people.get(nameKey(student.name))?.total;
    const total = earlier ? together(earlier, own, student.id === id ? own : earlier) : own;
    people.set(nameKey(student.name), { name: student.name, total });
  }
  return [...people.values()].map(({ name, total: { joined, left, games, wins } }) => [
    name,
    isoTime(joined),
    left === undefined ? '' : isoTime(left),
    figure(games),
    figure(wins),
  ]);
}

/** The time tells a question's rows from all others, so no two have the same second. The last is the first that is free. */
function secondsAsked({ began, polls }: LessonRecord): number[] {
  const times = [began];
  for (const [index, { at }] of polls.entries()) {
    times[index] = Math.max(times[index], at);
    times.push(times[index] + 1000);
  }
  return times;
}

/** The earliest that a later lesson may begin. */
export function timeAfter(record: LessonRecord): number {
  return Math.max(record.began + 1, ...secondsAsked(record));
}

export function timesAsked(record: LessonRecord): string[] {
  return secondsAsked(record).slice(0, -1).map(isoTime);
}

export function voteRows(record: LessonRecord): Row[] {
  const times = timesAsked(record);
  return record.polls.flatMap(({ text, answers, votes }, poll) =>
    [...countedVotes(record.students, votes)]
      .sort(([a], [b]) => a.id - b.id)
      .map(([{ name }, answer]) => [text, name, answers[answer], times[poll]]),
  );
}
