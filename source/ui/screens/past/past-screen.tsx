import { Box } from 'ink';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { range } from '../../../engine/lists.ts';
import type { Session } from '../../../engine/session.ts';
import { count } from '../../../engine/text.ts';
import { GAMES } from '../../../games/index.ts';
import { firstFitting, isNarrow, widest, wrap } from '../../../presentation/fit.ts';
import { directionOf } from '../../../presentation/keys.ts';
import type { Memory, Past } from '../../../room/files.ts';
import { MARKS } from '../../../room/player-stats.ts';
import { cycled } from '../../components/form.tsx';
import { List, rowsFor, useSelection } from '../../components/list.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { Stack } from '../../components/stack.tsx';
import { Line, Lines } from '../../components/text.tsx';
import { useScreenContext } from '../../context/screen.ts';
import { useAttempt } from '../../input/use-attempt.ts';
import { ReviewScreen } from '../review/screen.tsx';
import { ago, describeSaved, helpTaken, MARKED } from './describe.ts';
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

  // A narrow screen has one game's card at a time.
  const narrow = isNarrow({ columns });
  const [card, setCard] = useState(0);
  const cards = narrow ? [tallies[card]] : tallies;
  const cardColumns = Math.min(WIDEST_CARD, Math.floor(columns / cards.length));
  const height = statsCardRows(rows - 1 - Math.ceil(rows * LIST_SHARE), cardColumns);
  const noCup = `${MARKED} no cup with ${helpTaken(MARKS, 'or')}`;
  const record = (
    <>
      <Box>
        {cards.map((tally) => (
          <StatsCard key={tally.title} tally={tally} columns={cardColumns} rows={height} />
        ))}
      </Box>
      <Line tone="muted">
        {firstFitting(
          cardColumns * cards.length,
          `won-lost against each level · ${noCup}`,
          `won-lost · ${noCup}`,
          noCup,
          `won-lost · ${MARKED} no cup with help`,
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
    about: narrow ? ago(game.minutesAgo) : describeSaved(game, room),
    game,
    marks: game.marks ?? [],
  }));
  const { selected, move } = useSelection(items, replayed);
  const listRows = Math.min(rowsFor(items), rows - height - 2);
  const help = selected && helpTaken(selected.marks, 'and');
  const marked = help ? `${MARKED} This game is marked for ${help}.` : '';
  const note = narrow && selected ? describeSaved(selected.game, columns - 1) : marked;
  const message: Message = problem ? { text: problem, tone: 'bad' } : { text: note, tone: 'muted' };
  const none = wrap('Finish a game, and you can replay it here.', columns - 2);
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
        narrow && {
          key: 'change',
          label: 'game',
          run: (pressed) => setCard(cycled(range(tallies.length), card, directionOf('change', pressed))),
        },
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
              : [none.length, <Lines key="none" lines={none} />],
          ]}
        />
      )}
    </Screen>
  );
}
