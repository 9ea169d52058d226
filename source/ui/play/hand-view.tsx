import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../engine/lists.ts';
import type { Hand, HandCard } from '../boards/board.ts';
import { leftIn, shorten, widthOf } from '../fit.ts';
import { shown } from '../keys.ts';
import type { Size } from '../size.ts';
import { Card, type CardSize, heightOf } from '../widgets/card.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Area, Line, Span } from '../widgets/text.tsx';

/** Six cards, and the one just drawn. */
const PLACES: number = 7;
const ROOMY_TABLE: number = 12;

export interface HandLayout extends Size {
  /** Absent where there is only room for a list. */
  readonly card?: CardSize;
  readonly reasonRows: number;
}

export function handLayout(hand: Hand, seats: number, { columns, rows }: Size): HandLayout {
  const width = Math.floor(columns / PLACES);
  const spare = rows - hand.tableRows(seats);
  const large: CardSize = { columns: Math.min(width, 24), picture: 5, name: 2 };
  const small: CardSize = { columns: Math.min(width, 16), picture: 3, name: hand.nameRows };
  const card =
    width >= 18 && spare >= heightOf(large) + ROOMY_TABLE
      ? large
      : width >= 11 && spare >= heightOf(small) + 2
        ? small
        : undefined;
  const cardRows = card ? heightOf(card) : hand.nameRows + 1;
  const reasonRows = Math.min(2, spare - cardRows);
  return { card, columns, reasonRows, rows: cardRows + reasonRows };
}

/** "1,4: you need Roll first", for each reason in turn, on as many lines as there are. */
function Reasons({
  cards,
  columns,
  rows,
}: Size & { readonly cards: readonly HandCard<unknown>[] }): ReactNode {
  const noteOf = (card: HandCard<unknown>): string | undefined => card.warning ?? card.whyNot;
  const notes = [
    ...new Set([...cards.filter((card) => card.warning), ...cards].flatMap((card) => noteOf(card) ?? [])),
  ];
  const lines = range(rows).map(() => ({ room: columns, parts: [] as ReactNode[] }));
  for (const note of notes) {
    const warns = cards.some((card) => card.warning === note);
    const digits = ` ${warns ? 'Beware ' : ''}${cards.flatMap((card, place) => (noteOf(card) === note ? [place + 1] : [])).join(',')}: `;
    const line = lines.find(({ room }) => widthOf(digits + note) < room);
    if (!line) continue;
    line.room -= widthOf(digits + note) + 1;
    line.parts.push(
      <Span key={note}>
        <Span tone="warn">{digits}</Span>
        <Span tone={warns ? 'warn' : 'muted'}>{note} </Span>
      </Span>,
    );
  }
  return lines.map(({ parts }, row) => <Line key={row}>{parts.length > 0 && parts}</Line>);
}

interface HandViewProps {
  readonly cards: readonly HandCard<unknown>[];
  readonly selected?: number;
  readonly layout: HandLayout;
}

function CardList({ cards, selected, layout }: HandViewProps): ReactNode {
  const rows = layout.rows - layout.reasonRows;
  const width = Math.floor(layout.columns / Math.ceil(PLACES / rows));
  return range(rows).map((row) => (
    <Line key={row}>
      {cards.map(
        ({ face, whyNot }, place) =>
          place % rows === row && (
            <Span key={place} tone={whyNot ? 'muted' : face.tone} bold={!whyNot} inverse={place === selected}>
              {leftIn(` ${whyNot ? ` ${place + 1} ` : `[${place + 1}]`} ${face.name}`, width)}
            </Span>
          ),
      )}
    </Line>
  ));
}

export function HandView({ cards, selected, layout }: HandViewProps): ReactNode {
  const { card: size, columns, rows, reasonRows } = layout;
  const margin = size ? (columns - PLACES * size.columns) >> 1 : 0;
  return (
    <Box flexDirection="column" minHeight={rows} paddingLeft={margin}>
      {size ? (
        <Box minHeight={heightOf(size)}>
          {cards.map(({ face, whyNot }, place) => (
            <Card
              key={place}
              face={whyNot ? { ...face, tone: 'muted' } : face}
              size={size}
              top={String(place + 1)}
              bottom={place === PLACES - 1 ? 'new' : ''}
              edge={place === selected ? 'heavy' : whyNot ? 'dashed' : 'round'}
            />
          ))}
        </Box>
      ) : (
        <CardList cards={cards} selected={selected} layout={layout} />
      )}
      <Reasons cards={cards} columns={columns - margin} rows={reasonRows} />
    </Box>
  );
}

/** In the hand's place, while the keyboard changes hands or a computer plays. */
export function HandOver({ name, columns, rows }: Size & { readonly name?: string }): ReactNode {
  if (name === undefined)
    return (
      <Area columns={columns} rows={rows}>
        {null}
      </Area>
    );
  return (
    <Panel title="Hand-over" titleTone="accent" tone="accent" columns={columns} rows={rows} justify="center">
      <Box flexDirection="column" alignItems="center">
        <Line bold>{shorten(`Pass the keyboard to ${name}.`, columns - 4)}</Line>
        <Line>
          When nobody else is looking, press{' '}
          <Span tone="key" bold>
            {shown('reveal')}
          </Span>
          .
        </Line>
      </Box>
    </Panel>
  );
}
