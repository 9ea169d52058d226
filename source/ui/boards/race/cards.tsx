import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { CardData } from '../../../games/race/cards.ts';
import type { Played, RaceKinds } from '../../../games/race/rules.ts';
import { firstFitting, type Size, shorten } from '../../../presentation/fit.ts';
import { At, Column, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import type { CardPicture } from '../../graphics/art/cards/pictures.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { pure } from '../../graphics/drawing.tsx';
import { seatTone } from '../../theme/theme.ts';
import type { BoardProps } from '../board.ts';
import { Card, cardSizeIn, FlyingCard, SMALL_CARD } from '../cards/card.tsx';
import type { Face } from '../cards/face.ts';
import { playedIn } from './animation-state.ts';
import type { RaceLayout } from './layout.ts';

/** Goes by what a card does, so that a teacher's own cards get fitting pictures too. */
function pictureOf({ set, add, drive }: CardData): CardPicture {
  if (drive) return drive;
  if (add?.mpg) return add.mpg < 0 ? 'flat' : 'tire';
  if (set?.gear) return ({ park: 'stop', reverse: 'reverse', forward: 'go' } as const)[set.gear];
  if (set?.gas !== undefined) return set.gas === 0 ? 'gauge' : 'pump';
  if (add?.gas) return add.gas < 0 ? 'drop' : 'can';
  if (add?.miles) return add.miles < 0 ? 'detour' : 'tow';
  return set?.mpg ? 'air' : add?.tank ? 'tank' : 'wild';
}

export function faceOf(card: CardData): Face {
  const kind = card.target === 'opponent' ? 'hazard' : card.drive ? 'distance' : 'remedy';
  // On a narrow card, the band says whom it hits, and a hyphen lets the one long word break.
  const shortName = card.name
    .replace(/^opponent |^move (?=\d)| from opponent$/, '')
    .replace(/^underinflated tires$/, 'under-inflated');
  return { name: card.name, shortName, kind, picture: pictureOf(card) };
}

/** Enough to fill the widest row of earlier cards. */
const TURNS_SHOWN: number = 12;

export const Deck = pure(({ columns, rows }: Size): ReactNode => {
  return (
    <Box flexDirection="column" justifyContent="center">
      <Card columns={columns} rows={rows} />
      {/* So small a back has no pattern to know it by. */}
      {rows <= 3 && (
        <At x={1}>
          <Span tone="muted" paint="white">
            deck
          </Span>
        </At>
      )}
    </Box>
  );
});

function lookOf({ card, type }: Played): { readonly face: Face; readonly dull: boolean } {
  return { face: faceOf(card), dull: type === 'discard' };
}

interface DrawnCardProps extends Size {
  /** Without it, the card's place is kept empty. */
  readonly played?: Played;
}

export const DrawnCard = pure(
  ({ played, ...card }: DrawnCardProps): ReactNode =>
    played ? <Card {...card} {...lookOf(played)} /> : <Box width={card.columns} />,
);

/** Where the board has the drawn card and the deck, if it has room for them. */
function placesIn({ piles, dashboardRows, roadRows, gap }: RaceLayout, columns: number): Rect[] {
  if (!piles) return [];
  const { card, deck, isDeckBeside } = piles;
  const y = dashboardRows + roadRows + gap;
  if (!deck) return [{ ...card, x: 1, y }];
  const deckAt = isDeckBeside
    ? { x: 1, y: y + ((card.rows - deck.rows) >> 1) }
    : { x: columns - deck.columns - 1, y };
  return [
    { ...card, x: isDeckBeside ? deck.columns + 2 : 1, y },
    { ...deck, ...deckAt },
  ];
}

interface PlayedCardProps {
  readonly played: Played;
  readonly share: number;
  readonly layout: RaceLayout;
  /** Where it lay in the viewer's hand, if it did. */
  readonly held?: Rect;
}

/** The latest card on its way to its place. With no room for that, it goes to its car's dashboard. */
export function PlayedCard({ played, share, layout, held }: PlayedCardProps): ReactNode {
  const { columns, rows } = useSize();
  const dashboard = { ...SMALL_CARD, x: ((played.owner + 0.5) * columns - SMALL_CARD.columns) >> 1, y: 0 };
  const [to = dashboard, deck] = placesIn(layout, columns);
  const from = held ?? (played.type === 'draw' && deck ? deck : { ...to, x: columns / 2, y: rows - 1 });
  return <FlyingCard {...lookOf(played)} from={from} to={to} share={share} turned={held ? 1 : share} />;
}

/** As many cards as fit in a row of the area, the latest first, each under its player's name. */
export function EarlierCards({
  eventsBackTo,
  names,
}: Pick<BoardProps<RaceKinds>, 'eventsBackTo' | 'names'>): ReactNode {
  const { columns, rows } = useSize();
  const size = cardSizeIn({ columns: columns / 3 - 1, rows: rows - 1 });
  if (!size) return null;
  const earlier = playedIn(eventsBackTo(({ count }) => count === TURNS_SHOWN))
    .slice(0, -1)
    .reverse();
  return (
    <Box height={rows} columnGap={1} alignItems="flex-end">
      {earlier.slice(0, Math.floor((columns + 1) / (size.columns + 1))).map((played) => (
        <Column key={played.turn}>
          <Span tone={seatTone(played.seat)}>
            {firstFitting(
              size.columns,
              `${played.turn} ${names[played.seat]}`,
              shorten(names[played.seat], size.columns),
            )}
          </Span>
          <DrawnCard {...size} played={played} />
        </Column>
      ))}
    </Box>
  );
}
