import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Kinds, Result as Outcome } from '../../../engine/game.ts';
import { isAtSheet } from '../../../engine/session.ts';
import { isNarrow } from '../../../presentation/fit.ts';
import type { RoomState } from '../../../room/room.ts';
import type { Board, BoardProps, HandArea, TurnView } from '../../boards/board.ts';
import { boardOf } from '../../boards/index.ts';
import { List } from '../../components/list.tsx';
import { Area, At } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { CLEAR, useTheme } from '../../theme/theme.ts';
import { eventsBackTo, type PlayContext, type TurnSeen, type Viewpoint } from './context.ts';
import { allHands } from './hand/all-hands.tsx';
import { Hand } from './hand/hand.tsx';
import { HandOver } from './hand/hand-over.tsx';
import { type HandLayout, handLayout, rectOf } from './hand/layout.ts';
import { Log } from './log.tsx';
import { Result } from './result.tsx';
import { type LongMessage, levelsIn, MessageStart } from './status.tsx';
import { type Animation, useProgress } from './use-animation.ts';
import type { HandControls, MoveControls } from './use-choice.ts';

/** The rows that a list of moves keeps, whether or not there is a choice, so that the board stands still. */
const MOVE_ROWS: number = 4;

/** A game as one screen has it. */
export interface GameOnScreen {
  readonly context: PlayContext;
  readonly roomState: RoomState;
  readonly viewpoint: Viewpoint;
  readonly seen: TurnSeen;
}

interface TableProps extends GameOnScreen {
  readonly turnView: TurnView<Kinds>;
  readonly animation: Animation;
  readonly outcome?: Outcome;
  /** A game with choices has one of these two. */
  readonly hand?: HandControls;
  readonly moves?: MoveControls;
  readonly message?: LongMessage;
}

/** What a board needs to stand still at a turn, with no hand. */
export function boardPropsOf(
  seen: TurnSeen,
  turnView: TurnView<Kinds>,
  roomState: RoomState,
): BoardProps<Kinds> {
  return {
    ...turnView,
    progress: 1,
    eventsBackTo: (isFirst) => eventsBackTo(seen, isFirst),
    viewer: seen.viewer,
    levels: levelsIn(roomState),
    log: <Log source={{ ...seen, turn: seen.turn.previous }} />,
  };
}

/** Only the board is rendered again for each frame of a turn. */
function Animated({
  Component,
  animation,
  ...props
}: BoardProps<Kinds> & Pick<Board, 'Component'> & { readonly animation: Animation }): ReactNode {
  return <Component {...props} progress={useProgress(animation)} />;
}

/** The viewer's cards, or the hand-over. A long message covers their last rows, or on a narrow screen pushes them up. */
function ownHand(
  layout: HandLayout,
  { cards, selected, played }: HandControls,
  { viewpoint, seen, message }: TableProps,
): HandArea {
  const { viewer, handOver } = viewpoint;
  const { columns, rows, noteRows } = layout;
  const lift = isNarrow({ columns }) ? Math.max(0, (message?.above.length ?? 0) - noteRows) : 0;
  return {
    rows,
    playedFrom: played && rectOf(played.cards, played.place, layout),
    element: (
      <Box
        height={rows + lift}
        marginTop={-lift}
        flexShrink={0}
        backgroundColor={lift > 0 ? CLEAR : undefined}
      >
        {viewer === null ? (
          <HandOver {...layout} name={handOver && seen.names[handOver.seat]} />
        ) : (
          <Hand {...layout} cards={cards} selected={selected} explains={!message?.above.length} />
        )}
        {message && (
          <At y={rows + lift - message.above.length} columns={columns}>
            <MessageStart {...message} />
          </At>
        )}
      </Box>
    ),
  };
}

/** The board, with the viewer's hand or list of moves under it, or with the result. */
export function Table(props: TableProps): ReactNode {
  const { context, roomState, viewpoint, seen, turnView, animation, outcome, hand, moves, message } = props;
  const size = useSize();
  const theme = useTheme();
  const { session } = roomState;
  const { match, turn, names } = seen;
  const board = boardOf(match.game);
  const position = boardPropsOf(seen, turnView, roomState);
  if (outcome) {
    return (
      <Result match={match} turn={turn} outcome={outcome} turnView={turnView}>
        <board.Component {...position} log={undefined} />
      </Result>
    );
  }
  const plays = viewpoint.plays && !(isAtSheet(session) && !animation);
  const layout = plays && board.hand ? handLayout(board.hand, names.length, size, theme) : undefined;
  const cards =
    layout &&
    hand &&
    (context.showsAllHands ? allHands(layout, match, turn, names) : ownHand(layout, hand, props));
  const above = message?.above.length ?? 0;
  const listRows = Math.max(1, MOVE_ROWS - above);
  const list = plays && moves;
  return (
    <>
      <Area columns={size.columns} rows={size.rows - (list ? listRows + above : 0)}>
        <Animated {...position} Component={board.Component} animation={animation} hand={cards} />
      </Area>
      {list && (
        <Area columns={size.columns} rows={listRows}>
          <List {...list} width={Math.min(size.columns, 40)} rows={listRows} />
        </Area>
      )}
      {list && message && <MessageStart {...message} />}
    </>
  );
}
