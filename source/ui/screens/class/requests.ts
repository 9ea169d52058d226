import { type Claim, offerOf } from '../../../classroom/claims.ts';
import { awaitsApproval } from '../../../classroom/join-queue.ts';
import { personName } from '../../../presentation/class/hidden-names.ts';
import { shorten } from '../../../presentation/fit.ts';
import { shown } from '../../../presentation/keys.ts';
import { createStore, type Watchable } from '../../../room/store.ts';
import type { Message } from '../../components/screen.tsx';
import { useHost, useShared } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';
import { useNamesHidden } from './hidden-names.ts';

const NOTHING: Watchable<unknown> = createStore(undefined);

export interface Requests {
  readonly message?: Message;
  /** They go before a screen's own. */
  readonly bindings: Bindings;
}

function keysFor(deed: string): string {
  return `${shown('grant')} ${deed}, ${shown('refuse')} refuses.`;
}

export function questionOf({ member, name, student, kept }: Claim, namesHidden: boolean = false): string {
  const [who, whom] = [
    awaitsApproval(member) ? 'One at the door' : shorten(personName(member, namesHidden), 14),
    !namesHidden ? shorten(name, 14) : student ? personName(student, true) : 'a player',
  ];
  if (student?.isClaimed) return `${who} has the code of the first ${whom}. ${keysFor('undoes the claim')}`;
  return student
    ? `${who} claims to be ${whom}. ${keysFor('agrees')}`
    : `${who} claims ${whom}'s seat at ${kept?.table.code}. ${keysFor('gives it')}`;
}

export function newsOfResuming(began: number): string {
  return `The lesson of ${new Date(began).toTimeString().slice(0, 5)} carries on.`;
}

/** After a restart, the teacher is offered a new lesson in place of the old. */
export function useResumption(): Requests {
  const store = useHost().inClass?.resumed;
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

/** The first claim or request to join that this member may answer, with one key for yes and one for no; or their own claim. */
export function useRequests(): Requests {
  const { inClass } = useHost();
  const isTeacher = inClass?.me.role === 'teacher';
  useShared<unknown>(inClass?.classroom.claims ?? NOTHING);
  useShared<unknown>(isTeacher ? inClass.classroom.people.joinQueue : NOTHING);
  const resumption = useResumption();
  const namesHidden = useNamesHidden();
  if (!inClass) return { bindings: [] };
  const { claims, people } = inClass.classroom;
  const { me } = inClass;
  const asking = (text: string, label: string, grant: () => void, refuse: () => void): Requests => ({
    message: { text, tone: 'warn' },
    bindings: [
      { key: 'grant', label, kept: true, run: grant },
      { key: 'refuse', quiet: true, run: refuse },
      ...resumption.bindings,
    ],
  });
  const claim = claims.nextFor(me);
  if (claim) {
    return asking(
      questionOf(claim, namesHidden),
      claim.student?.isClaimed ? 'undo' : claim.student ? 'agree' : 'give the seat',
      () => claims.grant(me, claim),
      () => claims.refuse(me, claim),
    );
  }
  const own = me.place.get().claim;
  if (own) return { message: { text: offerOf(own), tone: 'warn' }, bindings: [] };
  const [first, ...others] = isTeacher ? people.joinQueue.get().waiting.filter(awaitsApproval) : [];
  if (!first) return resumption;
  const who = shorten(personName(first, namesHidden), 14);
  const news = {
    locked: `${who} is at the door`,
    unlisted: `${who} is not on the list`,
    taken: namesHidden ? `${who} wants a name that is taken` : `A second ${who} is at the door`,
  };
  return asking(
    `${news[first.place.get().hold ?? 'locked']}${others.length > 0 ? `, and ${others.length} more` : ''}. ${keysFor('lets in')}`,
    'let in',
    () => people.joinQueue.letIn(me, first),
    () => people.joinQueue.turnAway(me, first),
  );
}
