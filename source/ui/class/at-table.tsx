import { type ReactNode, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import { listed } from '../../engine/text.ts';
import { isMissing, isPersonThere } from '../../room/chair.ts';
import type { Actor } from '../../room/permissions.ts';
import type { Seating, Table } from '../../room/table.ts';
import { useShared } from '../context.ts';
import { shorten } from '../fit.ts';
import type { School } from '../host.ts';
import { shown } from '../keys.ts';
import { Game, type Opened } from '../play/game.tsx';
import type { Bindings } from '../use-keys.ts';
import { Picker } from '../widgets/dialog.tsx';
import type { Message } from '../widgets/screen.tsx';
import { Waiting } from './waiting.tsx';

const WATCHER: Actor = { role: 'guest' };
const SPOTLIT: Message = { text: 'The teacher is showing this table. Your own game waits.', tone: 'accent' };

function nameAt({ chairs }: Seating, seat: Seat): string {
  return shorten(chairs[seat].player?.name ?? '', 16);
}

/** Says who is missing or idle, and what can be done about it. */
function absences(seating: Seating, actor: Actor, canGive: boolean): Message | undefined {
  const { chairs, stalled } = seating;
  if (actor.seat !== undefined && chairs[actor.seat].player?.bot) {
    return {
      text: `A computer is playing for you. ${shown('takeSeat')} takes your seat back.`,
      tone: 'warn',
    };
  }
  const gone = chairs.flatMap((chair, seat) => (isMissing(chair) ? [seat] : []));
  const seats = gone.length > 0 ? gone : stalled.filter((seat) => seat !== actor.seat);
  const others = chairs.some((chair, seat) => seat !== actor.seat && isPersonThere(chair));
  if (others && stalled.some((seat) => seat === actor.seat))
    return { text: 'The others can now give your seat to a computer.', tone: 'warn' };
  if (seats.length === 0) return undefined;
  const who = `${listed(
    seats.map((seat) => nameAt(seating, seat)),
    'and',
  )} ${seats.length > 1 ? 'are' : 'is'}`;
  const remedy = canGive
    ? ` ${shown('bot')} seats a computer.`
    : gone.length === 0
      ? ''
      : actor.seat === undefined
        ? ' A rejoin code goes in at the lobby.'
        : ' Their seat is kept.';
  return { text: `${who} ${gone.length > 0 ? 'missing' : 'idle'}.${remedy}`, tone: 'warn' };
}

interface AtTableProps {
  readonly table: Table;
  /** Absent on the screen that many watchers share. */
  readonly school?: School;
  /** Absent while the teacher has put the table on every screen. */
  readonly leave?: () => void;
  readonly opened?: Opened;
  readonly onClosed?: () => void;
}

/** A shared table, from one seat or from none. */
export function AtTable({ table, school, leave, ...opening }: AtTableProps): ReactNode {
  const seating = useShared(table);
  const [picking, setPicking] = useState(false);
  const { room, chairs } = seating;
  const actor = school ? table.actorOf(school.me) : WATCHER;
  const { seat } = actor;
  const givable = table.seatsToGive(actor);
  const everyone = school?.me.place.get().spotlight === table;
  const spotlight = (): void => school?.classroom.show(everyone ? undefined : table.code);
  const teacherKeys: Bindings = [
    actor.role === 'teacher' && {
      key: 'everyone',
      label: everyone ? 'stop showing' : undefined,
      run: spotlight,
    },
  ];
  if (!room) {
    const sit =
      seat === undefined &&
      ({
        key: 'submit',
        label: 'take a seat',
        run: () => school?.classroom.join(school.me, table.code),
      } as const);
    return <Waiting table={table} actor={actor} leave={leave} bindings={[sit, ...teacherKeys]} />;
  }

  if (picking && givable.length > 0) {
    const items = givable.map((each) => ({
      id: String(each),
      label: nameAt(seating, each),
      about: chairs[each].goneSince === undefined ? 'is here' : 'is missing',
    }));
    const pick = ({ id }: { id: string }): void => {
      table.seatComputer(actor, Number(id), 'normal');
      setPicking(false);
    };
    return (
      <Picker
        title="Seat a computer"
        heading="Whose seat shall a computer take?"
        items={items}
        pick={pick}
        close={() => setPicking(false)}
      />
    );
  }

  const message = !leave && seat === undefined ? SPOTLIT : absences(seating, actor, givable.length > 0);
  const rejoin = seat === undefined ? undefined : chairs[seat].rejoin;
  const giveSeat = (): void =>
    actor.role === 'guest' && givable.length === 1
      ? table.seatComputer(actor, givable[0], 'normal')
      : setPicking(true);
  return (
    <Game
      {...opening}
      sitting={{
        room,
        actor,
        leave,
        home: 'lobby',
        playAgain: seat !== undefined || actor.role === 'teacher' ? () => table.playAgain(actor) : undefined,
        facts: [
          rejoin
            ? `rejoin ${rejoin}`
            : `${everyone && actor.role === 'teacher' ? 'everyone sees' : seat === undefined ? 'watching' : 'table'} ${table.code}`,
        ],
        message,
        bindings: [
          school &&
            seat !== undefined &&
            chairs[seat].player?.bot !== undefined && {
              key: 'takeSeat',
              run: () => table.sit(school.me, seat, true),
            },
          givable.length > 0 && { key: 'bot', quiet: !message, run: giveSeat },
          ...teacherKeys,
        ],
      }}
    />
  );
}
