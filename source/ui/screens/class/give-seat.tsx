import { type ReactNode, useState } from 'react';
import type { Member } from '../../../classroom/member.ts';
import { vacanciesFor } from '../../../classroom/vacancies.ts';
import { describeTable, LIST_DELAY_MS } from '../../../presentation/class/describe.ts';
import { shorten } from '../../../presentation/fit.ts';
import { Confirm, Picker } from '../../components/dialog.tsx';
import type { ClassContext } from '../../context/host.ts';
import { useShared } from '../../context/screen.ts';

interface GiveSeatProps {
  readonly inClass: ClassContext;
  readonly member: Member;
  readonly close: () => void;
}

/** Offers every seat that is free, or whose person has gone. */
export function GiveSeat({ inClass: { classroom, me }, member, close }: GiveSeatProps): ReactNode {
  const { tables } = useShared(classroom, LIST_DELAY_MS);
  const { table: own } = member.place.get();
  const [sure, setSure] = useState(own?.seatOf(member) === undefined);
  const who = shorten(member.name, 20);
  if (!sure) {
    const text = `${who} is playing at table ${own?.code}, and would leave that seat. Go on?`;
    return <Confirm title="Give a seat" text={text} yes={() => setSure(true)} close={close} />;
  }
  const items = vacanciesFor(member, tables).map(({ table, seat, name }) => ({
    id: `${table.code}${seat}`,
    label: name ?? 'a free seat',
    about: describeTable(table).label,
    give: () => classroom.give(me, member, table.code, seat),
  }));
  const pick = ({ give }: (typeof items)[number]): void => {
    give();
    close();
  };
  return (
    <Picker
      title="Give a seat"
      heading={`Whose seat does ${who} get?`}
      items={items}
      pick={pick}
      close={close}
    />
  );
}
