import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { GAMES } from '../../games/index.ts';
import type { Member } from '../../room/member.ts';
import { useShared, useSurroundings } from '../context.ts';
import { shorten } from '../fit.ts';
import { type Invitation, planAt, type School } from '../host.ts';
import { commonEntries } from '../screens/menu-screen.tsx';
import { Confirm } from '../widgets/dialog.tsx';
import { List, useSelection } from '../widgets/list.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Picker } from '../widgets/picker.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
import { Line } from '../widgets/text.tsx';
import { describeTable, LIST_PATIENCE } from './describe.ts';
import { InvitationView, SMALL_ROWS } from './invitation.tsx';
import { NamePrompt } from './name-prompt.tsx';

type Dialog =
  | { readonly is: 'menu' | 'name' | 'large' }
  | { readonly is: 'give'; readonly member: Member }
  | { readonly is: 'confirm'; readonly title: string; readonly text: string; readonly yes: () => void };

function whereabouts(member: Member): string {
  const { table } = member.place.get();
  return table ? `${table.seatOf(member) === undefined ? 'watches' : 'plays'} ${table.code}` : 'lobby';
}

/** The teacher's desk: how to join, the tables, and who is connected. */
export function TeacherScreen({
  school,
  invitation,
}: {
  readonly school: School;
  readonly invitation: Invitation;
}): ReactNode {
  const { host, go } = useSurroundings();
  const { classroom, me } = school;
  const { tables, members, spotlight } = useShared(classroom, LIST_PATIENCE);
  const { columns, rows } = useBodySize();
  const [side, setSide] = useState<'tables' | 'people'>('tables');
  const [dialog, setDialog] = useState<Dialog>();
  const close = (): void => setDialog(undefined);

  const left = Math.floor(columns * 0.62);
  const tableItems = tables.map((table) => ({ ...describeTable(table, left - 24), table }));
  const people = members
    .filter((member) => member !== me)
    .map((member) => ({ id: String(member.id), label: member.name, about: whereabouts(member), member }));
  const selections = { tables: useSelection(tableItems), people: useSelection(people) };
  const table = side === 'tables' ? selections.tables.selected?.table : undefined;
  const member = side === 'people' ? selections.people.selected?.member : undefined;
  const vacancies = tables.flatMap((each) =>
    each.get().chairs.flatMap(({ player, goneSince }, seat) =>
      goneSince !== undefined || !player
        ? [
            {
              id: `${each.code}${seat}`,
              label: player?.name ?? 'a free seat',
              about: describeTable(each).label,
              table: each,
              seat,
            },
          ]
        : [],
    ),
  );

  const thenClose = (task: () => void) => (): void => {
    task();
    close();
  };
  const confirm = (title: string, text: string, yes: () => void): void =>
    setDialog({ is: 'confirm', title, text, yes: thenClose(yes) });
  if (dialog?.is === 'confirm') return <Confirm {...dialog} close={close} />;
  if (dialog?.is === 'name') return <NamePrompt school={school} close={close} />;
  if (dialog?.is === 'menu') {
    const entries = [
      {
        id: 'name',
        label: 'Change name',
        about: `you are ${shorten(me.name, 30)}`,
        run: () => setDialog({ is: 'name' }),
      },
      ...commonEntries(go),
    ];
    return (
      <Picker
        title="Menu"
        heading="The class carries on meanwhile"
        items={entries}
        pick={(entry) => entry.run()}
        close={close}
      />
    );
  }
  if (dialog?.is === 'give' && members.includes(dialog.member)) {
    const pick = (seat: (typeof vacancies)[number]): void =>
      thenClose(() => classroom.give(dialog.member, seat.table, seat.seat))();
    return (
      <Picker
        title="Give a seat"
        heading={`Whose seat does ${shorten(dialog.member.name, 20)} get?`}
        items={vacancies}
        pick={pick}
        close={close}
      />
    );
  }
  if (dialog?.is === 'large') {
    return (
      <Screen
        title="How to join"
        facts={[`${people.length} connected`]}
        bindings={[{ key: 'close', run: close }]}
        otherKey={close}
      >
        <InvitationView invitation={invitation} columns={columns} rows={rows} />
      </Screen>
    );
  }

  const top = rows >= 36 ? 18 : rows >= 20 ? 11 : SMALL_ROWS + 4;
  const show = (): void => classroom.show(spotlight ? undefined : table);
  return (
    <Screen
      title="Your class"
      message={
        spotlight && {
          text: `Everyone sees table ${spotlight.code}, and the other games wait.`,
          tone: 'warn',
        }
      }
      bindings={[
        table && {
          key: 'choose',
          label: table.seatFor(me) === undefined ? 'watch' : 'play',
          run: () => classroom.join(me, table.code),
        },
        (spotlight ?? table) && { key: 'everyone', label: spotlight ? 'stop showing' : undefined, run: show },
        table && {
          key: 'remove',
          label: 'close',
          run: () =>
            confirm('Close this table?', `The game at table ${table.code} ends for good.`, () =>
              classroom.close(table),
            ),
        },
        member && {
          key: 'remove',
          run: () =>
            confirm('Remove this person?', `${shorten(member.name, 30)} is disconnected.`, () =>
              member.dismiss('The teacher has removed you.'),
            ),
        },
        member && vacancies.length > 0 && { key: 'giveSeat', run: () => setDialog({ is: 'give', member }) },
        { key: 'newTable', run: () => go({ to: 'newTable', plan: planAt(host, GAMES[0]) }) },
        {
          key: 'switch',
          label: side === 'tables' ? 'people' : 'tables',
          run: () => setSide(side === 'tables' ? 'people' : 'tables'),
        },
        { key: 'change', quiet: true, run: (pressed) => setSide(pressed === 'left' ? 'tables' : 'people') },
        { key: 'menu', run: () => setDialog({ is: 'menu' }) },
        { key: 'large', run: () => setDialog({ is: 'large' }) },
        table && { key: 'watch', quiet: true, run: () => classroom.watch(me, table) },
        { ...selections[side].move, quiet: true },
        { key: 'help', quiet: true, run: () => go({ to: 'help' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <InvitationView invitation={invitation} columns={columns} rows={top} />
      <Box>
        <Panel
          title="Tables"
          tag={String(tables.length)}
          tone={side === 'tables' ? 'accent' : 'frame'}
          columns={left}
          rows={rows - top}
          padding={0}
        >
          {tables.length === 0 && <Line tone="muted"> None yet.</Line>}
          <List
            items={tableItems}
            selected={side === 'tables' ? selections.tables.selected : undefined}
            width={left - 2}
            rows={rows - top - 2}
          />
        </Panel>
        <Panel
          title="People"
          tag={String(people.length)}
          tone={side === 'people' ? 'accent' : 'frame'}
          columns={columns - left}
          rows={rows - top}
          padding={0}
        >
          {people.length === 0 && <Line tone="muted"> Nobody yet.</Line>}
          <List
            items={people}
            selected={side === 'people' ? selections.people.selected : undefined}
            width={columns - left - 2}
            rows={rows - top - 2}
          />
        </Panel>
      </Box>
    </Screen>
  );
}
