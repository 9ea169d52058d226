import { type ReactNode, useMemo, useState } from 'react';
import { isPersonThere, type Seating } from '../../../classroom/seating.ts';
import { namesOf, traitsOf } from '../../../engine/match.ts';
import type { Access } from '../../../room/access.ts';
import { useClass, useHost, useShared, useSharedPart, useWatched } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';
import { carryOn, paceBindings, whyNotHere } from '../play/controls.ts';
import { type Opened, viewsOf } from '../play/game.tsx';
import { AtTable, type AtTableProps } from './at-table.tsx';
import { Mirror } from './mirror.tsx';
import { useRequests } from './requests.ts';
import { TAKE_A_SEAT } from './waiting.tsx';

function nothing(): void {}

/** The keys that everybody has at a table whose screen is drawn elsewhere. */
function useOpening(props: AtTableProps): { own: ReactNode; open: (page: Opened) => void; keys: Bindings } {
  const { table, leave } = props;
  const { quit } = useHost();
  const [opened, open] = useState<Opened>();
  return {
    own: opened && <AtTable {...props} opened={opened} onClosed={() => open(undefined)} />,
    open,
    keys: [
      ...viewsOf(table.plan.game).map((key) => ({ key, run: () => table.get().room && open(key) })),
      leave && { key: 'close', place: 'more', run: leave },
      { key: 'quit', run: quit },
    ],
  };
}

/** A watcher has a screen of their own only while a page or a panel is open. */
export function Watching(props: AtTableProps): ReactNode {
  const { table, leave } = props;
  const { classroom, me } = useClass();
  const { own, open, keys } = useOpening(props);
  // A table that the teacher shows is the only one to be drawn.
  const isInCrowd = useShared(classroom.isCrowded) && leave !== undefined;
  const isWaiting = useSharedPart(table, ({ room }) => !room, 0);
  const isOver = useSharedPart(table, ({ room }) => room?.session.phase === 'over', 0);
  return (
    own ?? (
      <Mirror
        name={`${table.code} ${leave ? 'watched' : 'shown'} ${isInCrowd}`}
        isInCrowd={isInCrowd}
        screen={<AtTable table={table} leave={leave && nothing} />}
        bindings={[
          ...keys,
          isOver && { key: 'review', run: () => open('review') },
          isWaiting && { key: 'submit', label: TAKE_A_SEAT, run: () => classroom.join(me, table.code) },
          leave && { key: 'menu', quiet: true, run: leave },
        ]}
      />
    )
  );
}

/** Whether no seat has anything to see or to decide that the others have not. */
function isAlikeForAll({ room, occupants, stalled }: Seating, seat: number | undefined): boolean {
  if (!room || seat === undefined || room.session.phase === 'over') return false;
  const { choices, secrets } = traitsOf(room.session.match);
  const areAllThere = occupants.every((each, at) => isPersonThere(each) || (each.player?.bot && at !== seat));
  return !choices && !secrets && areAllThere && stalled.length === 0;
}

function OneOfAllSeats({
  access,
  keys,
  ...props
}: AtTableProps & { access: Access; keys: Bindings }): ReactNode {
  const { table, leave } = props;
  const { warning, pad } = useHost();
  // Only buttons show whose turn it is. A key is simply refused.
  useSharedPart(access, () => pad && access.isOnTurn, 0);
  return (
    <Mirror
      name={`${table.code} played ${leave !== undefined}`}
      isInCrowd
      isForFew
      screen={<AtTable table={table} leave={leave && nothing} isForAllSeats />}
      bindings={[...paceBindings(access, namesOf(access.session.match)), ...keys]}
      otherKey={(pressed) => (whyNotHere(pressed) ? warning.set(whyNotHere(pressed)) : carryOn(access))}
    />
  );
}

/** In a crowded class, a game of chance is drawn once for all its seats, for as long as they would see the same. */
export function Seated(props: AtTableProps): ReactNode {
  const { table } = props;
  const { classroom, me } = useClass();
  const seating = useShared(table);
  const isCrowded = useShared(classroom.isCrowded);
  const warning = useWatched(useHost().warning);
  const { message } = useRequests();
  const { own, keys } = useOpening(props);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new game has an access of its own
  const access = useMemo(() => table.accessFor(me), [table, me, seating.room]);
  const shares = isCrowded && !message && !warning && isAlikeForAll(seating, table.seatOf(me));
  return (
    own ??
    (shares && access ? <OneOfAllSeats {...props} access={access} keys={keys} /> : <AtTable {...props} />)
  );
}
