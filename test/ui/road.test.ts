import { describe, expect, test } from 'vitest';
import { drawCar } from '../../source/ui/boards/road/draw-car.ts';
import { drawRoad } from '../../source/ui/boards/road/road.ts';
import { CAR_MODELS } from '../../source/ui/graphics/art/cars.ts';
import { Canvas } from '../../source/ui/graphics/canvas.ts';
import { themeOf } from '../../source/ui/theme/theme.ts';

const WORDS = {
  parked: 'PARKED',
  reversing: 'REVERSE',
  outOfGas: 'OUT OF GAS',
  flat: 'FLAT TIRE',
  wrecked: 'WRECKED',
};
const ANN = { name: 'Ann', seat: 0, miles: 300, state: 'rolling' };

describe.each([256, 16, 'none'])('with %s colours', (palette) => {
  const picture = (columns, rows, draw) => {
    const canvas = new Canvas(
      { columns, rows },
      themeOf({ theme: 'dark', color: true, ascii: false }, palette),
    );
    draw(canvas);
    return canvas.toString();
  };

  test.each([
    [60, 3],
    [60, 7],
    [80, 10],
    [120, 16],
    [200, 30],
  ])('at %i by %i, every car has its name, miles and words wherever it is', (columns, rows) => {
    for (const [state, word] of Object.entries(WORDS)) {
      for (let miles = 0; miles <= 1000; miles += 125) {
        const cars = ['Ann', 'Bob', 'Cy'].map((name, seat) => ({ name, seat, miles, state, limited: true }));
        const drawn = picture(columns, rows, (canvas) => drawRoad(canvas, { cars, goal: 1000 }));
        for (const { name } of cars) expect(drawn).toContain(`${name} ${miles}`);
        expect([word, 'MAX 50'].map((each) => drawn.split(each).length - 1)).toEqual([3, 3]);
      }
    }
  });

  test.each([4, 5, 6, 7])('in %i rows, no words touch the other lane', (rows) => {
    const cars = [ANN, { ...ANN, name: 'Bob', seat: 1 }];
    const lines = picture(80, rows, (canvas) => drawRoad(canvas, { cars, goal: 1000 })).split('\n');
    const [ann, bob] = cars.map(({ name }) => lines.findIndex((line) => line.includes(name)));
    expect(bob - ann).toBe(3);
  });

  test('a long name is shortened, and the miles stay whole', () => {
    for (let miles = 125; miles < 1000; miles += 125) {
      const cars = [
        { ...ANN, name: 'Bartholomew+Wilhelmina-Alexandra', miles, state: 'flat', limited: true },
      ];
      expect(picture(60, 2, (canvas) => drawRoad(canvas, { cars, goal: 1000 }))).toMatch(
        new RegExp(`Bar\\S* ${miles}`),
      );
    }
  });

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
      const drawn = (change) =>
        picture(60, rows, (canvas) => drawCar(canvas, model, { ...ANN, ...change }, 20));
      expect(new Set(changes.map(drawn)).size).toBe(changes.length);
      expect(drawn({ hit: 1, cure: 1, driving: 1 })).toBe(drawn({}));
    },
  );
});
