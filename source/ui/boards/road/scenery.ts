import { CLOUD_SKETCH, CLOUDS, ROADSIDE, ROADSIDE_SKETCHES, SUN } from '../../graphics/art/scenery.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import type { Paint } from '../../theme/paints.ts';

const SKY: readonly Paint[] = ['highSky', 'midSky', 'lowSky'];

/** Looks like chance, from 0 to 1, but is the same in every frame. */
function scattered(place: number): number {
  return Math.abs(Math.sin(place * 12.9898) * 43758.5453) % 1;
}

/** Calls `draw` about every `gap` columns, with one of the pictures. */
function scatter<Picture>(
  { columns }: Canvas,
  gap: number,
  pictures: readonly Picture[],
  draw: (x: number, picture: Picture) => void,
): void {
  for (let x = 2; x < columns && pictures.length > 0; x += Math.round(gap * (0.6 + scattered(x))))
    draw(x, pictures[Math.floor(scattered(x + gap) * pictures.length)]);
}

/** From 0 to 1. */
function hillAt(x: number): number {
  return 0.5 + 0.3 * Math.sin(x / 11 + 1) + 0.2 * Math.sin(x / 4.7);
}

function mountainAt(x: number): number {
  const peak = (period: number): number => Math.abs(((x / period) % 2) - 1);
  return 0.65 * peak(23) + 0.35 * peak(8.5);
}

/** Hills, and where there is room mountains behind them, with snow on the highest. */
function paintSkyline(canvas: Canvas, height: number): void {
  const snowLine = height >= 12 ? Math.round(height * 0.42) : 0;
  for (let x = 0; x < canvas.columns; x++) {
    const peak = height < 8 ? height : Math.round(height * (0.8 - 0.55 * mountainAt(x)));
    canvas.pixels(x, peak, 1, height, 'mountain');
    canvas.pixels(x, peak, 1, snowLine - peak, 'white');
    canvas.pixels(x, Math.min(height - 1, height * (0.92 - 0.35 * hillAt(x))), 1, height, 'hill');
  }
}

function paintScenery(canvas: Canvas): void {
  const { columns } = canvas;
  const height = 2 * canvas.rows;
  SKY.forEach((paint, band) => {
    canvas.pixels(0, 2 * Math.floor((band * height) / 8), columns, height, paint);
  });
  if (height >= 8) canvas.sprite(columns * 0.84, height >= 14 ? 1 : 0, SUN);
  if (height >= 6)
    scatter(canvas, 29, CLOUDS, (x, cloud) => canvas.sprite(x + 5, (scattered(x) * height) / 5, cloud));
  paintSkyline(canvas, height);
  const low = ROADSIDE.filter((sprite) => sprite.length <= height * 0.75);
  scatter(canvas, 14, low, (x, sprite) => canvas.sprite(x, height - sprite.length, sprite));
}

function sketchScenery(canvas: Canvas): void {
  const sketch = (x: number, y: number, lines: readonly string[]): void => {
    for (const [row, line] of lines.entries()) canvas.text(x, y + row, line, { color: 'frame' });
  };
  if (canvas.rows >= 5) scatter(canvas, 29, [CLOUD_SKETCH], (x, cloud) => sketch(x + 5, 0, cloud));
  const low = ROADSIDE_SKETCHES.filter((lines) => lines.length <= canvas.rows);
  scatter(canvas, 14, low, (x, lines) => sketch(x, canvas.rows - lines.length, lines));
}

/** Fills the canvas with what lies beyond the road. */
export function drawScenery(canvas: Canvas): void {
  if (canvas.rows > 0) (canvas.theme.solid ? paintScenery : sketchScenery)(canvas);
}
