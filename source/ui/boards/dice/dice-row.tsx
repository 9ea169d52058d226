import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { centredIn, isNarrow, type Size, spaces } from '../../../presentation/fit.ts';
import { At, Badge, Span } from '../../components/text.tsx';
import { DIE_SHAPES, type DieShape, PIPS, pipOffset } from '../../graphics/art/pips.ts';
import { type Canvas, drawFrame } from '../../graphics/canvas.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { CUBE_MARGIN, cubeSprite, depthOf, restingSprite } from './cube.ts';
import type { ShownDie } from './tumble.ts';

/** The room that a die takes at rest, and how it is drawn. With neither a shape nor an outline, it is only a number. */
export interface DieStyle extends Size {
  readonly shape?: DieShape;
  /** `step` is from one pip to the next. */
  readonly outline?: { readonly pip: string; readonly step: Size };
}

const NUMBERED_DICE: readonly DieStyle[] = [5, 3].map((columns) => ({ columns, rows: 1 }));
const SOLID_DICE: readonly DieStyle[] = DIE_SHAPES.map((shape) => ({
  columns: shape.side,
  rows: Math.ceil((shape.side + depthOf(shape)) / 2),
  shape,
}));
const LINE_DICE: readonly DieStyle[] = [
  { columns: 16, rows: 9, outline: { pip: '██', step: { columns: 4, rows: 2 } } },
  { columns: 9, rows: 5, outline: { pip: '●', step: { columns: 2, rows: 1 } } },
  { columns: 7, rows: 5, outline: { pip: '●', step: { columns: 2, rows: 1 } } },
];

const SHADOW = { 1: 'feltShadow', 2: 'feltShadow', 3: 'feltShadow', p: 'feltShadow' } as const;

export function largestDie(solid: boolean, fits: (size: Size) => boolean): DieStyle {
  return [...(solid ? SOLID_DICE : LINE_DICE), ...NUMBERED_DICE].find(fits) ?? NUMBERED_DICE[1];
}

/** The columns that the dice may span. A narrow table has no margins, so that five dice keep their pips. */
export function roomForDice(columns: number): number {
  return columns - (isNarrow({ columns }) ? 1 : 3);
}

interface DieProps extends Omit<ShownDie, 'shift'> {
  readonly style: DieStyle;
  readonly pips: Paint;
  /** It rests in the middle of these, and bounces up to the first. */
  readonly rows: number;
}

/** It leaves `CUBE_MARGIN` columns on the left. */
function drawDie(canvas: Canvas, { style, face, lift, pose, pips }: DieProps): void {
  const { columns, rows, shape, outline } = style;
  const [x, y] = [CUBE_MARGIN, (canvas.rows - rows) >> 1];
  if (shape) {
    const sprite = pose ? cubeSprite(shape, face, pose) : restingSprite(shape, face);
    const [left, top] = pose ? [0, 2 * y - CUBE_MARGIN + (rows >> 2)] : [x, 2 * y];
    if (pose) canvas.pixels(x + 3, 2 * (y + rows) - 2, columns - 4, 1, 'feltShadow');
    else canvas.sprite(x + 1, top + (sprite.length % 2), sprite, { paints: SHADOW });
    const paints = { 1: 'white', 2: 'ivory', 3: 'darkIvory', p: pips } as const;
    canvas.sprite(left, top - 2 * lift * y, sprite, { paints });
  } else if (outline) {
    const { pip, step } = outline;
    const box = canvas.part({ x, y: y - lift * y });
    const inside = drawFrame(box.part({ columns, rows }), { tone: 'plain' });
    for (const row of range(inside.rows)) inside.text(0, row, spaces(inside.columns));
    for (const [across, down] of PIPS[face - 1].map(pipOffset))
      box.text((columns - pip.length) / 2 + across * step.columns, (rows >> 1) + down * step.rows, pip);
  }
}

const DieArt = pixelArt<DieProps & Size>(drawDie);

/** It is `CUBE_MARGIN` wider on each side than its style, for the corners that stick out as it turns. */
export function Die(props: DieProps): ReactNode {
  const { style, face, pips, rows } = props;
  if (style.shape || style.outline) return <DieArt {...props} columns={style.columns + 2 * CUBE_MARGIN} />;
  return (
    <Box paddingLeft={CUBE_MARGIN} paddingTop={(rows - 1) >> 1}>
      <Badge tone={pips} on="white">
        {centredIn(String(face), style.columns)}
      </Badge>
    </Box>
  );
}

/** The rows to spare from which the table has a wooden rim. */
const RIM_FROM: number = 3;
const PICTURED_ROLL: readonly number[] = [3, 6, 1, 5, 4];
const PIP_PAINTS = { min: 'blue', median: 'red', max: 'blue' } as const satisfies Record<string, Paint>;

type Mark = keyof typeof PIP_PAINTS;

/** What a place means among so many sorted dice. An even number of them has two in the middle. */
export function markOf(place: number, count: number): Mark | undefined {
  if (count > 1 && place === 0) return 'min';
  if (count > 1 && place === count - 1) return 'max';
  return Math.abs(place - (count - 1) / 2) < 1 ? 'median' : undefined;
}

/** The columns from one die to the next. */
function pitchOf(style: DieStyle, count: number, columns: number): number {
  return Math.min(Math.ceil(style.columns * 1.25) + 1, Math.floor((roomForDice(columns) + 1) / count));
}

function drawTabletop(canvas: Canvas, { dieRows }: { readonly dieRows: number }): void {
  const { columns, rows, theme } = canvas;
  if (!theme.solid) return;
  const rim = rows - dieRows >= RIM_FROM ? 1 : 0;
  canvas.fill('brown');
  const side = isNarrow(canvas) ? 0 : rim;
  canvas.pixels(side, rim, columns - 2 * side, 2 * (rows - rim), 'felt');
}

const Tabletop = pixelArt<Size & { readonly dieRows: number }>(drawTabletop);

interface PlaceProps extends ShownDie {
  readonly style: DieStyle;
  readonly rows: number;
  readonly pitch: number;
  readonly mark?: Mark;
}

/** A place in the row. Its die leaves it to tumble, and to be sorted. */
const Place = pure(({ shift, pitch, mark, ...die }: PlaceProps): ReactNode => {
  const { columns, rows } = die.style;
  const spare = die.rows - rows;
  return (
    <Box width={columns}>
      <At x={Math.round(shift * pitch) - CUBE_MARGIN}>
        <Die {...die} pips={mark ? PIP_PAINTS[mark] : 'black'} />
      </At>
      {mark && (
        <At x={-1} y={(spare >> 1) + rows + (spare > 4 ? 1 : 0)}>
          <Span tone="muted" paint="chalk">
            {centredIn(mark.length > pitch - 1 ? 'mid' : mark, columns + 2)}
          </Span>
        </At>
      )}
    </Box>
  );
});

interface DiceRowProps extends Size {
  readonly dice: readonly ShownDie[];
  readonly style: DieStyle;
  /** Whether to point out the sorted dice that count. */
  readonly marked: boolean;
}

/** The dice on their table. They are drawn from the right, so that one which jumps rightwards passes over the others. */
export const DiceRow = pure(({ dice, style, marked, columns, rows }: DiceRowProps): ReactNode => {
  const pitch = pitchOf(style, dice.length, columns);
  const places = dice.map((die, place) => {
    const mark = marked ? markOf(place, dice.length) : undefined;
    return <Place key={place} {...die} style={style} rows={rows} pitch={pitch} mark={mark} />;
  });
  return (
    <Box width={columns} height={rows} overflow="hidden">
      <At>
        <Tabletop columns={columns} rows={rows} dieRows={style.rows} />
      </At>
      <Box
        flexGrow={1}
        paddingRight={1}
        flexDirection="row-reverse"
        justifyContent="center"
        gap={pitch - style.columns}
      >
        {places.reverse()}
      </Box>
    </Box>
  );
});

/** A roll, in the largest dice that fit. */
export function drawPicture(canvas: Canvas): void {
  const { columns, rows, theme } = canvas;
  const count = PICTURED_ROLL.length;
  const style = largestDie(theme.solid, (die) => count * (die.columns + 2) < columns && die.rows < rows);
  const pitch = pitchOf(style, count, columns);
  const left = ((columns - (count - 1) * pitch - style.columns) >> 1) - CUBE_MARGIN;
  drawTabletop(canvas, { dieRows: style.rows });
  for (const [place, face] of PICTURED_ROLL.entries())
    drawDie(canvas.part({ x: left + place * pitch }), { style, face, lift: 0, pips: 'black', rows });
}
