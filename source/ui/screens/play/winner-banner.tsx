import { Box } from 'ink';
import type { ReactNode } from 'react';
import { randomList } from '../../../engine/chance.ts';
import { range } from '../../../engine/lists.ts';
import { type Size, shorten } from '../../../presentation/fit.ts';
import { Badge, Span } from '../../components/text.tsx';
import { drawn, letteringIn } from '../../graphics/art/font.ts';
import { chequers } from '../../graphics/art/sprite.ts';
import { TROPHIES } from '../../graphics/art/trophy.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';

const CELLS_PER_CONFETTO: number = 14;
const CONFETTI_COLORS: number = 7;
const TROPHY_GAP: number = 3;
/** Where no name fits. The loser reads it too, so it cheers nobody. */
const NAMELESS: string = 'THE END';

interface TitleProps extends Size {
  /** For large letters, the best first. */
  readonly titles: readonly string[];
  /** Absent when nobody won. */
  readonly side?: number;
}

function paintOf(side?: number): Paint {
  return side === undefined ? 'silver' : seatPaints(side).body;
}

const Chequers = pixelArt((canvas) => canvas.sprite(0, 0, chequers(canvas.columns, 2)));

/** One row of a chequered flag, with the verdict on it. */
export const Verdict = pure(
  ({ text, side, columns }: Pick<TitleProps, 'side' | 'columns'> & { readonly text: string }): ReactNode => (
    <Box width={columns} justifyContent="center">
      <Box position="absolute" width={columns}>
        {useTheme().solid ? (
          <Chequers columns={columns} rows={1} />
        ) : (
          <Span tone="frame">{''.padEnd(columns, '█░')}</Span>
        )}
      </Box>
      <Badge tone="black" on={paintOf(side)}>{`  ${shorten(text, columns - 4)}  `}</Badge>
    </Box>
  ),
);

function drawConfetti(canvas: Canvas): void {
  const { columns, rows } = canvas;
  const random = randomList(0, 'games');
  for (const piece of range(Math.floor((columns * rows) / CELLS_PER_CONFETTO))) {
    const [x, top] = [random(2 * piece) * columns, random(2 * piece + 1) * 2 * rows];
    canvas.pixels(x, top, 1, 1, seatPaints(piece % CONFETTI_COLORS).shade);
  }
}

function drawSolidTitle(canvas: Canvas, { titles, side, columns, rows }: TitleProps): void {
  const height = 2 * rows;
  const trophy = side === undefined ? undefined : TROPHIES.find((each) => each.length <= height);
  const beside = trophy ? trophy[0].length + TROPHY_GAP : 0;
  const alone = (words: readonly string[]): ReturnType<typeof letteringIn> =>
    letteringIn(words, [1], columns - 2, height - 1);
  // A name matters more than the trophy.
  const words = alone(titles) ? titles : [NAMELESS];
  const withTrophy = letteringIn(words, [2, 1], columns - beside - 2, height - 1);
  const lettering = withTrophy ?? alone(words);
  drawConfetti(canvas);
  if (!lettering) return;
  const { pixels, scale } = lettering;
  const indent = withTrophy ? beside : 0;
  const [width, tall] = [indent + pixels[0].length * scale, pixels.length * scale];
  const [left, top] = [(columns - width) >> 1, (height - tall + 1) >> 1];
  canvas.pixels(left - 1, top - 1, width + 2, tall + 2, 'night');
  if (trophy && withTrophy) {
    canvas.pixels(left - 1, 0, indent, height, 'night');
    canvas.sprite(left, (height - trophy.length + 1) >> 1, trophy);
  }
  canvas.sprite(left + indent, top, pixels, { scale, paints: { '#': paintOf(side) } });
}

function drawLineTitle(canvas: Canvas, { titles, side, columns, rows }: TitleProps): void {
  const scales = canvas.theme.isAscii ? ([2] as const) : ([2, 1] as const);
  const lettering = letteringIn([...titles, NAMELESS], scales, columns - 2, 2 * rows);
  const lines = lettering ? drawn(lettering.pixels, lettering.scale) : [];
  const color = side === undefined ? 'warn' : seatTone(side);
  for (const [row, line] of lines.entries())
    canvas.centred(((rows - lines.length + 1) >> 1) + row, line, { color });
}

const Title = pixelArt<TitleProps>((canvas, title) =>
  (canvas.theme.solid ? drawSolidTitle : drawLineTitle)(canvas, title),
);

/** The title with a trophy, as far as they fit above the note's lines. */
export const WinnerBanner = pure(
  ({ note, ...title }: TitleProps & { readonly note: readonly string[] }): ReactNode => {
    const { solid, look } = useTheme();
    return (
      <Box
        flexDirection="column"
        flexShrink={0}
        alignItems="center"
        width={title.columns}
        backgroundColor={solid ? look('night').color : undefined}
      >
        {title.rows > note.length && <Title {...title} rows={title.rows - note.length} />}
        {note.map((line) => (
          <Span key={line} tone={solid ? 'silver' : 'plain'}>
            {line}
          </Span>
        ))}
      </Box>
    );
  },
);
