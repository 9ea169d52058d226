import { Box, type DOMElement } from 'ink';
import { type Context, createContext, createRef, type ReactNode, type RefObject, useContext } from 'react';
import {
  type Card as CardName,
  type Distance,
  MILES,
  type Safety,
} from '../../../games/mille-bornes/cards.ts';
import { centredIn, firstFitting, type Size, shorten } from '../../../presentation/fit.ts';
import { Outline } from '../../components/panel.tsx';
import { At, Badge, Centred, Span } from '../../components/text.tsx';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import { seatPaints } from '../../theme/paints.ts';
import { useTheme } from '../../theme/theme.ts';
import { Card, SMALL_CARD } from '../cards/card.tsx';
import { pileFor, type SidePiles } from './animation-state.ts';
import { SHORT_NAMES } from './dashboard.tsx';
import { faceOf } from './faces.ts';

const LEAST_OUTLINE: Size = { columns: 7, rows: 3 };

/** Holds the slot that a card is flying to, so that the card can ask where Ink has put it. */
export const TargetContext: Context<RefObject<DOMElement | null>> = createContext(createRef());

interface SlotProps extends Size {
  /** What it is for, which it says while it is empty. */
  readonly label?: string;
  readonly isTarget?: boolean;
  readonly children?: ReactNode;
}

/** A place for a card. */
export function Slot({ columns, rows, label, isTarget, children }: SlotProps): ReactNode {
  const { solid } = useTheme();
  const target = useContext(TargetContext);
  const outlined = columns >= LEAST_OUTLINE.columns && rows >= LEAST_OUTLINE.rows;
  return (
    <Centred ref={isTarget ? target : undefined} width={columns} height={rows}>
      {children ||
        (label && (
          <>
            {outlined && <Outline columns={columns} rows={rows} tone={solid ? 'feltLine' : 'frame'} />}
            <Span tone="muted" paint="feltLabel">
              {firstFitting(columns, label, '')}
            </Span>
          </>
        ))}
    </Centred>
  );
}

const DISTANCES = Object.keys(MILES) as Distance[];
/** The width of "100×2" with a gap, and of the narrowest card that has a picture. */
export const STONE_COLUMNS: number = 6;
export const NARROWEST_CARD: number = 9;
const TALLEST_STONE: number = 5;

/** The width of each of so many things in a row, with a column between them. */
function shareOf(columns: number, count: number): number {
  return Math.floor((columns + 1) / count) - 1;
}

interface PileProps extends Size {
  readonly top?: CardName;
  readonly label: string;
  readonly dull?: boolean;
  readonly isTarget: boolean;
}

export const Pile = pure(
  ({ top, dull, label, isTarget, ...size }: PileProps): ReactNode => (
    <Slot {...size} label={label} isTarget={isTarget}>
      {top && <Card {...size} face={faceOf(top)} dull={dull} />}
    </Slot>
  ),
);

const Stone = pixelArt<Size>((canvas, { columns, rows }) => {
  canvas.pixels(1, 0, columns - 2, 1, 'blue');
  canvas.pixels(0, 1, columns, 2 * rows - 1, 'blue');
  canvas.part({ y: rows > 4 ? 2 : 1 }).fill('cream');
});

interface MilestoneProps extends Size {
  readonly distance: Distance;
  readonly copies: number;
  readonly isTarget: boolean;
}

/** All of a side's cards of one distance, as a roadside stone with a round cap. */
const Milestone = pure(({ distance, copies, isTarget, ...size }: MilestoneProps): ReactNode => {
  const { solid } = useTheme();
  const style = solid ? ({ on: 'cream', tone: 'black' } as const) : ({ tone: 'key' } as const);
  const stone =
    size.rows < 3 ? (
      <Span {...style} bold>
        {centredIn(`${distance}×${copies}`, size.columns)}
      </Span>
    ) : (
      <>
        {solid ? (
          <At>
            <Stone {...size} />
          </At>
        ) : (
          <Outline {...size} tone="key" />
        )}
        <Span {...style}>
          <Span {...style} bold>
            {size.rows % 2 ? `\n${distance}` : distance}
          </Span>
          {`\n×${copies}`}
        </Span>
      </>
    );
  return (
    <Slot {...size} label={distance} isTarget={isTarget}>
      {copies > 0 && stone}
    </Slot>
  );
});

interface SafetiesProps extends Size {
  readonly safeties: readonly CardName[];
  readonly coups: readonly CardName[];
  /** Whether to make room for one more. */
  readonly isTarget: boolean;
}

/** They lie side by side as whole cards while they fit, and then as labels. */
const Safeties = pure(({ safeties, coups, isTarget, columns, rows }: SafetiesProps): ReactNode => {
  const count = safeties.length + Number(isTarget);
  if (count === 0) return <Slot columns={columns} rows={rows} label="safeties" />;
  const whole = rows >= SMALL_CARD.rows && shareOf(columns, count) >= NARROWEST_CARD;
  const size = whole
    ? {
        columns: Math.min(shareOf(columns, count), SMALL_CARD.columns + 2),
        rows: Math.min(rows, SMALL_CARD.rows + 1),
      }
    : { columns: shareOf(columns, rows > 2 ? 1 : 2), rows: 1 };
  return (
    <Box width={columns} flexWrap="wrap" columnGap={1} rowGap={rows >= 2 * count ? 1 : 0}>
      {safeties.map((safety) => {
        const star = coups.includes(safety) ? '★' : '';
        const name = firstFitting(size.columns, safety + star, SHORT_NAMES[safety as Safety] + star);
        return whole ? (
          <Card key={safety} {...size} face={faceOf(safety)} tag={star && `coup ${star}`} />
        ) : (
          <Badge key={safety} on="yellow">
            {centredIn(name, size.columns)}
          </Badge>
        );
      })}
      {isTarget && <Slot {...size} isTarget />}
    </Box>
  );
});

interface TableauProps extends Size {
  readonly side: number;
  readonly team: string;
  readonly piles: SidePiles;
  readonly coups: readonly CardName[];
  readonly card: Size;
  /** Whether the milestones have a tier of their own. */
  readonly tall: boolean;
  /** A card that is flying here. */
  readonly incoming?: CardName;
}

/** What lies in front of one side: its battle and speed piles, its miles and its safeties. */
export const Tableau = pure(
  ({ side, team, piles, coups, card, tall, incoming, columns, rows }: TableauProps): ReactNode => {
    const target = incoming && pileFor(incoming);
    const rest = columns - 2 * (card.columns + 1);
    // Too narrow a side lists its miles in a column, beside its safeties.
    const narrow = !tall && rest < 4 * STONE_COLUMNS;
    const beside = narrow ? shareOf(rest, 2) : rest;
    const stone = {
      columns: narrow ? rest - beside - 1 : shareOf(tall ? columns : rest, DISTANCES.length),
      rows: narrow ? 1 : tall ? Math.min(TALLEST_STONE, rows - card.rows - 2) : card.rows - 3,
    };
    const safeties = { columns: beside, rows: tall || narrow ? card.rows : 2 };
    const miles = (
      <Box flexDirection={narrow ? 'column' : 'row'} columnGap={1}>
        {DISTANCES.map((distance) => (
          <Milestone
            key={distance}
            {...stone}
            distance={distance}
            copies={piles.miles.filter((each) => each === distance).length}
            isTarget={incoming === distance}
          />
        ))}
      </Box>
    );
    return (
      <Box flexDirection="column" alignItems="flex-start" width={columns} marginX={1}>
        <Badge on={seatPaints(side).body}>{` ${shorten(team, columns - 2)} `}</Badge>
        <Box gap={1} marginBottom={tall ? 1 : 0}>
          <Pile {...card} top={piles.battle.at(-1)} label="battle" isTarget={target === 'battle'} />
          <Pile {...card} top={piles.speed.at(-1)} label="speed" isTarget={target === 'speed'} />
          <Box flexDirection={narrow ? 'row' : 'column'} gap={1}>
            {!tall && miles}
            <Safeties
              {...safeties}
              safeties={piles.safeties}
              coups={coups}
              isTarget={target === 'safeties'}
            />
          </Box>
        </Box>
        {tall && miles}
      </Box>
    );
  },
);
