import { type ReactNode, useState } from 'react';
import { awaitsApproval } from '../../../classroom/join-queue.ts';
import type { Member, Student } from '../../../classroom/member.ts';
import { type Person, studentOf } from '../../../classroom/people.ts';
import { vacanciesFor } from '../../../classroom/vacancies.ts';
import { describeTable, LIST_DELAY_MS, whereabouts } from '../../../presentation/class/describe.ts';
import { personName } from '../../../presentation/class/hidden-names.ts';
import { shorten } from '../../../presentation/fit.ts';
import { Confirm, Picker } from '../../components/dialog.tsx';
import { type Item, List, useSelection } from '../../components/list.tsx';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { Line } from '../../components/text.tsx';
import { useClass, useShared } from '../../context/screen.ts';
import type { Bindings, Closable } from '../../input/use-keys.ts';
import { useDialog } from '../use-dialog.tsx';
import { useNamesHidden, useNamesKey } from './hidden-names.ts';
import { NamePrompt } from './prompts.tsx';
import { useRequests } from './requests.ts';

/** Offers every seat that is free, or whose person has gone. */
function GiveSeat({ member, close }: Closable & { readonly member: Member }): ReactNode {
  const { classroom, me } = useClass();
  const { tables } = useShared(classroom, LIST_DELAY_MS);
  const { table: own } = member.place.get();
  const [sure, setSure] = useState(own?.seatOf(member) === undefined);
  const namesHidden = useNamesHidden();
  const who = shorten(personName(member, namesHidden), 20);
  if (!sure) {
    const text = `${who} is playing at table ${own?.code}, and would leave that seat. Go on?`;
    return <Confirm title="Give a seat" text={text} yes={() => setSure(true)} close={close} />;
  }
  const items = vacanciesFor(member, tables).map(({ table, seat, name }) => ({
    id: `${table.code}${seat}`,
    label: name === undefined ? 'a free seat' : namesHidden ? `seat ${seat + 1}` : name,
    about: describeTable(table).label,
    run: () => {
      classroom.give(me, member, table.code, seat);
      close();
    },
  }));
  return <Picker title="Give a seat" heading={`Whose seat does ${who} get?`} items={items} close={close} />;
}

const LIST_WIDTH: number = 64;
/** It names nobody, since the name may be why they are going, and the class sees this screen. */
const REMOVAL: string =
  'They will be disconnected. Their name leaves every screen, and a computer takes their seat.';

interface PersonItem extends Item {
  readonly person: Person;
}

function group(
  heading: string,
  people: readonly Person[],
  namesHidden: boolean,
  isClaimant: (person: Person) => boolean,
): PersonItem[] {
  return people.map((person, index) => ({
    id: `${'role' in person} ${person.id}`,
    heading: index === 0 ? heading : undefined,
    label: personName(person, namesHidden),
    about:
      ('role' in person ? whereabouts(person, namesHidden) : 'not connected') +
      (isClaimant(person) ? ', named on your word' : ''),
    person,
  }));
}

/** The teacher's list of everybody: rename, remove, give a seat, and lock the room. */
export function PeopleScreen({ close }: Closable): ReactNode {
  const { classroom, me } = useClass();
  const { joinQueue, register } = classroom.people;
  const { members, tables } = useShared(classroom, LIST_DELAY_MS);
  const { locked, waiting } = useShared(joinQueue, LIST_DELAY_MS);
  const requests = useRequests();
  const [namesHidden, namesKey] = [useNamesHidden(), useNamesKey()];
  const { columns, rows } = useBodySize();
  const [dialog, { open, close: back, confirm }] = useDialog();
  const guests = members.filter((member) => member !== me);
  const claimants = register.claimants();
  const claimedBy = (person: Person): Student | undefined => claimants.get(studentOf(person));
  const items = Object.entries({
    'In the room': guests,
    'At the door': waiting,
    Away: classroom.people.absent(),
  }).flatMap(([heading, people]) =>
    group(heading, people, namesHidden, (person) => claimedBy(person) !== undefined),
  );
  const { selected, move } = useSelection(items);
  if (dialog) return dialog;

  const keysFor = ({ person }: PersonItem): Bindings => {
    const [member, claimed] = ['role' in person ? person : undefined, claimedBy(person)];
    return [
      claimed && { key: 'revoke', run: () => classroom.people.revoke(me, claimed) },
      { key: 'rename', run: () => open(<NamePrompt other={person} close={back} />) },
      {
        key: 'remove',
        run: () => confirm('Remove this person?', REMOVAL, () => classroom.remove(me, person)),
      },
      member &&
        awaitsApproval(member) && { key: 'submit', label: 'let in', run: () => joinQueue.letIn(me, member) },
      member?.student &&
        !requests.message &&
        tables.some((table) => table.vacancies().length > 0) && {
          key: 'giveSeat',
          run: () => open(<GiveSeat member={member} close={back} />),
        },
    ];
  };
  return (
    <Screen
      title="People"
      facts={[
        `${new Set(guests.map((guest) => guest.student ?? guest)).size} in the room`,
        locked && 'locked',
        namesHidden && 'names hidden',
      ]}
      align="center"
      message={
        requests.message ?? {
          text: locked ? 'Locked: only a rejoin code, or you, can let somebody in.' : '',
          tone: 'muted',
        }
      }
      bindings={[
        ...requests.bindings,
        ...(selected ? keysFor(selected) : []),
        { key: 'lock', label: locked ? 'unlock' : 'lock', run: () => joinQueue.lock(me, !locked) },
        { ...namesKey, quiet: !namesHidden },
        { ...move, quiet: true },
        { key: 'switch', quiet: true, run: close },
        { key: 'close', run: close },
      ]}
    >
      <Line />
      {items.length === 0 && <Line tone="muted">Nobody has joined yet.</Line>}
      <List items={items} selected={selected} width={Math.min(columns, LIST_WIDTH)} rows={rows - 1} />
    </Screen>
  );
}
