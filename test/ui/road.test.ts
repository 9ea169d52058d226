import { describe, expect, test } from 'vitest';
import { drawCar } from '../../source/ui/boards/road/car.ts';
import { CAR_MODELS } from '../../source/ui/graphics/art/cars.ts';
import { Canvas } from '../../source/ui/graphics/canvas.ts';
import { themeOf } from '../../source/ui/theme/theme.ts';

describe.each([256, 16, 'none'])('with %s colours', (palette) => {
  const theme = themeOf({ theme: 'dark', color: true, ascii: false }, palette);

  test.each(CAR_MODELS.map((model, index) => [index + 1, model]))(
    'a car of %i rows shows damage, a hit, a cure and a drive',
    (rows, model) => {
      const changes = [
        {},
        { state: 'flat' },
        { state: 'wrecked' },
        { hit: 0.5 },
        { cure: 0.5 },
        { driving: 0.5 },
      ];
      const drawn = (change) => {
        const canvas = new Canvas({ columns: 60, rows }, theme);
        drawCar(canvas, model, { seat: 0, state: 'rolling', ...change }, 20);
        return `${canvas.grid.colors} ${canvas.grid.glyphs}`;
      };
      expect(new Set(changes.map(drawn)).size).toBe(changes.length);
      expect(drawn({ hit: 1, cure: 1, driving: 1 })).toBe(drawn({}));
    },
  );
});
