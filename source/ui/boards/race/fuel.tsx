import { Box } from 'ink';
import type { ReactNode } from 'react';
import { round } from '../../../engine/text.ts';
import type { Car } from '../../../games/race/car.ts';
import type { Size } from '../../../presentation/fit.ts';
import { cellsFor } from '../../components/bar.tsx';
import { Column, Span } from '../../components/text.tsx';
import { spriteOf } from '../../graphics/art/sprite.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';

type Fuel = Pick<Car, 'gas' | 'tank'>;

const LOW_GAS: number = 0.25;
const GALLONS_COLUMNS: number = 10;

function gallonsOf({ gas, tank }: Fuel): string {
  return `${round(gas, tank < 100 ? 2 : 0)} gal`;
}

function Gallons(fuel: Fuel): ReactNode {
  return (
    <Span tone={fuel.gas === 0 ? 'bad' : 'plain'} bold>
      {gallonsOf(fuel)}
    </Span>
  );
}

const Level = pixelArt<Size & { readonly filled: number; readonly low: boolean }>(
  (canvas, { columns, filled, low }) => {
    if (canvas.theme.solid) {
      canvas.fill('track');
      canvas.pixels(0, 0, filled, 2, low ? 'orange' : 'green');
    } else {
      canvas.text(0, 0, '░'.repeat(columns), { color: 'frame' });
      canvas.text(0, 0, '█'.repeat(filled), { color: low ? 'warn' : 'good' });
    }
  },
);

/** A bar from E to F, and the gallons, in one row. */
export const FuelGauge = pure(({ columns, ...fuel }: Fuel & { readonly columns: number }): ReactNode => {
  const share = fuel.gas / fuel.tank;
  const low = share <= LOW_GAS;
  const width = Math.max(0, columns - 4 - Math.max(GALLONS_COLUMNS, gallonsOf(fuel).length + 1));
  return (
    <Box width={columns} columnGap={1}>
      <Span tone={low ? 'bad' : 'muted'} bold={low}>
        E
      </Span>
      <Level columns={width} rows={1} filled={cellsFor(share, width)} low={low} />
      <Box flexGrow={1} justifyContent="space-between">
        <Span tone="muted">F</Span>
        <Gallons {...fuel} />
      </Box>
    </Box>
  );
});

const Dial = pixelArt<Size & { readonly share: number }>((canvas, { columns, rows, share }) => {
  const radius = 2 * rows - 1;
  const face = spriteOf(columns, 2 * rows, (x, y) => {
    const inset = radius + 0.5 - Math.hypot(x - radius, radius - y);
    const along = 1 - Math.atan2(radius - y, x - radius) / Math.PI;
    const rim = along < LOW_GAS / 2 ? 'r' : along < 1.5 * LOW_GAS ? 'y' : 'e';
    return inset <= 0 ? ' ' : inset < 1.7 ? rim : 'K';
  });
  canvas.sprite(0, 0, face);
  const angle = Math.PI * (1 - share);
  for (let out = 0; out <= radius - 2; out += 0.5)
    canvas.pixels(radius + out * Math.cos(angle), radius - out * Math.sin(angle), 1, 1, 'white');
  canvas.pixels(radius - 1, radius, 3, 1, 'silver');
});

/** Half a dial of the given size, with a needle. The gallons take a row under it. */
export const FuelDial = pure(
  ({ columns, rows, ...fuel }: Fuel & Size): ReactNode => (
    <Column>
      <Dial columns={columns} rows={rows} share={round(fuel.gas / fuel.tank, 2)} />
      <Box justifyContent="space-between">
        <Span tone="muted">E</Span>
        <Gallons {...fuel} />
        <Span tone="muted">F</Span>
      </Box>
    </Column>
  ),
);
