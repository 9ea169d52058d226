import type { ReactNode } from 'react';
import { tableInView } from '../../classroom/member.ts';
import { useShared } from '../context.ts';
import type { ClassContext } from '../host.ts';
import { Confirm } from '../widgets/dialog.tsx';
import { AtTable } from './at-table.tsx';
import { Lobby } from './lobby.tsx';
import { TeacherScreen } from './teacher.tsx';
import { Watching } from './watching.tsx';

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
  const leave = me.role === 'guest' && place.shown ? undefined : () => classroom.toLobby(me);
  const Seat = mirror && table.seatOf(me) === undefined ? Watching : AtTable;
  return <Seat key={table.code} table={table} inClass={inClass} leave={leave} />;
}
