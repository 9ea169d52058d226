import type { ReactNode } from 'react';
import { firstFitting, type Size, shorten } from '../../../presentation/fit.ts';
import { Badge, Centred, Lines } from '../../components/text.tsx';
import { drawn, letteringIn, type Pixels } from '../../graphics/art/font.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { type Tone, useTheme } from '../../theme/theme.ts';

interface Paints extends Size {
  readonly body: Paint;
  readonly shade: Paint;
}

const Lettering = pixelArt<Paints & { readonly pixels: Pixels; readonly scale: number }>(
  (canvas, { rows, pixels, scale, body, shade }) => {
    const top = (2 * rows - pixels.length * scale + 1) >> 1;
    if (scale > 1) canvas.sprite(0, top + 1, pixels, { scale, paints: { '#': shade } });
    canvas.sprite(0, top, pixels, { scale, paints: { '#': body } });
  },
);

interface HeadlineProps extends Paints {
  readonly wordings: readonly string[];
  /** For a line drawing. */
  readonly tone: Tone;
}

/** The first wording that fits in large letters, or else one line of capitals. */
export const Headline = pure(({ wordings, columns, rows, tone, ...paints }: HeadlineProps): ReactNode => {
  const { solid } = useTheme();
  const titles = wordings.map((wording) => wording.toUpperCase());
  const large = letteringIn(titles, solid ? [2, 1] : [2], columns - 2, 2 * rows);
  return (
    <Centred width={columns} height={rows}>
      {!large ? (
        <Badge on={paints.body}>{`  ${shorten(firstFitting(columns - 4, ...titles), columns - 4)}  `}</Badge>
      ) : solid ? (
        <Lettering {...large} {...paints} columns={large.pixels[0].length * large.scale} rows={rows} />
      ) : (
        <Lines lines={drawn(large.pixels, large.scale)} tone={tone} />
      )}
    </Centred>
  );
});
