import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { endingAt } from '../../../engine/match.ts';
import { openSession } from '../../../engine/session.ts';
import { Card } from '../../boards/cards/card.tsx';
import { boardOf } from '../../boards/index.ts';
import { Area, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { seatTone } from '../../theme/theme.ts';
import { eventsBackTo, type TurnSeen, turnViewOf } from '../play/context.ts';
import { PLACES, sortedHand } from '../play/hand/held-cards.ts';
import { Log } from '../play/log.tsx';
import { levelsIn } from '../play/status.tsx';

const HAND_ROWS: number = 2;
/** The name takes the first place. */
const ACROSS: number = Math.ceil((PLACES + 1) / HAND_ROWS);
const WIDEST_CHIP: number = 16;

/** The cards that a seat had to choose from, as chips, since the board needs the rows. */
function Held({ seen, seat }: { readonly seen: TurnSeen; readonly seat: Seat }): ReactNode {
  const { columns } = useSize();
  const { match, names } = seen;
  const cards = sortedHand(boardOf(match.game).hand?.cards(turnViewOf(seen).view, names) ?? []);
  const width = Math.min(WIDEST_CHIP, Math.floor((columns - 1) / ACROSS) - 1);
  return (
    <Box
      width={columns > (PLACES + 1) * (width + 1) ? columns : ACROSS * (width + 1) + 1}
      height={HAND_ROWS}
      flexShrink={0}
      flexWrap="wrap"
      columnGap={1}
      paddingLeft={1}
    >
      <Box width={width}>
        <Span tone={seatTone(seat % match.game.sides(names.length))} bold>{`${names[seat]} held`}</Span>
      </Box>
      {cards.map(({ face, whyNot }, place) => (
        <Card key={place} columns={width} rows={1} face={face} dull={Boolean(whyNot)} />
      ))}
    </Box>
  );
}

/** The real board at one turn, standing still, over the viewer's cards if there is a viewer. */
export function Position(seen: TurnSeen): ReactNode {
  const size = useSize();
  const { match, turn, viewer } = seen;
  const board = boardOf(match.game);
  const holds = viewer !== null && board.hand !== undefined;
  const rows = size.rows - (holds ? HAND_ROWS : 0);
  return (
    <>
      <Box height={rows} flexShrink={0} flexDirection="column" overflow="hidden">
        <Area columns={size.columns} rows={rows}>
          <board.Component
            key={turn.number}
            {...turnViewOf(seen)}
            progress={1}
            eventsBackTo={(isFirst) => eventsBackTo(seen, isFirst)}
            viewer={viewer}
            levels={levelsIn({ session: openSession(match, endingAt(turn), true) })}
            log={<Log source={{ ...seen, turn: turn.previous }} />}
          />
        </Area>
      </Box>
      {holds && <Held seen={seen} seat={viewer} />}
    </>
  );
}
