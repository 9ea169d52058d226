import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Member } from '../../classroom/member.ts';
import { nameOfShown } from '../../classroom/shown.ts';
import type { Table } from '../../classroom/table.ts';
import { GAMES } from '../../games/index.ts';
import { useScreenContext, useShared } from '../context.ts';
import { shorten } from '../fit.ts';
import { type ClassContext, type Invitation, planAt } from '../host.ts';
import { directionOf } from '../keys.ts';
import type { Size } from '../size.ts';
import type { Bindings } from '../use-keys.ts';
import { Confirm } from '../widgets/dialog.tsx';
import { type Item, List, useSelection } from '../widgets/list.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
import { Line } from '../widgets/text.tsx';
import { describeTable, LIST_DELAY_MS } from './describe.ts';
import { InvitationView, invitationRows } from './invitation.tsx';
import { FreePlaces, GiveSeat, HowToJoin, TeacherMenu } from './teacher-dialogs.tsx';

function describePerson(member: Member): Item {
  const { table } = member.place.get();
  const about = table ? `${table.seatOf(member) === undefined ? 'watches' : 'plays'} ${table.code}` : 'lobby';
  return { id: String(member.id), label: member.name, about };
}

interface ListPanelProps extends Size {
  readonly title: string;
  readonly items: readonly Item[];
  readonly selected?: Item;
  readonly focused: boolean;
}

function ListPanel({ title, items, selected, focused, columns, rows }: ListPanelProps): ReactNode {
  return (
    <Panel
      title={title}
      tag={String(items.length)}
      tone={focused ? 'accent' : 'frame'}
      columns={columns}
      rows={rows}
      padding={0}
    >
      {items.length === 0 && <Line tone="muted"> None yet.</Line>}
      <List items={items} selected={focused ? selected : undefined} width={columns - 2} rows={rows - 2} />
    </Panel>
  );
}

interface TeacherScreenProps {
  readonly inClass: ClassContext;
  readonly invitation: Invitation;
}

/** The teacher's console: how to join, the tables, and who is connected. */
export function TeacherScreen({ inClass, invitation }: TeacherScreenProps): ReactNode {
  const { host, go } = useScreenContext();
  const { classroom, me } = inClass;
  const { tables, members, shown } = useShared(classroom, LIST_DELAY_MS);
  const { columns, rows } = useBodySize();
  const [onPeople, setOnPeople] = useState(false);
  const [dialog, setDialog] = useState<ReactNode>();
  const left = Math.floor(columns * 0.62);
  const top = invitationRows(rows);
  const tableItems = tables.map((table) => ({ ...describeTable(table, left - 24), table }));
  const people = members
    .filter((member) => member !== me)
    .map((member) => ({ ...describePerson(member), member }));
  const [atTable, atPerson] = [useSelection(tableItems), useSelection(people)];
  if (dialog) return dialog;

  const close = (): void => setDialog(undefined);
  const confirm = (title: string, text: string, task: () => void) => (): void => {
    const yes = (): void => {
      task();
      close();
    };
    setDialog(<Confirm title={title} text={text} yes={yes} close={close} />);
  };
  const tableKeys = (table: Table): Bindings => [
    {
      key: 'choose',
      label: table.seatFor(me) === undefined ? 'watch' : 'play',
      run: () => classroom.join(me, table.code),
    },
    { key: 'watch', quiet: true, run: () => classroom.watch(me, table.code) },
    !shown && { key: 'everyone', run: () => classroom.show(me, { kind: 'table', table }) },
    {
      key: 'remove',
      label: 'close',
      run: confirm('Close this table?', `The game at table ${table.code} ends for good.`, () =>
        classroom.close(me, table),
      ),
    },
  ];
  const personKeys = (member: Member): Bindings => [
    {
      key: 'remove',
      run: confirm('Remove this person?', `${shorten(member.name, 30)} will be disconnected.`, () =>
        classroom.remove(me, member),
      ),
    },
    tables.some((table) => table.vacancies().length > 0) && {
      key: 'giveSeat',
      run: () => setDialog(<GiveSeat inClass={inClass} member={member} close={close} />),
    },
  ];
  const selectedKeys = onPeople
    ? atPerson.selected && personKeys(atPerson.selected.member)
    : atTable.selected && tableKeys(atTable.selected.table);
  const limit = classroom.limitReached();
  const most = classroom.holdings().at(0);
  const news = limit
    ? `Full: ${most ? `${shorten(most.who, 32)} holds ${most.what}` : `the limit is ${limit}`}.`
    : shown && `Everyone sees ${nameOfShown(shown)}, and the other games wait.`;

  return (
    <Screen
      title="Your class"
      message={{ text: news ?? '', tone: 'warn' }}
      bindings={[
        shown && { key: 'everyone', label: 'stop showing', run: () => classroom.show(me, undefined) },
        most && {
          key: 'free',
          quiet: !limit,
          run: () => setDialog(<FreePlaces inClass={inClass} close={close} />),
        },
        ...(selectedKeys ?? []),
        { key: 'newTable', run: () => go({ to: 'newTable', plan: planAt(host, GAMES[0]) }) },
        { key: 'switch', label: onPeople ? 'tables' : 'people', run: () => setOnPeople(!onPeople) },
        { key: 'change', quiet: true, run: (pressed) => setOnPeople(directionOf('change', pressed) > 0) },
        { key: 'menu', run: () => setDialog(<TeacherMenu inClass={inClass} close={close} />) },
        {
          key: 'large',
          run: () => setDialog(<HowToJoin inClass={inClass} invitation={invitation} close={close} />),
        },
        { ...(onPeople ? atPerson : atTable).move, quiet: true },
        { key: 'help', quiet: true, run: () => go({ to: 'help' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <InvitationView invitation={invitation} columns={columns} rows={top} />
      <Box>
        <ListPanel
          title="Tables"
          items={tableItems}
          selected={atTable.selected}
          focused={!onPeople}
          columns={left}
          rows={rows - top}
        />
        <ListPanel
          title="People"
          items={people}
          selected={atPerson.selected}
          focused={onPeople}
          columns={columns - left}
          rows={rows - top}
        />
      </Box>
    </Screen>
  );
}
