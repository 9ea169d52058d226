import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp, range } from '../../../engine/lists.ts';
import { type Size, widthOf } from '../../../presentation/fit.ts';
import { At, Lines, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { artworkOf, type CardPicture, MILESTONE, type Painting } from '../../graphics/art/cards/pictures.ts';
import { spriteOf } from '../../graphics/art/sprite.ts';
import { type Canvas, drawFrame, type Rect } from '../../graphics/canvas.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { CLEAR, useBorder, useTheme } from '../../theme/theme.ts';
import { between } from '../board.ts';
import { type CardStyle, type Face, isBoldIn, KINDS, nameLines, paddedName, sketchOf } from './face.ts';

/** A card of no more rows is a chip: a plain patch with a name. */
const CHIP_ROWS: number = 2;
const ROUND_FROM: number = 12;

/** Some of a card's rows. */
interface Rows {
  readonly y: number;
  readonly rows: number;
}

/** Leaves out the card's corners, but for those that a small card's name needs. */
function paintRows(canvas: Canvas, { y, rows }: Rows, paint: Paint): void {
  const top = Math.max(1, 2 * y);
  const bottom = 2 * canvas.rows - (canvas.columns < ROUND_FROM ? 0 : 1);
  canvas.pixels(1, 2 * y, canvas.columns - 2, 2 * rows, paint);
  canvas.pixels(0, top, canvas.columns, Math.min(2 * (y + rows), bottom) - top, paint);
}

function drawPainting(canvas: Canvas, { sprite, caption }: Painting, scale: number, dull?: boolean): void {
  const spare = Math.max(0, 2 * canvas.rows - scale * sprite.length);
  // A caption needs the sprite's rows to line up with the text's.
  const top = caption ? 2 * Math.round(spare / 4 - 0.01) : spare >> 1;
  // Greys would be lost on a dull card's background.
  const paints = dull ? ({ l: 'white', g: 'dullGrey' } as const) : undefined;
  canvas.sprite((canvas.columns - scale * sprite[0].length) >> 1, top, sprite, { scale, paints });
  if (!caption) return;
  const { text, row, color } = caption;
  canvas.centred(top / 2 + scale * row, [...text].join(' '.repeat(scale - 1)), {
    color,
    bold: isBoldIn(color),
  });
}

function drawPicture(canvas: Canvas, picture: CardPicture, dull?: boolean): void {
  const { small, large } = artworkOf(picture);
  const scale = Math.floor(
    Math.min(canvas.columns / large.sprite[0].length, (2 * canvas.rows) / large.sprite.length),
  );
  drawPainting(canvas, scale > 0 ? large : small, Math.max(1, scale), dull);
}

function drawFront(canvas: Canvas, { face, dull, corner, tag }: CardStyle & { readonly face: Face }): void {
  const { columns, rows } = canvas;
  const kind = KINDS[face.kind];
  const [band, onBand] = dull ? ([kind.dullBand, 'dullInk'] as const) : [kind.band, kind.onBand];
  const name = paddedName(face, columns, rows - LEAST_PICTURE.rows - 1) ?? nameLines(face, columns, rows);
  const above = rows - name.length;
  const isChip = rows <= CHIP_ROWS;
  const pictured = columns >= LEAST_PICTURE.columns && above >= LEAST_PICTURE.rows;
  // With no row to spare for the band, the name lies on it.
  const lowBand = pictured && above === LEAST_PICTURE.rows && !corner;
  const background = dull ? 'dullPaper' : 'cream';
  const [color, on] =
    lowBand || isChip ? [onBand, band] : ([dull ? 'dullInk' : 'black', background] as const);
  if (isChip) canvas.fill(on);
  else {
    paintRows(canvas, { y: 0, rows }, background);
    paintRows(canvas, lowBand ? { y: above, rows: name.length } : { y: 0, rows: 1 }, band);
  }
  if (pictured)
    drawPicture(canvas.part(lowBand ? { rows: above } : { y: 1, rows: above - 1 }), face.picture, dull);
  if (!isChip && !lowBand) {
    const heading = { color: onBand, on: band, bold: !dull && isBoldIn(onBand) };
    canvas.text(1, 0, corner ?? '', heading);
    canvas.before(columns - 1, 0, tag ?? '', heading);
  }
  const top = isChip ? 0 : pictured ? above : (above + 1) >> 1;
  for (const [row, line] of name.entries()) canvas.centred(top + row, line, { color, on });
}

/** The printed face is one picture, name and all: as boxes and texts, a hand of them doubled the cost of a key. */
const FrontArt = pixelArt<FrontProps & { readonly cut: number }>((canvas, { cut, ...front }) =>
  drawFront(canvas.part({ x: -cut, columns: canvas.columns + 2 * cut }), front),
);

/** A lattice in a white margin, round a milestone. */
const BackArt = pixelArt((canvas, { columns, rows }: Size) => {
  const margin = rows > CHIP_ROWS ? 1 : 0;
  const [width, height] = [Math.max(0, columns - 2 * margin), 2 * (rows - margin)];
  const lattice = spriteOf(width, height, (x, y) =>
    (Math.abs(x - (width - 1) / 2) + Math.abs(y - (height - 1) / 2)) % 4 < 1 ? 'o' : 'R',
  );
  if (margin) paintRows(canvas, { y: 0, rows }, 'cream');
  canvas.sprite(margin, margin, lattice);
  if (columns < MILESTONE[0].length + 4 || 2 * rows < MILESTONE.length + 8) return;
  const middle = canvas.part({
    x: (columns - 10) >> 1,
    y: (rows - 5) >> 1,
    columns: 10,
    rows: 6 - (rows % 2),
  });
  middle.fill('cream');
  drawPainting(middle, artworkOf(1000).small, 1);
});

/** A full-sized card as a part of a larger picture. */
export function drawCard(canvas: Canvas, face: Face): void {
  const { tone } = KINDS[face.kind];
  if (canvas.theme.solid) drawFront(canvas, { face });
  else {
    const inside = drawFrame(canvas, { tone });
    const lines = sketchOf(face, inside);
    for (const [row, line] of lines.entries())
      inside.text(0, ((inside.rows - lines.length) >> 1) + row, line, { color: tone });
  }
}

export const SMALL_CARD: Size = { columns: 10, rows: 7 };
export const LARGE_CARD: Size = { columns: 16, rows: 10 };
const SIZES: readonly Size[] = [{ columns: 34, rows: 18 }, { columns: 18, rows: 11 }, LARGE_CARD, SMALL_CARD];
const LEAST_PICTURE: Size = { columns: 8, rows: 4 };

interface CardProps extends Size, CardStyle {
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
  const shown = { columns: columns - 2 * cut, rows };
  return (
    <Box width={columns} height={rows} paddingX={cut} flexShrink={0}>
      {!solid ? (
        <LineCard {...card} face={face} cut={cut} />
      ) : face ? (
        <FrontArt {...card} {...shown} face={face} cut={cut} />
      ) : (
        <BackArt {...shown} />
      )}
    </Box>
  );
});

interface FlyingCardProps extends CardStyle {
  readonly face: Face;
  readonly from: Rect;
  readonly to: Rect;
  readonly share: number;
  /** Whether it is large enough to read on its way, however small its two ends are. */
  readonly grows?: boolean;
}

/** A card on its way across the board. */
export function FlyingCard({ from, to, share, grows, ...card }: FlyingCardProps): ReactNode {
  const room = useSize();
  const lift = grows ? Math.min(1, 4 * Math.min(share, 1 - share)) : 0;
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
