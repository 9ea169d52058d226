import { Box } from 'ink';
import type { ReactNode } from 'react';
import { endingAt } from '../../../engine/match.ts';
import { openSession } from '../../../engine/session.ts';
import { firstFitting, isNarrow, widest } from '../../../presentation/fit.ts';
import { Card } from '../../boards/cards/card.tsx';
import { boardOf, isPlayedFromHand } from '../../boards/index.ts';
import { Area, Lines } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { seatTone } from '../../theme/theme.ts';
import { type TurnSeen, turnViewOf } from '../play/context.ts';
import { heldAt, NARROW_SEAT_ROWS, OpenHand, seatLayout } from '../play/hand/all-hands.tsx';
import { type HeldCard, PLACES } from '../play/hand/held-cards.ts';
import { boardPropsOf } from '../play/table.tsx';

/** The cards are chips, since the board needs the rows. With these columns, one row holds them all. */
const ONE_ROW: number = 136;

interface HeldProps {
  readonly name: string;
  readonly side: number;
  readonly cards: readonly HeldCard[];
  readonly rows: number;
}

/** The name has a column to itself, so that it is not taken for a card. */
function Held({ name, side, cards, rows }: HeldProps): ReactNode {
  const room = useSize().columns;
  if (isNarrow({ columns: room })) {
    const layout = seatLayout({ columns: room }, rows);
    const title = firstFitting(layout.nameColumns - 1, `${name} held:`, name);
    return <OpenHand {...layout} side={side} name={title} onTurn={false} cards={cards} />;
  }
  const label = rows > 1 ? [name, 'held:'] : [`${name} held:`];
  const columns = Math.min(room, ONE_ROW) - widest(label) - 2;
  const pitch = Math.floor(columns / Math.ceil(PLACES / rows));
  return (
    <Box height={rows} flexShrink={0} paddingLeft={1} columnGap={1}>
      <Box width={widest(label)}>
        <Lines lines={label} tone={seatTone(side)} bold />
      </Box>
      <Box width={columns} flexWrap="wrap" columnGap={1}>
        {cards.map(({ face, whyNot }, place) => (
          <Card key={place} columns={pitch - 1} rows={1} face={face} dull={Boolean(whyNot)} />
        ))}
      </Box>
    </Box>
  );
}

/** The real board at one turn, standing still, over the viewer's cards if there is a viewer. */
export function Position(seen: TurnSeen): ReactNode {
  const size = useSize();
  const { match, turn, viewer, names } = seen;
  const board = boardOf(match.game);
  const holds = viewer !== null && isPlayedFromHand(match);
  const handRows = isNarrow(size) ? NARROW_SEAT_ROWS : size.columns < ONE_ROW ? 2 : 1;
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
        <Held
          rows={handRows}
          side={viewer % match.game.sides(names.length)}
          name={names[viewer]}
          cards={heldAt(match, turn, viewer, names)}
        />
      )}
    </>
  );
}
