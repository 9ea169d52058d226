import { type ReactNode, useState } from 'react';
import type { Member } from '../../classroom/member.ts';
import { useShared } from '../context.ts';
import type { ClassContext } from '../host.ts';
import { Confirm } from '../widgets/dialog.tsx';
import { List, useSelection } from '../widgets/list.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
import { LIST_DELAY_MS } from './describe.ts';

/** Where somebody is, in a list of people. */
export function whereabouts(member: Member): string {
  const { table } = member.place.get();
  return table ? `${table.seatOf(member) === undefined ? 'watches' : 'plays'} ${table.code}` : 'lobby';
}

/** The teacher's list of everybody: rename, remove, give a seat, lock the room, free places. */
export function PeopleScreen({
  inClass: { classroom, me },
  close,
}: {
  readonly inClass: ClassContext;
  readonly close: () => void;
}): ReactNode {
  const { members } = useShared(classroom, LIST_DELAY_MS);
  const { columns, rows } = useBodySize();
  const [removing, setRemoving] = useState<Member>();
  const items = members
    .filter((member) => member !== me)
    .map((member) => ({ id: String(member.id), label: member.name, about: whereabouts(member), member }));
  const { selected, move } = useSelection(items);
  if (removing) {
    const back = (): void => setRemoving(undefined);
    const yes = (): void => {
      classroom.remove(me, removing);
      back();
    };
    return <Confirm title="Remove this person?" text="They will be disconnected." yes={yes} close={back} />;
  }
  return (
    <Screen
      title="People"
      bindings={[
        move,
        { key: 'remove', run: () => setRemoving(selected?.member) },
        { key: 'close', run: close },
      ]}
    >
      <List items={items} selected={selected} width={columns} rows={rows} />
    </Screen>
  );
}
