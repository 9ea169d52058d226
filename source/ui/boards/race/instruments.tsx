import { Box } from 'ink';
import type { ReactNode } from 'react';
import { round } from '../../../engine/text.ts';
import { GEARS, type Gear } from '../../../games/race/car.ts';
import type { Size } from '../../../presentation/fit.ts';
import { Badge, Span, type Style } from '../../components/text.tsx';
import { lettered } from '../../graphics/art/font.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { type Tone, useTheme } from '../../theme/theme.ts';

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
        return (
          <Drum
            key={place}
            columns={LARGE_DRUM - 1}
            rows={rows}
            digit={digit}
            paint={paint}
            on={isLast ? 'cream' : 'charcoal'}
          />
        );
      })}
    </Box>
  ),
);

/** The gears side by side in one row. */
export const Shifter = pure(({ gear }: { readonly gear: Gear }): ReactNode => {
  const [before, after] = GEARS.map((each) => (each === gear ? '|' : ` ${each[0].toUpperCase()} `))
    .join('')
    .split('|');
  return (
    <Span>
      <Span tone="muted">{before}</Span>
      <Badge on={GEAR_LOOKS[gear].paint} tone="black">{`[${gear[0].toUpperCase()}]`}</Badge>
      <Span tone="muted">{after}</Span>
    </Span>
  );
});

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
