import { type Claim, offerOf } from '../../classroom/claims.ts';
import { isKnocking } from '../../classroom/door.ts';
import { createStore, type Watchable } from '../../room/store.ts';
import { useShared } from '../context.ts';
import { shorten } from '../fit.ts';
import type { ClassContext } from '../host.ts';
import { shown } from '../keys.ts';
import type { Bindings } from '../use-keys.ts';
import type { Message } from '../widgets/screen.tsx';

const NOTHING: Watchable<unknown> = createStore(undefined);

export interface Requests {
  readonly message?: Message;
  /** They go before a screen's own. */
  readonly bindings: Bindings;
}

function keysFor(deed: string): string {
  return `${shown('grant')} ${deed}, ${shown('refuse')} refuses.`;
}

export function questionOf({ member, name, student, kept }: Claim): string {
  const [who, whom] = [isKnocking(member) ? 'One at the door' : shorten(member.name, 14), shorten(name, 14)];
  if (student?.isClaimed) return `${who} has the code of the first ${whom}. ${keysFor('undoes the claim')}`;
  return student
    ? `${who} claims to be ${whom}. ${keysFor('agrees')}`
    : `${who} claims ${whom}'s seat at ${kept?.table.code}. ${keysFor('gives it')}`;
}

export function newsOfResuming(began: number): string {
  return `The lesson of ${new Date(began).toTimeString().slice(0, 5)} carries on.`;
}

/** After a restart, the teacher is offered a new lesson in place of the old. */
export function useResumption(inClass: ClassContext | undefined): Requests {
  const store = inClass?.resumed;
  useShared<unknown>(store ?? NOTHING);
  const resumed = store?.get();
  if (!resumed) return { bindings: [] };
  const startAnew = (): void => {
    store?.set(undefined);
    resumed.startAnew();
  };
  return {
    message: {
      text: `${newsOfResuming(resumed.from)} For a new lesson, press ${shown('newLesson')}.`,
      tone: 'accent',
    },
    bindings: [{ key: 'newLesson', kept: true, run: startAnew }],
  };
}

function asking(
  text: string,
  label: string,
  grant: () => void,
  refuse: () => void,
  others: Bindings,
): Requests {
  return {
    message: { text, tone: 'warn' },
    bindings: [
      { key: 'grant', label, kept: true, run: grant },
      { key: 'refuse', quiet: true, run: refuse },
      ...others,
    ],
  };
}

/** The first claim or knock that this member may answer, with one key for yes and one for no; or their own claim. */
export function useRequests(inClass: ClassContext | undefined): Requests {
  const isTeacher = inClass?.me.role === 'teacher';
  useShared<unknown>(inClass?.classroom.claims ?? NOTHING);
  useShared<unknown>(isTeacher ? inClass.classroom.people.door : NOTHING);
  const resumption = useResumption(inClass);
  if (!inClass) return { bindings: [] };
  const { claims, people } = inClass.classroom;
  const { me } = inClass;
  const claim = claims.nextFor(me);
  if (claim) {
    return asking(
      questionOf(claim),
      claim.student?.isClaimed ? 'undo' : claim.student ? 'agree' : 'give the seat',
      () => claims.grant(me, claim),
      () => claims.refuse(me, claim),
      resumption.bindings,
    );
  }
  const own = me.place.get().claim;
  if (own) return { message: { text: offerOf(own), tone: 'warn' }, bindings: [] };
  const [first, ...others] = isTeacher ? people.door.get().waiting.filter(isKnocking) : [];
  if (!first) return resumption;
  return asking(
    `${shorten(first.name, 14)} is at the door${others.length > 0 ? `, and ${others.length} more` : ''}. ${keysFor('lets in')}`,
    'let in',
    () => people.door.letIn(me, first),
    () => people.door.turnAway(me, first),
    resumption.bindings,
  );
}
