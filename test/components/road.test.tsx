import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { describe, expect, test } from 'vitest';
import { MileageBar } from '../../source/ui/boards/road/mileage-bar.tsx';
import { Road } from '../../source/ui/boards/road/road.tsx';
import { ThemeContext, themeOf } from '../../source/ui/theme/theme.ts';

const WORDS = {
  parked: 'PARKED',
  reversing: 'REVERSE',
  outOfGas: 'OUT OF GAS',
  flat: 'FLAT TIRE',
  wrecked: 'WRECKED',
};
const ANN = { name: 'Ann', seat: 0, miles: 300, state: 'rolling' };

function linesOf(element, palette = 'none') {
  const theme = themeOf({ theme: 'dark', color: true, ascii: false }, palette);
  const { lastFrame, unmount } = render(<ThemeContext value={theme}>{element}</ThemeContext>);
  const lines = stripVTControlCharacters(lastFrame()).split('\n');
  unmount();
  return lines;
}

const road = (columns, rows, cars, graphed = false) => (
  <Road columns={columns} rows={rows} goal={1000} graphed={graphed}>
    {cars.map((car) => (
      <MileageBar key={car.seat} car={car} goal={1000} />
    ))}
  </Road>
);

describe('a mileage bar alone', () => {
  const bar = (change) => linesOf(<MileageBar car={{ ...ANN, ...change }} goal={1000} />);

  test.each([
    [-50, 0],
    [0, 0],
    [19, 0],
    [300, 15],
    [1000, 50],
    [1100, 50],
  ])('%i miles are %i stars', (miles, stars) => {
    expect(bar({ miles }).at(-1).trim().split(/ +/)).toEqual([
      'Ann',
      '*'.repeat(stars).padEnd(50, '-'),
      String(miles),
    ]);
  });

  test.each([100, 500, 1000])("at %i miles, the car's nose is over the last star", (miles) => {
    const [wheels, trail] = bar({ miles }).slice(-2);
    expect(wheels.lastIndexOf("'")).toBe(trail.lastIndexOf('*'));
  });

  test('the word for its state is ahead of the car, and behind it near the finish', () => {
    const isAhead = (miles) => {
      const line = bar({ miles, state: 'parked' })[1];
      return line.indexOf('PARKED') > line.indexOf('-O-');
    };
    expect([100, 950].map(isAhead)).toEqual([true, false]);
  });

  test('a drive, a hit and a cure show only while they are under way', () => {
    const pictures = [{}, { driving: 0.5 }, { hit: 0.5 }, { cure: 0.5 }].map((change) =>
      bar(change).join('\n'),
    );
    expect(new Set(pictures).size).toBe(4);
    expect(bar({ driving: 1, hit: 1, cure: 1 })).toEqual(bar({}));
  });
});

describe.each([256, 'none'])('a road with %s colours', (palette) => {
  test.each([
    [60, 3],
    [60, 7],
    [80, 10],
    [100, 16],
    [100, 30],
  ])('at %i by %i, every car has its name, miles and words wherever it is', (columns, rows) => {
    for (const [turn, [state, word]] of Object.entries(WORDS).entries()) {
      for (const first of [0, 375, 750]) {
        const cars = ['Ann', 'Bob', 'Cy'].map((name, seat) => ({
          name,
          seat,
          state,
          limited: true,
          miles: first + 125 * ((seat + turn) % 3),
        }));
        const lines = linesOf(road(columns, rows, cars), palette);
        const text = lines.join('\n');
        expect(lines).toHaveLength(rows);
        for (const { name, miles } of cars) expect(text).toContain(`${name} ${miles}`);
        expect([word, 'MAX 50'].map((each) => text.split(each).length - 1)).toEqual([3, 3]);
      }
    }
  });

  test.each([4, 5, 6, 7])('in %i rows, no words touch the other lane', (rows) => {
    const lines = linesOf(road(80, rows, [ANN, { ...ANN, name: 'Bob', seat: 1 }]), palette);
    const [ann, bob] = ['Ann', 'Bob'].map((name) => lines.findIndex((line) => line.includes(name)));
    expect(bob - ann).toBe(3);
  });

  test('a long name is shortened, and the miles stay whole', () => {
    for (let miles = 125; miles < 1000; miles += 125) {
      const car = { ...ANN, name: 'Bartholomew+Wilhelmina-Alexandra', miles, state: 'flat', limited: true };
      expect(linesOf(road(60, 2, [car]), palette).join('\n')).toMatch(new RegExp(`Bar\\S* ${miles}`));
    }
  });

  test('mileposts say how long it is, or else a figure in the corner', () => {
    expect(linesOf(road(80, 8, [ANN], true), palette).join('\n')).toMatch(/100 +200 +300 .* 1000/);
    expect(linesOf(road(80, 1, [ANN]), palette)[0]).toMatch(/1000$/);
  });
});
