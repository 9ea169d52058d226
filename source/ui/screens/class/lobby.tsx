import { type ReactNode, useState } from 'react';
import { offerOf } from '../../../classroom/claims.ts';
import { GAMES } from '../../../games/index.ts';
import { describeTable, LIST_DELAY_MS } from '../../../presentation/class/describe.ts';
import { isNarrow, shorten } from '../../../presentation/fit.ts';
import { headerText } from '../../components/header.tsx';
import { useSelection } from '../../components/list.tsx';
import { planAt } from '../../context/host.ts';
import { useClass, useScreenContext, useShared, useSharedPart, useSize } from '../../context/screen.ts';
import { commonEntries, type Entry, MenuScreen } from '../menus/menu-screen.tsx';
import { useLessonFirst } from './lesson-entry.ts';
import { CodePrompt, isOwedName, NamePrompt, nameEntry } from './prompts.tsx';

const TITLE: string = 'Lobby';

/** Where a guest starts a game, takes a seat or goes to watch. */
export function Lobby(): ReactNode {
  const { host, go } = useScreenContext();
  const { columns } = useSize();
  const { classroom, me } = useClass();
  // Not the whole roster, or each arrival would draw everybody's lobby.
  const tables = useSharedPart(classroom, (roster) => roster.tables, LIST_DELAY_MS);
  useSharedPart(classroom, () => me.name, LIST_DELAY_MS);
  const [asking, setAsking] = useState<'name' | 'code' | undefined>(isOwedName(me) ? 'name' : undefined);
  const { claim, notice } = useShared(me.place);
  const close = (): void => setAsking(undefined);

  const seatable = tables.filter((table) => table.seatFor(me) !== undefined);
  const { entry, lead } = useLessonFirst();
  const room = Math.min(columns, 78) - 22;
  const entries: Entry[] = [
    ...(entry ? [entry] : []),
    ...GAMES.map((game, index) => ({
      id: game.id,
      heading: index === 0 ? 'Start a game:' : undefined,
      label: game.title,
      about: columns < 64 && !isNarrow({ columns }) ? undefined : game.pitch,
      run: () => go({ to: 'newTable', plan: planAt(host, game) }),
    })),
    ...[...new Set([...seatable, ...tables])].map((table, index) => ({
      ...describeTable(table, isNarrow({ columns }) ? 2 * room : room),
      brief: describeTable(table, room).about,
      heading: index === 0 ? 'Join or watch a table:' : undefined,
      run: () => classroom.join(me, table.code),
    })),
    {
      id: 'code',
      heading: '',
      label: 'Enter a code',
      about: "a table's code, or your rejoin code",
      run: () => setAsking('code'),
    },
    nameEntry(me, () => setAsking('name')),
    ...commonEntries(go).map((entry) => ({ ...entry, heading: undefined })),
  ];
  const selection = useSelection(entries);
  const table = tables.find(({ code }) => code === selection.selected?.id);

  if (asking === 'name') return <NamePrompt close={close} />;
  if (asking === 'code') return <CodePrompt close={close} />;
  const name = shorten(me.name, columns < 80 ? 18 : 30);
  const news = claim ? offerOf(claim) : notice;
  // A narrow header gives the name up for the rejoin code.
  const isNamed = headerText(TITLE, [name], host.rejoinCode?.(), columns).info.includes(name);
  const who = isNamed ? '' : `You are ${shorten(me.name, columns - 11)}.`;
  return (
    <MenuScreen
      title={TITLE}
      facts={[name]}
      lead={lead}
      entries={entries}
      selection={selection}
      message={news ? { text: news, tone: 'warn' } : { text: who, tone: 'muted' }}
      bindings={[
        table && { key: 'watch', run: () => classroom.watch(me, table.code) },
        { key: 'code', place: 'none', run: () => setAsking('code') },
      ]}
    />
  );
}
