import { type ReactNode, useMemo, useState } from 'react';
import { nameOfShown, tableIn } from '../../../classroom/console-state.ts';
import { isMissing, isPersonThere, type Seating } from '../../../classroom/seating.ts';
import type { Table } from '../../../classroom/table.ts';
import type { Seat } from '../../../engine/game.ts';
import { listed } from '../../../engine/text.ts';
import { playerName } from '../../../presentation/class/hidden-names.ts';
import { afterResult, gameOfRound, mayGoOn } from '../../../presentation/class/round-words.ts';
import { shorten } from '../../../presentation/fit.ts';
import { shown } from '../../../presentation/keys.ts';
import { Picker } from '../../components/dialog.tsx';
import { rejoinFact } from '../../components/header.tsx';
import type { Message } from '../../components/screen.tsx';
import { useHost, useShared } from '../../context/screen.ts';
import type { Binding } from '../../input/use-keys.ts';
import { Game, type Opening } from '../play/game.tsx';
import { ReviewScreen } from '../review/screen.tsx';
import { useNamesHidden } from './hidden-names.ts';
import { useRequests } from './requests.ts';
import { Waiting } from './waiting.tsx';

const BEING_SHOWN: Message = {
  text: 'The teacher is showing this table. Your own game waits.',
  tone: 'accent',
};

function nameAt({ occupants }: Seating, seat: Seat, namesHidden: boolean): string {
  const { player } = occupants[seat];
  return player ? shorten(playerName(player, seat, namesHidden), 16) : '';
}

/** Says who is missing or idle, and what can be done about it. */
function absences(
  seating: Seating,
  own: Seat | undefined,
  canGive: boolean,
  namesHidden: boolean,
): Message | undefined {
  const { occupants, stalled } = seating;
  if (own !== undefined && occupants[own].player?.bot) {
    return {
      text: `A computer is playing for you. ${shown('takeSeat')} takes your seat back.`,
      tone: 'warn',
    };
  }
  const gone = occupants.flatMap((occupant, seat) => (isMissing(occupant) ? [seat] : []));
  const seats = gone.length > 0 ? gone : stalled.filter((seat) => seat !== own);
  const others = occupants.some((occupant, seat) => seat !== own && isPersonThere(occupant));
  if (others && stalled.some((seat) => seat === own))
    return { text: 'The others can now give your seat to a computer.', tone: 'warn' };
  if (seats.length === 0) return undefined;
  const who = `${listed(
    seats.map((seat) => nameAt(seating, seat, namesHidden)),
    'and',
  )} ${seats.length > 1 ? 'are' : 'is'}`;
  const remedy = canGive
    ? ` ${shown('bot')} seats a computer.`
    : gone.length === 0
      ? ''
      : own === undefined
        ? ' A rejoin code goes in at the lobby.'
        : ' Their seat is kept.';
  return { text: `${who} ${gone.length > 0 ? 'missing' : 'idle'}.${remedy}`, tone: 'warn' };
}

export interface AtTableProps extends Opening {
  readonly table: Table;
  /** Absent while the teacher has put the table on every screen. */
  readonly leave?: () => void;
  /** For the one screen that all the players see: as at one keyboard, it speaks to whoever is on turn. */
  readonly isForAllSeats?: boolean;
}

/** A shared table, from one seat or from none. */
export function AtTable({ table, leave, isForAllSeats, ...opening }: AtTableProps): ReactNode {
  // The screen that many watchers share is in no class.
  const { inClass, rejoinCode } = useHost();
  const seating = useShared(table);
  const [picking, setPicking] = useState(false);
  const requests = useRequests();
  const namesHidden = useNamesHidden();
  const { room, occupants } = seating;
  const me = inClass?.me;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new game has an access of its own
  const access = useMemo(
    () => (isForAllSeats ? table.accessOnTurn() : table.accessFor(me)),
    [table, me, room],
  );
  const seat = me && table.seatOf(me);
  const teaching = me?.role === 'teacher';
  const givable = me ? table.seatsToGive(me) : [];
  if (picking && givable.length === 0) setPicking(false);
  const seatComputer = (each: Seat): void => me && table.seatComputer(me, each, 'normal');
  const onShow = me?.place.get().shown;
  const everyone = tableIn(onShow) === table;
  const toggleShowing = (): void =>
    inClass?.classroom.show(inClass.me, everyone ? undefined : { kind: 'table', table });
  const showKey: Binding | false = teaching && {
    key: 'everyone',
    label: everyone ? 'stop showing' : undefined,
    run: toggleShowing,
  };
  if (!access) return <Waiting table={table} leave={leave} showKey={showKey} />;

  if (picking) {
    const close = (): void => setPicking(false);
    const items = givable.map((each) => ({
      id: String(each),
      label: nameAt(seating, each, namesHidden),
      about: occupants[each].goneSince === undefined ? 'is here' : 'is missing',
      run: () => {
        close();
        seatComputer(each);
      },
    }));
    return (
      <Picker
        title="Seat a computer"
        heading="Whose seat shall a computer take?"
        items={items}
        close={close}
      />
    );
  }

  const waits: Message | undefined = onShow && {
    text: `This game waits while everyone sees ${nameOfShown(onShow)}.`,
    tone: 'warn',
  };
  const message =
    !leave && seat === undefined
      ? BEING_SHOWN
      : (!everyone && waits) || absences(seating, seat, givable.length > 0, namesHidden);
  const rejoin = isForAllSeats ? rejoinCode?.() : me && table.rejoinOf(me);
  const giveSeat = (): void =>
    !teaching && givable.length === 1 ? seatComputer(givable[0]) : setPicking(true);
  return (
    <Game
      {...opening}
      context={{
        access,
        leave,
        home: 'lobby',
        isForAllSeats,
        Review: ReviewScreen,
        playAgain: me && mayGoOn(table, me) ? () => table.playAgain(me) : undefined,
        againLabel: seating.games ? 'next game' : undefined,
        afterResult: afterResult(table, me, namesHidden),
        namesHidden,
        facts: [
          gameOfRound(table),
          rejoin
            ? rejoinFact(rejoin)
            : `${everyone && teaching ? 'everyone sees' : seat === undefined ? 'watching' : 'table'} ${table.code}`,
        ],
        message: requests.message ?? message,
        bindings: [
          ...requests.bindings,
          me && table.seatToTakeBack(me) !== undefined && { key: 'takeSeat', run: () => table.takeBack(me) },
          givable.length > 0 && { key: 'bot', quiet: !message, run: giveSeat },
          showKey,
        ],
      }}
    />
  );
}
