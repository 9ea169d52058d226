import { Box } from 'ink';
import type { ReactNode } from 'react';
import { centredIn, type Size } from '../../../presentation/fit.ts';
import { At, Span } from '../../components/text.tsx';
import type { Canvas } from '../../graphics/canvas.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { CUBE_MARGIN } from './cube.ts';
import { Die, type DieStyle, drawDie, largestDie } from './die.tsx';
import type { ShownDie } from './tumble.ts';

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
  return Math.min(Math.ceil(style.columns * 1.25) + 1, Math.floor((columns - 2) / count));
}

function drawTabletop(canvas: Canvas, { dieRows }: { readonly dieRows: number }): void {
  const { columns, rows, theme } = canvas;
  if (!theme.solid) return;
  const rim = rows - dieRows >= RIM_FROM ? 1 : 0;
  canvas.fill('brown');
  canvas.pixels(rim, rim, columns - 2 * rim, 2 * (rows - rim), 'felt');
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
            {centredIn(mark, columns + 2)}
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
      <Box flexGrow={1} flexDirection="row-reverse" justifyContent="center" gap={pitch - style.columns}>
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
