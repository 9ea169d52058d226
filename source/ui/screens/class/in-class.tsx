import { type ReactNode, useEffect, useRef } from 'react';
import { shownTo, tableInView } from '../../../classroom/member.ts';
import { type GivenRules, newsOfRules } from '../../../presentation/class/lesson-words.ts';
import { Confirm } from '../../components/dialog.tsx';
import type { ClassContext } from '../../context/host.ts';
import { useGivenRules, useHost, useShared } from '../../context/screen.ts';
import { AtTable, Watching } from './at-table.tsx';
import { Following } from './following.tsx';
import { InJoinQueue } from './join-queue.tsx';
import { Lobby } from './lobby.tsx';
import { TeacherScreen } from './teacher.tsx';

/** Tells a student of new rules, once their screen is their own. */
function useNewsOfRules(isTold: boolean): void {
  const { warning } = useHost();
  const given = useGivenRules();
  const told = useRef<GivenRules>(undefined);
  useEffect(() => {
    const news = isTold && newsOfRules(told.current, given);
    if (!news) return;
    told.current = given;
    warning.set(news);
  }, [given, isTold, warning]);
}

/** Somebody's place in a class comes before whatever else they have open: `children`, if anything. */
export function InClass({
  inClass,
  children,
}: {
  readonly inClass: ClassContext;
  readonly children?: ReactNode;
}): ReactNode {
  const { classroom, me, invitation, mirror } = inClass;
  const place = useShared(me.place);
  const table = tableInView(me);
  const shown = shownTo(me);
  const isMirrored =
    mirror !== undefined && !place.claim && table !== undefined && table.seatOf(me) === undefined;
  useNewsOfRules(me.role === 'guest' && !shown && !isMirrored && !place.waitsFor);
  if (place.waitsFor) return <InJoinQueue inClass={inClass} />;
  if (shown && shown.kind !== 'table') return <Following kind={shown.kind} inClass={inClass} />;
  if (place.quitting) {
    const text = 'Everybody will be disconnected. Unfinished tables are saved for next time.';
    return (
      <Confirm
        title="End the class?"
        text={text}
        yes={() => me.dismiss('')}
        close={() => me.place.set({ ...place, quitting: false })}
      />
    );
  }
  if (!table)
    return (
      children ??
      (invitation ? (
        <TeacherScreen inClass={inClass} invitation={invitation} />
      ) : (
        <Lobby inClass={inClass} notice={place.notice} />
      ))
    );
  const leave = shown ? undefined : () => classroom.toLobby(me);
  const Seat = isMirrored ? Watching : AtTable;
  return <Seat key={table.code} table={table} inClass={inClass} leave={leave} />;
}
