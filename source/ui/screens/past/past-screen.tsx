import { Box } from 'ink';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Session } from '../../../engine/session.ts';
import { count } from '../../../engine/text.ts';
import { GAMES } from '../../../games/index.ts';
import { firstFitting, widest } from '../../../presentation/fit.ts';
import type { Memory, Past } from '../../../room/files.ts';
import { MARKS } from '../../../room/player-stats.ts';
import { List, rowsFor, useSelection } from '../../components/list.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { Stack } from '../../components/stack.tsx';
import { Line } from '../../components/text.tsx';
import { useScreenContext } from '../../context/screen.ts';
import { useAttempt } from '../../input/use-attempt.ts';
import { ReviewScreen } from '../review/screen.tsx';
import { describeSaved, helpTaken, MARKED } from './describe.ts';
import { StatsCard, statsCardRows } from './stats-card.tsx';
import { tallyOf } from './tally.ts';

const WIDEST_CARD: number = 64;
const WIDEST_LIST: number = 96;
const LIST_SHARE: number = 0.3;
/** The list's pointer and padding. */
const LIST_MARGINS: number = 5;

/** The player's record, above the finished games that can be replayed. */
export function PastScreen({
  memory,
  replayed,
}: {
  readonly memory: Memory;
  readonly replayed?: string;
}): ReactNode {
  const { host, go } = useScreenContext();
  const { columns, rows } = useBodySize();
  const { problem, attempt } = useAttempt();
  const [past, setPast] = useState<Past>();
  useEffect(() => void memory.past().then(setPast, host.fail), [memory, host]);
  const [reviewed, setReviewed] = useState<Session>();
  const tallies = useMemo(() => GAMES.map((game) => tallyOf(game, past?.stats ?? [], past?.left)), [past]);
  const { games = [], stats = [], streak = 0 } = past ?? {};

  const cardColumns = Math.min(WIDEST_CARD, Math.floor(columns / tallies.length));
  const height = statsCardRows(rows - 1 - Math.ceil(rows * LIST_SHARE), cardColumns);
  const noCup = `${MARKED} no cup with ${helpTaken(MARKS, 'or')}`;
  const record = (
    <>
      <Box>
        {tallies.map((tally) => (
          <StatsCard key={tally.title} tally={tally} columns={cardColumns} rows={height} />
        ))}
      </Box>
      <Line tone="muted">
        {firstFitting(
          cardColumns * tallies.length,
          `won-lost against each level · ${noCup}`,
          `won-lost · ${noCup}`,
          noCup,
        )}
      </Line>
    </>
  );

  const width = Math.min(columns, WIDEST_LIST);
  const room = width - LIST_MARGINS - widest(games.map(({ title }) => title));
  const items = games.map((game, index) => ({
    id: game.path,
    heading: index === 0 ? 'Replay a game:' : undefined,
    label: game.title,
    about: describeSaved(game, room),
    marks: game.marks ?? [],
  }));
  const { selected, move } = useSelection(items, replayed);
  const listRows = Math.min(rowsFor(items), rows - height - 2);
  const help = selected && helpTaken(selected.marks, 'and');
  const message: Message = problem
    ? { text: problem, tone: 'bad' }
    : { text: help ? `${MARKED} This game is marked for ${help}.` : '', tone: 'muted' };
  if (reviewed) {
    const close = (): void => setReviewed(undefined);
    return (
      <ReviewScreen match={reviewed.match} last={reviewed.history.last} close={close} quit={host.quit} />
    );
  }
  return (
    <Screen
      title="Your record and past games"
      facts={[
        streak > 0 && `daily streak ${streak}`,
        past && `${count(stats.length, 'game')} against computers`,
      ]}
      message={message}
      bindings={[
        items.length > 1 && move,
        selected && {
          key: 'choose',
          label: 'replay',
          run: () =>
            attempt(async () =>
              go({
                to: 'game',
                session: await memory.replay(selected.id),
                from: { to: 'past', replayed: selected.id },
              }),
            ),
        },
        selected && {
          key: 'review',
          run: () => attempt(async () => setReviewed(await memory.replay(selected.id))),
        },
        { key: 'close', run: () => go({ to: 'menu' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      {past && (
        <Stack
          widestGap={2}
          parts={[
            [height + 1, record],
            selected
              ? [
                  listRows,
                  <List key="list" items={items} selected={selected} width={width} rows={listRows} />,
                ]
              : [1, <Line key="none">Finish a game, and you can replay it here.</Line>],
          ]}
        />
      )}
    </Screen>
  );
}
