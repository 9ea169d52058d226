import { Box, Spacer } from 'ink';
import type { ReactNode } from 'react';
import { clamp, range } from '../../../engine/lists.ts';
import { type Size, widthOf } from '../../../presentation/fit.ts';
import { At, Lines, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { pure } from '../../graphics/drawing.tsx';
import { CLEAR, useBorder, useTheme } from '../../theme/theme.ts';
import { between } from '../board.ts';
import { BackArt, CHIP_ROWS, FrontArt } from './card-art.ts';
import { type CardStyle, type Face, isBoldIn, KINDS, nameLines, sketchOf } from './face.ts';

export const SMALL_CARD: Size = { columns: 10, rows: 7 };
export const LARGE_CARD: Size = { columns: 16, rows: 10 };
const SIZES: readonly Size[] = [{ columns: 34, rows: 18 }, { columns: 18, rows: 11 }, LARGE_CARD, SMALL_CARD];
const LEAST_PICTURE: Size = { columns: 8, rows: 4 };

export interface CardProps extends Size, CardStyle {
  /** Without it, the card lies face down. */
  readonly face?: Face;
}

type FrontProps = CardProps & { readonly face: Face };

/** A card that is turning over hides `cut` columns on each side. */
type SideProps = CardProps & { readonly cut: number };

/** The largest well-shaped card that fits, if one with a picture does. */
export function cardSizeIn(room: Size): Size | undefined {
  return SIZES.find(({ columns, rows }) => columns <= room.columns && rows <= room.rows);
}

/** Shows the middle of something that is `cut` columns wider on each side. */
function Cropped({ cut, children }: { readonly cut: number; readonly children: ReactNode }): ReactNode {
  if (cut === 0) return children;
  return (
    <Box overflow="hidden" flexGrow={1} width={0}>
      <Box marginLeft={-cut} flexShrink={0}>
        {children}
      </Box>
    </Box>
  );
}

function SolidFront({ face, columns, rows, dull = false, corner, tag }: FrontProps): ReactNode {
  const { look } = useTheme();
  const { band, onBand, dullBackground } = KINDS[face.kind];
  const name = nameLines(face, columns, rows);
  const above = rows - name.length;
  const isChip = rows <= CHIP_ROWS;
  const pictured = columns >= LEAST_PICTURE.columns && above >= LEAST_PICTURE.rows;
  // With no row to spare for the band, the name lies on it.
  const lowBand = pictured && above === LEAST_PICTURE.rows && !corner;
  const background = dull ? dullBackground : 'cream';
  const [tone, on] =
    lowBand || (isChip && !dull) ? [onBand, band] : ([dull ? 'dullInk' : 'black', background] as const);
  const heading = { tone: onBand, on: band, bold: isBoldIn(onBand) };
  const top = lowBand ? 0 : 1;
  return (
    <Box width={columns} flexShrink={0} backgroundColor={isChip ? look(on).color : undefined}>
      {!isChip && (
        <At>
          <FrontArt
            columns={columns}
            rows={rows}
            background={background}
            band={lowBand ? { paint: band, y: above, rows: name.length } : { paint: band, y: 0, rows: 1 }}
            picture={pictured ? { name: face.picture, dull, y: top, rows: above - top } : undefined}
          />
        </At>
      )}
      {!isChip && !lowBand && (corner || tag) && (
        <At x={1} columns={columns - 2}>
          <Span {...heading}>{corner}</Span>
          <Spacer />
          <Span {...heading}>{tag}</Span>
        </At>
      )}
      <Box
        flexGrow={1}
        flexDirection="column"
        alignItems="center"
        marginTop={isChip ? 0 : pictured ? above : (above + 1) >> 1}
      >
        {name.map((line, row) => (
          <Span key={row} tone={tone} on={on}>
            {line}
          </Span>
        ))}
      </Box>
    </Box>
  );
}

function LineCard({ face, columns, rows, cut, dull, corner, tag, selected }: SideProps): ReactNode {
  const tone = face ? KINDS[face.kind].tone : 'frame';
  const border = useBorder(tone, selected ? 'heavy' : dull ? 'dashed' : 'round');
  const framed = rows > CHIP_ROWS;
  const inside = framed ? { columns: Math.max(0, columns - 2), rows: rows - 2 } : { columns, rows };
  const lattice = (row: number): string =>
    (row % 2 ? '\\/' : '/\\').repeat(columns).slice(0, Math.max(0, inside.columns - 2 * cut));
  return (
    <Box flexGrow={1} backgroundColor={CLEAR} {...(framed && border)}>
      {face ? (
        <Cropped cut={cut}>
          <Box width={inside.columns} alignItems="center">
            <Lines lines={sketchOf(face, inside)} tone={tone} bold={selected} inverse={!framed && !dull} />
          </Box>
        </Cropped>
      ) : (
        <Lines lines={range(inside.rows).map(lattice)} tone={tone} />
      )}
      {framed && face && corner && (
        <At y={-1}>
          <Span tone={tone} bold inverse={selected}>{` ${corner} `}</Span>
        </At>
      )}
      {framed && face && tag && (
        <At x={inside.columns - widthOf(tag) - 2} y={-1}>
          <Span tone={tone} bold>{` ${tag} `}</Span>
        </At>
      )}
    </Box>
  );
}

/** A playing card, at any size from a chip of one row. It covers what lies beneath it. */
export const Card = pure(({ turned = 1, ...card }: CardProps): ReactNode => {
  const { solid } = useTheme();
  const { columns, rows } = card;
  const face = turned >= 0.5 ? card.face : undefined;
  // Turning over is the card getting narrow, and wide again.
  const cut = card.face ? Math.floor(((columns - 1) / 2) * (1 - Math.abs(2 * turned - 1))) : 0;
  return (
    <Box width={columns} height={rows} paddingX={cut} flexShrink={0}>
      {!solid ? (
        <LineCard {...card} face={face} cut={cut} />
      ) : face ? (
        <Cropped cut={cut}>
          <SolidFront {...card} face={face} />
        </Cropped>
      ) : (
        <BackArt columns={columns - 2 * cut} rows={rows} />
      )}
    </Box>
  );
});

interface FlyingCardProps extends CardStyle {
  readonly face: Face;
  readonly from: Rect;
  readonly to: Rect;
  readonly share: number;
}

/** A card on its way across the board. However small its two ends are, it is large enough to read in between. */
export function FlyingCard({ from, to, share, ...card }: FlyingCardProps): ReactNode {
  const room = useSize();
  const lift = Math.min(1, 4 * Math.min(share, 1 - share));
  const along = (start: 'x' | 'y', length: keyof Size): [number, number] => {
    const flat = between(from[length], to[length], share);
    const size = Math.round(between(flat, Math.max(flat, SMALL_CARD[length]), lift));
    const middle = between(from[start] + from[length] / 2, to[start] + to[length] / 2, share);
    // Only a card that comes from beyond the edge may stick out.
    const edge = Math.max(room[length], from[start] + from[length]);
    return [clamp(Math.round(middle - size / 2), 0, edge - size), size];
  };
  const [[x, columns], [y, rows]] = [along('x', 'columns'), along('y', 'rows')];
  return (
    <At x={x} y={y}>
      <Card {...card} columns={columns} rows={rows} />
    </At>
  );
}
