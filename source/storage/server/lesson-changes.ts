import type { Classroom } from '../../classroom/classroom.ts';
import type { ConsoleState, Shown } from '../../classroom/console-state.ts';
import type { ClassEvent } from '../../classroom/events.ts';
import type { LessonState } from '../../classroom/lesson.ts';
import type { Member, Student } from '../../classroom/member.ts';
import type { Table } from '../../classroom/table.ts';
import { sameItems } from '../../engine/lists.ts';
import { flagsOf } from '../../engine/options.ts';
import { writeRecord } from '../../engine/record.ts';
import type { Stop } from '../../room/store.ts';
import type { Entry, EntryOf } from './journal-entries.ts';

/** What a state is made from. A large class changes often, and these seldom. */
type Sources = Pick<LessonState, 'rules' | 'round' | 'oddsHidden'> &
  ConsoleState & { readonly locked: boolean; readonly shown?: Shown };

function sourcesOf(classroom: Classroom): Sources {
  const { rules, round, oddsHidden } = classroom.lesson.get();
  const { step, isInLab, namesHidden, proposal } = classroom.console.get();
  const { locked } = classroom.people.joinQueue.get();
  return {
    rules,
    round,
    oddsHidden,
    step,
    isInLab,
    namesHidden,
    proposal,
    locked,
    shown: classroom.get().shown,
  };
}

function stateOf({
  rules,
  round,
  oddsHidden,
  step,
  isInLab,
  namesHidden,
  proposal,
  locked,
  shown,
}: Sources): EntryOf<'state'> {
  const codes = (tables: readonly Table[]): string[] => tables.map(({ code }) => code);
  return {
    type: 'state',
    step,
    isInLab,
    namesHidden,
    proposal: proposal && { game: proposal.game.id, options: proposal.options, seats: proposal.seats },
    rules: [...rules].map(([game, options]) => ({ game: game.id, options })),
    round: round && {
      ...round,
      game: round.game.id,
      tables: codes(round.tables),
      leftBehind: codes(round.leftBehind),
    },
    oddsHidden,
    locked,
    shown: shown?.kind === 'table' ? { table: shown.table.code } : shown?.kind,
  };
}

function entryFor(event: ClassEvent, at: number): Entry | undefined {
  switch (event.type) {
    case 'student':
      return { ...event, at };
    case 'asked':
      return { type: 'asked', at, ...event.question };
    case 'finished': {
      const { match, history: _, ...result } = event;
      const { game, options } = match;
      return {
        ...result,
        at,
        game: game.id,
        options,
        flags: flagsOf(game, options),
        record: writeRecord(event),
      };
    }
    case 'seated':
    case 'voted':
    case 'revealed':
    case 'closed':
      return event;
    default:
      return undefined;
  }
}

/** Tells all that changes in a lesson, as it happens. When it is stopped, whoever is still there has left. */
export function followLesson(classroom: Classroom, now: () => number, tell: (entry: Entry) => void): Stop {
  const present = new Map<Member, Student>();
  let sources = sourcesOf(classroom);

  function notePresence(member: Member, student: Student | undefined): void {
    const former = present.get(member);
    if (student) present.set(member, student);
    else present.delete(member);
    if (student) tell({ type: 'presence', student: student.id });
    if (former && ![...present.values()].includes(former))
      tell({ type: 'presence', student: former.id, left: now() });
  }

  function follow(event: ClassEvent): void {
    if (event.type === 'connected' || event.type === 'identified')
      notePresence(event.member, event.member.student);
    if (event.type === 'disconnected') notePresence(event.member, undefined);
    const entry = entryFor(event, now());
    if (entry) tell(entry);
  }

  function noteState(): void {
    const latest = sourcesOf(classroom);
    if (sameItems(Object.values(latest), Object.values(sources))) return;
    sources = latest;
    tell(stateOf(latest));
  }

  const stops = [
    classroom.events.subscribe(follow),
    ...[classroom, classroom.lesson, classroom.console, classroom.people.joinQueue].map((store) =>
      store.subscribe(noteState),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const { id } of new Set(present.values())) tell({ type: 'presence', student: id, left: now() });
  };
}
