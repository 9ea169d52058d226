import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { traitsOf } from '../../../engine/match.ts';
import { nextOf, type Play } from '../../../engine/session.ts';
import type { Size } from '../../../presentation/fit.ts';
import { positionOf, statusOf } from '../../../presentation/status.ts';
import { shownSeed } from '../../../presentation/viewer.ts';
import type { RoomState } from '../../../room/room.ts';
import { boardOf, isPlayedFromHand } from '../../boards/index.ts';
import { roomForFacts } from '../../components/header.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { Area, Column } from '../../components/text.tsx';
import { useScreenContext } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';
import { useTheme } from '../../theme/theme.ts';
import { turnViewOf } from './context.ts';
import { carryOn, paceBindings, timeBindings, whyNotHere } from './controls.ts';
import { handLayout } from './hand/layout.ts';
import { firstReason } from './hand/reasons.tsx';
import { LogRows, type LogSource } from './log.tsx';
import { followedBy, headerFacts, longMessage, tableMessage } from './status.tsx';
import { type GameOnScreen, Table } from './table.tsx';
import { boardSize, type SidePanel, TablePanel } from './table-panel.tsx';
import { useAnimation } from './use-animation.ts';
import { useHand, useMoveList } from './use-choice.ts';

/** From here on, a seed is only in the log's header. */
const LONG_SEED: number = 1e10;

interface TableScreenProps extends GameOnScreen {
  readonly panel?: SidePanel;
  /** The keys that open other pages. */
  readonly pages: Bindings;
  /** Makes a move, or asks first. It returns why not. */
  readonly play: (action: Play) => string | undefined;
}

/** Why a key did nothing. It shows until the game moves on, or the choice has something new to say. */
interface Refusal extends Message {
  readonly roomState: RoomState;
  readonly over?: Message;
}

/** A game being played: its header, message and keys, around the table and a panel. */
export function TableScreen(props: TableScreenProps): ReactNode {
  const { context, roomState, viewpoint, seen, panel, pages, play } = props;
  const { host, settings } = useScreenContext();
  const body = useBodySize();
  const theme = useTheme();
  const animation = useAnimation(roomState.animation);
  const [refusal, setRefusal] = useState<Refusal>();
  const { access } = context;
  const { session } = roomState;
  const { history } = session;
  const { match, turn, viewer, names } = seen;
  const { handOver } = viewpoint;
  const board = boardOf(match.game);
  const next = nextOf(session);
  const turnView = turnViewOf(seen);
  const main = boardSize(body, panel);
  const [beside, below] = [body.columns - main.columns, body.rows - main.rows];
  const covered = panel !== undefined && beside + below === 0;
  const { secrets, choices } = traitsOf(match);
  const holdsCards = isPlayedFromHand(match);
  const choosing = next.kind === 'choice' && (!secrets || viewer === next.seat) && access.may('move');
  const hand = useHand(access, play, board.hand, turnView, viewer, choosing && !covered && holdsCards);
  const moves = useMoveList(access, play, names, choosing && !covered && !holdsCards);
  const controls = holdsCards ? hand : moves;
  const refused = refusal?.roomState === roomState && refusal.over === controls.message ? refusal : undefined;
  const answer = refused ?? controls.message;
  const freeRows = board.hand && handLayout(board.hand, names.length, main, theme).noteRows;
  const message = answer && choosing && !covered ? longMessage(answer, main.columns, freeRows) : undefined;
  const outcome = next.kind === 'result' && session.phase === 'over' && !animation ? next : undefined;
  // The log never gives away what the animation is about to show.
  const source: LogSource = { ...seen, turn: animation ? turn.previous : turn };
  const panelOfSize = (size: Size): ReactNode =>
    panel && <TablePanel panel={panel} access={access} roomState={roomState} source={source} {...size} />;

  const otherKey = (pressed: string): void => {
    const text = whyNotHere(pressed);
    if (text) setRefusal({ roomState, over: controls.message, text, tone: 'warn' });
    else carryOn(access);
  };
  // A hand with no rows for its reasons has the first one said after the prompt.
  const reason = choosing && holdsCards && freeRows === 0 ? firstReason(hand) : undefined;
  const status =
    (!history.ahead && !session.autoplay && followedBy(controls.prompt, reason, body.columns)) ||
    statusOf(access, names, settings.speed, body.columns - 3);
  const own = board.facts?.(turnView.view);
  const facts = history.ahead ? [...(own ?? []), positionOf(history)] : (own ?? [`turn ${turn.number}`]);
  const waitsBehind: Message | undefined =
    choosing && covered
      ? { text: `Your turn: close this panel to see your ${holdsCards ? 'cards' : 'moves'}.`, tone: 'accent' }
      : undefined;
  const seed = shownSeed(session, access.shared);
  const asks = choosing && !controls.prompt;
  const logRows = covered ? Math.min(3, body.rows - 12) : 0;
  return (
    <Screen
      title={match.game.title}
      facts={headerFacts(
        match,
        [...facts.slice(0, -1), ...(context.facts ?? []), facts.at(-1)],
        seed !== undefined && seed < LONG_SEED && `seed ${seed}`,
        roomForFacts(match.game.title, body.columns),
      )}
      message={
        message?.last ??
        answer ??
        waitsBehind ??
        (outcome && context.afterResult ? { text: context.afterResult, tone: 'accent' } : undefined) ??
        // Whose turn it is waits for the animation of the last one to end.
        tableMessage(roomState, context, !animation || status?.working ? status : undefined, body.columns - 3)
      }
      otherKey={otherKey}
      bindings={[
        // A digit does all that the arrows do.
        ...controls.bindings.map((each) => (each && each.key === 'select' ? { ...each, spare: true } : each)),
        handOver && { key: 'reveal', run: handOver.reveal },
        outcome && context.playAgain && { key: 'again', label: context.againLabel, run: context.playAgain },
        outcome && context.leave && { key: 'menu', label: context.home, run: context.leave },
        ...paceBindings(access, names),
        ...(context.bindings ?? []),
        ...timeBindings(access, host),
        // The answers to a question need the footer more.
        ...pages.map((each) => (each && asks && each.key !== panel ? { ...each, kept: undefined } : each)),
      ]}
    >
      {covered ? (
        <Column>
          {panelOfSize({ columns: body.columns, rows: body.rows - logRows })}
          <LogRows source={source} columns={body.columns} rows={logRows} />
        </Column>
      ) : (
        <Box flexDirection={below > 0 ? 'column' : 'row'}>
          <Area {...main}>
            <Table
              {...props}
              turnView={turnView}
              animation={animation}
              outcome={outcome}
              hand={holdsCards ? hand : undefined}
              moves={choices && !holdsCards ? moves : undefined}
              message={message}
            />
          </Area>
          {beside > 0 && <Box paddingLeft={1}>{panelOfSize({ columns: beside - 1, rows: body.rows })}</Box>}
          {below > 0 && panelOfSize({ columns: body.columns, rows: below })}
        </Box>
      )}
    </Screen>
  );
}
