import { Box } from 'ink';
import type { ReactNode } from 'react';
import { round } from '../../../engine/text.ts';
import { type Car, GEARS, type Gear } from '../../../games/race/car.ts';
import type { Size } from '../../../presentation/fit.ts';
import { Bar } from '../../components/bar.tsx';
import { Badge, Column, Span, type Style } from '../../components/text.tsx';
import { lettered } from '../../graphics/art/font.ts';
import { spriteOf } from '../../graphics/art/sprite.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { type Tone, useTheme } from '../../theme/theme.ts';

type Fuel = Pick<Car, 'gas' | 'tank'>;

const LOW_GAS: number = 0.25;
const GALLONS_COLUMNS: number = 10;
/** A narrower gauge gives the room of its E and F to the bar. */
const LETTERED_FROM: number = 22;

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

/** A bar from E to F, and the gallons, in one row. */
export const FuelGauge = pure(({ columns, ...fuel }: Fuel & { readonly columns: number }): ReactNode => {
  const share = fuel.gas / fuel.tank;
  const low = share <= LOW_GAS;
  const hasEnds = columns >= LETTERED_FROM;
  const figure = Math.max(GALLONS_COLUMNS, gallonsOf(fuel).length + 1);
  const width = Math.max(0, columns - (hasEnds ? 4 : 0) - figure);
  return (
    <Box width={columns} columnGap={1}>
      {hasEnds && (
        <Span tone={low ? 'bad' : 'muted'} bold={low}>
          E
        </Span>
      )}
      <Bar
        share={share}
        width={width}
        tone={low ? 'warn' : 'good'}
        paints={[low ? 'orange' : 'green', 'track']}
      />
      <Box flexGrow={1} justifyContent={hasEnds ? 'space-between' : 'flex-end'}>
        {hasEnds && <Span tone="muted">F</Span>}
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

const LEAST_DRUMS: number = 4;
const SMALL_DRUM: number = 3;
/** The columns of a drum with a large digit, and the gap after it. */
export const LARGE_DRUM: number = 6;
export const SHIFTER_COLUMNS: number = 3 * GEARS.length;
export const LEVER_COLUMNS: number = 12;

const GEAR_LOOKS: Readonly<Record<Gear, { readonly paint: Paint; readonly tone: Tone }>> = {
  park: { paint: 'yellow', tone: 'warn' },
  reverse: { paint: 'orange', tone: 'bad' },
  forward: { paint: 'green', tone: 'good' },
};

/** It has drums where they fit in the room, and else a figure in brackets. */
export function odometerColumns(miles: number, room: number, solid: boolean): number {
  const drums = Math.max(LEAST_DRUMS, String(round(miles)).length);
  return solid && drums * SMALL_DRUM <= room ? drums * SMALL_DRUM : drums + 2;
}

/** The exact miles, in one row. */
export const Odometer = pure(
  ({ miles, room }: { readonly miles: number; readonly room: number }): ReactNode => {
    const figure = String(round(miles));
    const drums = figure.padStart(LEAST_DRUMS, miles < 0 ? ' ' : '0');
    if (odometerColumns(miles, room, useTheme().solid) < drums.length * SMALL_DRUM)
      return <Span bold>{`[${figure.padStart(LEAST_DRUMS)}]`}</Span>;
    const styleAt = (place: number): Style =>
      place < drums.length - figure.length
        ? { on: 'charcoal', tone: 'silver' }
        : { on: place % 2 ? 'white' : 'silver', tone: 'black', bold: true };
    return (
      <Span>
        {[...drums].map((digit, place) => (
          <Span key={place} {...styleAt(place)}>{` ${digit} `}</Span>
        ))}
      </Span>
    );
  },
);

/** What large drums show: whole miles, after a sign if the car is behind the start. */
export function drumsOf(miles: number, goal: number): string {
  const drums = Math.max(LEAST_DRUMS, String(Math.ceil(goal)).length);
  const digits = String(Math.floor(Math.abs(miles)));
  return miles < 0 ? `-${digits.padStart(drums - 1, '0')}` : digits.padStart(drums, '0');
}

const Drum = pixelArt<Size & { readonly digit: string; readonly paint: Paint; readonly on: Paint }>(
  (canvas, { columns, rows, digit, paint, on }) => {
    canvas.pixels(0, rows - 4, columns, 7, on);
    canvas.sprite(1, rows - 3, lettered(digit), { paints: { '#': paint } });
  },
);

export const Drums = pure(
  ({ digits, rows }: { readonly digits: string; readonly rows: number }): ReactNode => (
    <Box columnGap={1}>
      {[...digits].map((digit, place) => {
        const isLast = place === digits.length - 1;
        const isLeadingZero = digit === '0' && place < digits.search(/[1-9]|.$/);
        const paint = isLast ? 'black' : isLeadingZero ? 'grey' : 'white';
        const on = isLast ? 'cream' : 'charcoal';
        return <Drum key={place} columns={LARGE_DRUM - 1} rows={rows} digit={digit} paint={paint} on={on} />;
      })}
    </Box>
  ),
);

/** The gears side by side in one row, or `alone` the one that is engaged. */
export const Shifter = pure(
  ({ gear, alone }: Pick<Car, 'gear'> & { readonly alone?: boolean }): ReactNode => (
    <Span>
      {(alone ? [gear] : GEARS).map((each) =>
        each === gear ? (
          <Badge key={each} on={GEAR_LOOKS[gear].paint}>{`[${each[0].toUpperCase()}]`}</Badge>
        ) : (
          <Span key={each} tone="muted">{` ${each[0].toUpperCase()} `}</Span>
        ),
      )}
    </Span>
  ),
);

const Knob = pixelArt<Size & { readonly gear: Gear }>((canvas, { columns, rows, gear }) => {
  canvas.pixels(1, 0, 2, 2 * rows, 'track');
  canvas.pixels(0, 4 * GEARS.indexOf(gear), columns, 2, GEAR_LOOKS[gear].paint);
});

/** An upright slot with a knob at the gear. */
export const Lever = pure(
  ({ gear }: { readonly gear: Gear }): ReactNode => (
    <Box columnGap={1}>
      <Knob columns={4} rows={2 * GEARS.length - 1} gear={gear} />
      <Box flexDirection="column" rowGap={1}>
        {GEARS.map((each) => (
          <Span key={each} tone={each === gear ? GEAR_LOOKS[gear].tone : 'muted'} bold={each === gear}>
            {each === gear ? each.toUpperCase() : each}
          </Span>
        ))}
      </Box>
    </Box>
  ),
);
