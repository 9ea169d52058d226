import type { ReactNode } from 'react';
import type { Kinds, Result as Outcome } from '../../../engine/game.ts';
import { isAtSheet } from '../../../engine/session.ts';
import type { Size } from '../../../presentation/size.ts';
import type { RoomState } from '../../../room/room.ts';
import type { Board, BoardProps, TurnView } from '../../boards/board.ts';
import { boardOf } from '../../boards/index.ts';
import { Area } from '../../components/text.tsx';
import { useScreenContext } from '../../context/screen.ts';
import { Drawing } from '../../graphics/drawing.tsx';
import { eventsBackTo, type PlayContext } from './context.ts';
import { allHands } from './hand/all-hands.ts';
import { handArea } from './hand/area.ts';
import { handLayout } from './hand/layout.ts';
import { Log } from './log.tsx';
import { drawLinesAbove, type LongMessage } from './long-message.ts';
import { MOVE_ROWS, type MoveControls } from './move-list.tsx';
import { Result } from './result.tsx';
import { levelsIn } from './status.ts';
import { type Animation, useProgress } from './use-animation.ts';
import type { HandControls } from './use-hand.ts';
import type { Viewpoint } from './use-viewer.ts';

interface TableProps {
  readonly context: PlayContext;
  readonly roomState: RoomState;
  readonly viewpoint: Viewpoint;
  readonly turnView: TurnView<Kinds>;
  readonly size: Size;
  readonly animation: Animation;
  readonly outcome?: Outcome;
  /** A game with choices has one of these two. */
  readonly hand?: HandControls;
  readonly moves?: MoveControls;
  readonly message?: LongMessage;
}

/** Only the board is rendered again for each frame of a turn. */
function Animated({
  Component,
  animation,
  ...props
}: BoardProps<Kinds> & Pick<Board, 'Component'> & { readonly animation: Animation }): ReactNode {
  return <Component {...props} progress={useProgress(animation)} />;
}

/** The board, with the viewer's hand or list of moves under it, or with the result. */
export function Table({
  context,
  roomState,
  viewpoint,
  turnView,
  size,
  animation,
  outcome,
  hand,
  moves,
  message,
}: TableProps): ReactNode {
  const { settings, theme } = useScreenContext();
  const { session } = roomState;
  const { match } = session;
  const turn = session.history.now;
  const { viewer } = viewpoint;
  const { names } = turnView;
  const board = boardOf(match.game);
  const position: BoardProps<Kinds> = {
    ...turnView,
    progress: 1,
    eventsBackTo: (isFirst) => eventsBackTo(match, turn, viewer, isFirst),
    viewer,
    levels: levelsIn(roomState),
  };
  if (outcome) {
    return (
      <Result match={match} turn={turn} outcome={outcome} turnView={turnView}>
        <board.Component {...position} />
      </Result>
    );
  }
  const plays = viewpoint.plays && !(isAtSheet(session) && !animation);
  const layout =
    plays && hand && board.hand
      ? handLayout(board.hand, names.length, size, theme.solid, settings.ascii)
      : undefined;
  const above = message?.above.length ?? 0;
  const list = plays && moves ? { ...size, rows: Math.max(1, MOVE_ROWS - above) } : undefined;
  const earlier = { match, turn: turn.previous, viewer, names };
  const cards =
    layout &&
    (context.showsAllHands
      ? allHands(layout, match, turn, names)
      : hand && handArea(layout, hand, viewpoint, names, message));
  return (
    <>
      <Area columns={size.columns} rows={size.rows - (list ? list.rows + above : 0)}>
        <Animated
          Component={board.Component}
          animation={animation}
          {...position}
          hand={
            cards && {
              ...cards,
              element: <Drawing columns={size.columns} rows={cards.rows} draw={cards.draw} />,
            }
          }
          log={<Log source={earlier} />}
        />
      </Area>
      {list && moves?.draw(list)}
      {list && message && (
        <Drawing columns={size.columns} rows={above} draw={(canvas) => drawLinesAbove(canvas, message)} />
      )}
    </>
  );
}
