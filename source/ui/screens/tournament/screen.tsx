import { type ReactNode, useState } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { count, grouped, sentence } from '../../../engine/text.ts';
import { gameNamed } from '../../../games/index.ts';
import { firstFitting, shorten } from '../../../presentation/fit.ts';
import { directionOf } from '../../../presentation/keys.ts';
import { Access } from '../../../room/access.ts';
import type { Watchable } from '../../../room/store.ts';
import { matchAt, replayOf } from '../../../tournament/play.ts';
import type { LeaderboardRow, PlayedGame } from '../../../tournament/results.ts';
import type { TournamentState } from '../../../tournament/tournament.ts';
import { alikeOf, isOver, meetingText, troubleOf } from '../../../tournament/words.ts';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { At } from '../../components/text.tsx';
import type { Host } from '../../context/host.ts';
import { useScreenContext, useShared } from '../../context/screen.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { Drawing } from '../../graphics/drawing.tsx';
import { type PlayContext, privateRoom } from '../play/context.ts';
import { Game } from '../play/game.tsx';
import { WideOnly } from '../wide-only.tsx';
import { Banner } from './banner.tsx';
import { drawGrid, drawLegend } from './grid.ts';
import { type Cursor, standingsLayout } from './layout.ts';
import { ALIKE_MARK, drawLanes, drawNames } from './leaderboard.ts';

/** In milliseconds. Figures that change faster cannot be read. */
const REDRAW_DELAY: number = 300;

interface TournamentProps {
  readonly tournament: Watchable<TournamentState>;
}

interface StandingsProps extends TournamentProps {
  readonly cursor: Cursor;
  readonly setCursor: (cursor: Cursor) => void;
  readonly replay: (played: PlayedGame) => void;
}

/** The next place in a direction, stepping over the one where an entry would meet itself. */
function stepped(from: number, by: number, taken: number, entries: number): number {
  const to = clamp(from + by, 0, entries - 1);
  const beyond = to === taken ? to + Math.sign(by) : to;
  return beyond >= 0 && beyond < entries ? beyond : to;
}

/** Two names must leave room for the sentence about them. */
function withShortName(standing: LeaderboardRow, columns: number): LeaderboardRow {
  return { ...standing, name: shorten(standing.name, columns >> 2) };
}

/** Whose choices an entry's are the same as, if anybody's. */
function alikeNote(progress: TournamentState, entry: number, columns: number): string | undefined {
  const group = alikeOf(progress, entry);
  if (!group) return undefined;
  if (group.isStarter) return `${ALIKE_MARK} Same choices as the starter.`;
  const [first, ...rest] = group.entries.filter((each) => each !== entry);
  const more = rest.length > 0 ? ` and ${count(rest.length, 'other')}` : '';
  return `${ALIKE_MARK} Same choices as ${shorten(progress.names[first], columns >> 2)}${more}.`;
}

function Standings({ tournament, cursor, setCursor, replay }: StandingsProps): ReactNode {
  const { host } = useScreenContext();
  const progress = useShared(tournament, REDRAW_DELAY);
  const body = useBodySize();
  const { standings, terms, games, names } = progress;
  const layout = standingsLayout(body, names, cursor);
  const [one, other] = [cursor.row, cursor.column].map((place) =>
    withShortName(standings[place], body.columns),
  );
  const { sample } = one.meetings[other.entry];

  // At an edge, the only way past an entry's own column is to change places with it.
  const move = (axis: keyof Cursor, by: number): void => {
    const cross = axis === 'row' ? 'column' : 'row';
    const to = stepped(cursor[axis], by, cursor[cross], names.length);
    setCursor({ ...cursor, [axis]: to, ...(to === cursor[cross] && { [cross]: cursor[axis] }) });
  };
  const draw = (canvas: Canvas): void => {
    drawNames(canvas.part(layout.names), progress, layout, cursor);
    drawLanes(canvas.part(layout.lanes), standings, layout);
    if (layout.headRows > 1) drawLegend(canvas.part({ y: layout.grid.y, columns: layout.grid.x }));
    drawGrid(canvas.part(layout.grid), standings, layout, cursor);
  };
  const meeting = `${meetingText(one, other)}.`;
  const unsure = one.games > 0 && one.places[0] < one.places[1];
  const withPlaces = `${meeting} These games put ${one.name} anywhere from place ${one.places.join(' to ')}.`;
  const alike = alikeNote(progress, one.entry, body.columns);
  const score = `${one.meetings[other.entry].wins}-${other.meetings[one.entry].wins} against ${other.name}.`;
  const texts = alike
    ? [`${meeting} ${alike}`, `${score} ${alike}`, alike]
    : unsure
      ? [withPlaces, meeting]
      : [meeting];
  const trouble = troubleOf(one);
  const leftOut = progress.leftOut?.length ?? 0;
  return (
    <Screen
      title={`${gameNamed(terms.game).title} tournament`}
      facts={[
        isOver(progress) && `seed ${terms.seed}`,
        `${names.length} entries${leftOut > 0 ? `, ${leftOut} left out` : ''}`,
        `${grouped(games)} games a pair`,
      ]}
      message={trouble ? { text: trouble, tone: 'warn' } : { text: firstFitting(body.columns - 1, ...texts) }}
      bindings={[
        {
          key: 'move',
          shown: '↑↓←→',
          label: 'pick a pair',
          run: (key) => move('row', directionOf('move', key)),
        },
        { key: 'select', quiet: true, run: (key) => move('column', directionOf('select', key)) },
        sample && { key: 'choose', label: 'replay a game', run: () => replay(sample) },
        layout.down.count < names.length && {
          key: 'page',
          run: (key) => move('row', directionOf('page', key) * layout.down.count),
        },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Drawing {...body} draw={draw} />
      <At>
        <Banner progress={progress} columns={body.columns} rows={layout.bannerRows} />
      </At>
    </Screen>
  );
}

function replayContext(
  host: Host,
  { terms, names }: TournamentState,
  { pair, deal, choices, forfeit }: PlayedGame,
): Omit<PlayContext, 'leave'> {
  const seated = pair.map((entry) => names[entry]);
  const session = replayOf(matchAt(terms, deal, seated), choices);
  const room = privateRoom({ ...session, autoplay: session.history.ahead !== undefined }, host);
  return {
    access: new Access(room),
    home: 'standings',
    showsAllHands: true,
    message: forfeit && {
      text: sentence(`in this game, ${seated[forfeit.seat]} forfeits: ${forfeit.cause}`),
      tone: 'warn',
    },
  };
}

/** The standings as they grow, or one game of a pair. The tournament goes on behind a replay. */
export function TournamentScreen({ tournament }: TournamentProps): ReactNode {
  const { host } = useScreenContext();
  const [cursor, setCursor] = useState<Cursor>({ row: 0, column: 1 });
  const [replaying, setReplaying] = useState<PlayContext>();
  if (replaying) return <Game context={{ ...replaying, leave: () => setReplaying(undefined) }} />;
  const replay = (played: PlayedGame): void => setReplaying(replayContext(host, tournament.get(), played));
  return (
    <WideOnly title="Tournament">
      <Standings tournament={tournament} cursor={cursor} setCursor={setCursor} replay={replay} />
    </WideOnly>
  );
}
