import { type Claim, offerOf } from '../../classroom/claims.ts';
import { isKnocking } from '../../classroom/door.ts';
import { keyOf } from '../../classroom/names.ts';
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

export function questionOf({ member, name, table }: Claim): string {
  const who = shorten(member.name, 14);
  if (isKnocking(member))
    return `${who} is at the door, with a seat at ${table.code}. ${keysFor('gives it back')}`;
  const what = keyOf(member.name) === keyOf(name) ? 'is back' : `may be ${shorten(name, 14)}`;
  return `${who} ${what}, with a seat at ${table.code}. ${keysFor('gives it back')}`;
}

function asking(text: string, label: string, grant: () => void, refuse: () => void): Requests {
  return {
    message: { text, tone: 'warn' },
    bindings: [
      { key: 'grant', label, kept: true, run: grant },
      { key: 'refuse', quiet: true, run: refuse },
    ],
  };
}

/** The first seat claim or knock that this member may answer, with one key for yes and one for no; or their own claim. */
export function useRequests(inClass: ClassContext | undefined): Requests {
  const isTeacher = inClass?.me.role === 'teacher';
  useShared<unknown>(inClass?.classroom.claims ?? NOTHING);
  useShared<unknown>(isTeacher ? inClass.classroom.people.door : NOTHING);
  if (!inClass) return { bindings: [] };
  const { claims, people } = inClass.classroom;
  const { me } = inClass;
  const claim = claims.nextFor(me);
  if (claim) {
    return asking(
      questionOf(claim),
      'give the seat',
      () => claims.grant(me, claim),
      () => claims.refuse(me, claim),
    );
  }
  const own = me.place.get().claim;
  if (own) return { message: { text: offerOf(own), tone: 'warn' }, bindings: [] };
  const [first, ...others] = isTeacher ? people.door.get().waiting.filter(isKnocking) : [];
  if (!first) return { bindings: [] };
  return asking(
    `${shorten(first.name, 14)} is at the door${others.length > 0 ? `, and ${others.length} more` : ''}. ${keysFor('lets in')}`,
    'let in',
    () => people.door.letIn(me, first),
    () => people.door.turnAway(me, first),
  );
}
