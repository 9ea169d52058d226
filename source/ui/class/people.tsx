import { type ReactNode, useState } from 'react';
import { isKnocking } from '../../classroom/door.ts';
import type { Member } from '../../classroom/member.ts';
import { useShared } from '../context.ts';
import type { ClassContext } from '../host.ts';
import type { Bindings } from '../use-keys.ts';
import { Confirm } from '../widgets/dialog.tsx';
import { type Item, List, useSelection } from '../widgets/list.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
import { Line } from '../widgets/text.tsx';
import { LIST_DELAY_MS } from './describe.ts';
import { GiveSeat } from './give-seat.tsx';
import { NamePrompt } from './name-prompt.tsx';
import { useRequests } from './requests.ts';
import { whereabouts } from './whereabouts.ts';

const LIST_WIDTH: number = 64;
/** It names nobody, since the name may be why they are going, and the class sees this screen. */
const REMOVAL: string =
  'They will be disconnected. Their name leaves every screen, and a computer takes their seat.';

interface Person extends Item {
  readonly member: Member;
  readonly isMissing: boolean;
}

function group(heading: string, members: readonly Member[], isMissing: boolean = false): Person[] {
  return members.map((member, index) => ({
    id: String(member.id),
    heading: index === 0 ? heading : undefined,
    label: member.name,
    about: isMissing ? 'not connected' : whereabouts(member),
    member,
    isMissing,
  }));
}

/** The teacher's list of everybody: rename, remove, give a seat, and lock the room. */
export function PeopleScreen({
  inClass,
  close,
}: {
  readonly inClass: ClassContext;
  readonly close: () => void;
}): ReactNode {
  const { classroom, me } = inClass;
  const { door } = classroom.people;
  const { members, tables } = useShared(classroom, LIST_DELAY_MS);
  const { locked, waiting } = useShared(door, LIST_DELAY_MS);
  const requests = useRequests(inClass);
  const { columns, rows } = useBodySize();
  const [dialog, setDialog] = useState<ReactNode>();
  const guests = members.filter((member) => member !== me);
  const items = [
    ...group('In the room', guests),
    ...group('At the door', waiting),
    ...group('Missing from a table', classroom.people.missing(), true),
  ];
  const { selected, move } = useSelection(items);
  if (dialog) return dialog;

  const back = (): void => setDialog(undefined);
  const askToRemove = (member: Member): void => {
    const yes = (): void => {
      back();
      classroom.remove(me, member);
    };
    setDialog(<Confirm title="Remove this person?" text={REMOVAL} yes={yes} close={back} />);
  };
  const keysFor = ({ member, isMissing }: Person): Bindings => [
    { key: 'rename', run: () => setDialog(<NamePrompt inClass={inClass} member={member} close={back} />) },
    { key: 'remove', run: () => askToRemove(member) },
    isKnocking(member) && { key: 'submit', label: 'let in', run: () => door.letIn(me, member) },
    !isMissing &&
      member.student &&
      !requests.message &&
      tables.some((table) => table.vacancies().length > 0) && {
        key: 'giveSeat',
        run: () => setDialog(<GiveSeat inClass={inClass} member={member} close={back} />),
      },
  ];
  return (
    <Screen
      title="People"
      facts={[`${guests.length} in the room`, locked && 'locked']}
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
        { key: 'lock', label: locked ? 'unlock' : 'lock', run: () => door.lock(me, !locked) },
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
