import { Box, Spacer } from 'ink';
import type { ReactNode } from 'react';
import type { CardCount, CardGroup } from '../../../engine/game.ts';
import { range, sum } from '../../../engine/lists.ts';
import { cardsSeenAt, seenSummary, shareSeen, totalSeen } from '../../../engine/seen.ts';
import { count } from '../../../engine/text.ts';
import { firstFitting, leftIn, type Size, widest } from '../../../presentation/fit.ts';
import { Card, cardSizeIn } from '../../boards/cards/card.tsx';
import { type CardKind, type Face, KINDS } from '../../boards/cards/face.ts';
import { boardOf } from '../../boards/index.ts';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { Badge, Span } from '../../components/text.tsx';
import { type PageProps, pageKeys } from '../../input/use-keys.ts';
import type { Tone } from '../../theme/theme.ts';
import type { TurnSeen } from './context.ts';

const MARKS = { gone: '■', held: '◆', unseen: '·' } as const;
/** Beside a card's picture, "10 of 14" with a margin. */
const COUNT_COLUMNS: number = 11;

/** A narrower list has no marks, and writes "2 of 3" as "2/3". */
const FULL_LIST: number = 26;

/** One under another if two abreast would be too narrow, and there are rows for that. */
function isStacked(groups: readonly CardGroup[], { columns, rows }: Size): boolean {
  return (columns - 3) >> 1 < FULL_LIST && rows >= sum(groups.map(({ cards }) => cards.length + 1));
}

function unseenOf({ gone, held, copies }: CardCount): number {
  return copies - gone - held;
}

interface MarksProps {
  readonly card: CardCount;
  readonly tone: Tone;
  readonly columns: number;
  /** The columns from one mark to the next. */
  readonly step: number;
}

/** One mark for each copy of a card. They run on to the next row when one is full. */
function Marks({ card: { gone, held, copies }, tone, columns, step }: MarksProps): ReactNode {
  const across = Math.max(1, Math.floor(columns / step));
  const run = (mark: string, from: number, to: number): string =>
    range(to)
      .slice(from)
      .map((copy) => (copy > 0 && copy % across === 0 ? '\n' : '') + mark.padEnd(step))
      .join('');
  return (
    <Span>
      <Span tone={tone}>{run(MARKS.gone, 0, gone)}</Span>
      {run(MARKS.held, gone, gone + held)}
      <Span tone="muted">{run(MARKS.unseen, gone + held, copies)}</Span>
    </Span>
  );
}

/** A band with the group's title, and a line for each card. */
function GroupList({
  title,
  cards,
  kind,
  columns,
  rows,
}: CardGroup & Size & { readonly kind: CardKind }): ReactNode {
  const { band, onBand, tone } = KINDS[kind];
  const isTight = columns < FULL_LIST;
  const share = (counted: Parameters<typeof shareSeen>[0]): string =>
    isTight ? shareSeen(counted).replace(' of ', '/') : shareSeen(counted);
  const total = share(totalSeen(cards));
  const nameColumns = widest(cards.map(({ name }) => name)) + 1;
  const room = columns - nameColumns - widest(cards.map(shareSeen)) - 3;
  const most = Math.max(...cards.map(({ copies }) => copies));
  return (
    <Box flexDirection="column" width={columns} height={rows}>
      <Box marginBottom={!isTight && rows > cards.length + 2 ? 1 : 0}>
        <Badge tone={onBand} on={band}>{` ${leftIn(title, columns - total.length - 2)}${total} `}</Badge>
      </Box>
      {cards.slice(0, rows - 1).map((card) => {
        const style = unseenOf(card) === 0 && { bold: true, tone };
        return (
          <Box key={card.name} paddingLeft={isTight ? 0 : 1} paddingRight={1}>
            <Box width={isTight ? undefined : nameColumns}>
              <Span {...style}>{card.name}</Span>
            </Box>
            {!isTight && most <= room && (
              <Marks card={card} tone={tone} columns={room} step={2 * most <= room ? 2 : 1} />
            )}
            <Spacer />
            <Box flexShrink={0}>
              <Span {...style}>{share(card)}</Span>
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}

interface TileProps {
  readonly card: CardCount;
  readonly face: Face;
  readonly size: Size;
  readonly columns: number;
}

/** A card's picture, dull once no copy is left to come, with its count beside it. */
function Tile({ card, face, size, columns }: TileProps): ReactNode {
  const { tone } = KINDS[face.kind];
  const unseen = unseenOf(card);
  return (
    <Box width={columns} gap={1} overflow="hidden">
      <Card {...size} face={face} dull={unseen === 0} />
      <Box flexDirection="column" alignSelf="flex-start" marginTop={(size.rows - 5) >> 1}>
        <Span bold>{shareSeen(card)}</Span>
        <Span tone={unseen > 0 ? 'muted' : tone}>{unseen > 0 ? `${unseen} unseen` : 'all seen'}</Span>
        <Marks card={card} tone={tone} columns={Math.min(columns - size.columns - 2, 14)} step={2} />
      </Box>
    </Box>
  );
}

interface CardsSeenProps extends Size {
  readonly groups: readonly CardGroup[];
  readonly faceOf?: (outcome: unknown) => Face;
}

/** The whole deck: as pictures where they fit, a row for each group, and otherwise as lists, two abreast. */
export function CardsSeen({ groups, faceOf, columns, rows }: CardsSeenProps): ReactNode {
  const longest = Math.max(...groups.map(({ cards }) => cards.length));
  const tile = {
    columns: Math.floor((columns - 1) / longest),
    rows: Math.floor((rows + 1) / groups.length) - 1,
  };
  const size = cardSizeIn({ ...tile, columns: tile.columns - COUNT_COLUMNS - 1 });
  if (size && faceOf) {
    return (
      <Box flexDirection="column" paddingLeft={1} gap={1}>
        {groups.map(({ title, cards }) => (
          <Box key={title} height={tile.rows}>
            {cards.map((card) => (
              <Tile
                key={card.name}
                card={card}
                face={faceOf(card.outcome)}
                size={size}
                columns={tile.columns}
              />
            ))}
          </Box>
        ))}
      </Box>
    );
  }
  const kindOf = ({ cards }: CardGroup): CardKind => faceOf?.(cards[0].outcome).kind ?? 'distance';
  if (isStacked(groups, { columns, rows })) {
    return (
      <Box flexDirection="column" paddingLeft={1}>
        {groups.map((group) => (
          <GroupList
            key={group.title}
            {...group}
            columns={columns - 2}
            rows={group.cards.length + 1}
            kind={kindOf(group)}
          />
        ))}
      </Box>
    );
  }
  const down = Math.ceil(groups.length / 2);
  const margin = (columns - 3) >> 1 < FULL_LIST ? 0 : 1;
  const list = {
    columns: (columns - 1 - 2 * margin) >> 1,
    rows: Math.min(Math.floor((rows - 1) / down), longest + 4),
  };
  return (
    <Box flexWrap="wrap" columnGap={1} paddingLeft={margin} paddingTop={(rows - down * list.rows + 2) >> 1}>
      {groups.map((group) => (
        <GroupList key={group.title} {...group} {...list} kind={kindOf(group)} />
      ))}
    </Box>
  );
}

/** Each card of the deck, and how many of its copies the viewer has seen. */
export function SeenPage({ match, turn, viewer, ...page }: PageProps & Omit<TurnSeen, 'names'>): ReactNode {
  const body = useBodySize();
  const groups = cardsSeenAt(match, turn, viewer);
  const holds = groups.some(({ cards }) => totalSeen(cards).held > 0);
  const legend = `${MARKS.gone} played or discarded   ${holds ? `${MARKS.held} in your hand   ` : ''}${MARKS.unseen} not seen`;
  const { gone, held, copies } = totalSeen(groups.flatMap(({ cards }) => cards));
  const hasMarks = isStacked(groups, body) || (body.columns - 3) >> 1 >= FULL_LIST;
  const wordings = hasMarks
    ? [`${legend}     ${seenSummary(groups)}.`, legend, legend.replace('played or discarded', 'gone')]
    : [`Each card's copies: seen/all. That leaves ${count(copies - gone - held, 'card')} not seen.`];
  return (
    <Screen
      title={`${match.game.title}: the cards seen`}
      message={{
        text: firstFitting(body.columns - 1, ...wordings),
        tone: 'muted',
      }}
      bindings={pageKeys('seen', page)}
    >
      <CardsSeen {...body} groups={groups} faceOf={boardOf(match.game).faceOf} />
    </Screen>
  );
}
