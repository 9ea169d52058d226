import { Box } from 'ink';
import type { ReactNode } from 'react';
import { endingAt } from '../../../engine/match.ts';
import { openSession } from '../../../engine/session.ts';
import { boardOf, isPlayedFromHand } from '../../boards/index.ts';
import { Area } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { type TurnSeen, turnViewOf } from '../play/context.ts';
import { heldAt, OpenHand, seatLayout } from '../play/hand/all-hands.tsx';
import { boardPropsOf } from '../play/table.tsx';

/** The cards are chips, since the board needs the rows. With these columns, one row holds them all. */
const ONE_ROW: number = 136;

/** The real board at one turn, standing still, over the viewer's cards if there is a viewer. */
export function Position(seen: TurnSeen): ReactNode {
  const size = useSize();
  const { match, turn, viewer, names } = seen;
  const board = boardOf(match.game);
  const holds = viewer !== null && isPlayedFromHand(match);
  const handRows = size.columns < ONE_ROW ? 2 : 1;
  const rows = size.rows - (holds ? handRows : 0);
  const session = openSession(match, endingAt(turn), true);
  return (
    <>
      <Box height={rows} flexShrink={0} flexDirection="column" overflow="hidden">
        <Area columns={size.columns} rows={rows}>
          <board.Component key={turn.number} {...boardPropsOf(seen, turnViewOf(seen), { session })} />
        </Area>
      </Box>
      {holds && (
        <OpenHand
          {...seatLayout({ columns: Math.min(size.columns, ONE_ROW / handRows) }, handRows)}
          side={viewer % match.game.sides(names.length)}
          name={`${names[viewer]} held`}
          onTurn={false}
          cards={heldAt(match, turn, viewer, names)}
        />
      )}
    </>
  );
}
