import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { describe, expect, test } from 'vitest';
import { Dashboard } from '../../source/ui/boards/race/dashboard.tsx';
import { ThemeContext, themeOf } from '../../source/ui/theme/theme.ts';

const CAR = { gas: 15, tank: 20, mpg: 20, miles: 250, gear: 'forward' };
const ANN = { seat: 0, name: 'Ann', onTurn: false, struck: false, goal: 1000, columns: 40, rows: 4 };
const LARGE = { columns: 70, rows: 8 };

const themeIn = (palette) => themeOf({ theme: 'dark', color: true, ascii: false }, palette);

function frameOf(car, props, palette = 256) {
  const { lastFrame, unmount } = render(
    <ThemeContext value={themeIn(palette)}>
      <Dashboard {...ANN} {...props} car={{ ...CAR, ...car }} />
    </ThemeContext>,
  );
  const frame = lastFrame();
  unmount();
  return frame;
}

const linesOf = (...args) => stripVTControlCharacters(frameOf(...args)).split('\n');

/** The columns of a line in which a pixel has the paint. */
function columnsPainted(line, paint) {
  const shown = { 38: undefined, 48: undefined };
  const columns = [];
  let column = 0;
  for (const [, codes, glyph] of line.matchAll(/\x1b\[([\d;]*)m|(.)/gu)) {
    for (const [, layer, color, end] of codes?.matchAll(/([34]8);5;(\d+)|(\d+)/g) ?? []) {
      if (layer) shown[layer] = Number(color);
      if (end === '0' || end === '39') shown[38] = undefined;
      if (end === '0' || end === '49') shown[48] = undefined;
    }
    if (!glyph) continue;
    if ([shown[48], '▀▄█'.includes(glyph) && shown[38]].includes(themeIn(256).indexOf(paint)))
      columns.push(column);
    column++;
  }
  return columns;
}

describe('the fuel gauge', () => {
  test.each([
    [0, 0],
    [5, 6],
    [15, 17],
    [20, 22],
  ])('in a line drawing, %i gallons fill %i cells from E', (gas, cells) => {
    expect(linesOf({ gas }, {}, 'none')[1]).toMatch(
      new RegExp(`E █{${cells}}░{${22 - cells}} F +${gas} gal`),
    );
  });

  test.each([
    [5, 'orange', 6],
    [15, 'green', 17],
    [20, 'green', 22],
  ])('in colour, %i gallons are %s for %i cells from E', (gas, paint, cells) => {
    const line = frameOf({ gas }).split('\n')[1];
    const text = stripVTControlCharacters(line);
    const [fuel, track] = [paint, 'track'].map((each) => columnsPainted(line, each));
    expect([fuel[0], fuel.length]).toEqual([text.indexOf('E') + 2, cells]);
    expect([...fuel, ...track].at(-1)).toBe(text.indexOf('F') - 2);
  });

  test("a dial's needle swings from E to F, and its rim is red at E", () => {
    const scale = linesOf({}, LARGE).find((line) => line.includes('gal'));
    const [empty, full] = [scale.indexOf('E'), scale.indexOf('F')];
    const shareOf = (gas, paint) => {
      const lines = frameOf({ gas }, LARGE).split('\n');
      const columns = lines.flatMap((line) => columnsPainted(line, paint)).filter((column) => column <= full);
      return (columns.reduce((sum, column) => sum + column) / columns.length - empty) / (full - empty);
    };
    const needles = [0, 5, 10, 15, 20].map((gas) => shareOf(gas, 'white'));
    expect(empty).toBeLessThan(full);
    expect(needles.slice(1).map((share, place) => share > needles[place])).toEqual([true, true, true, true]);
    expect(needles[2]).toBeCloseTo(0.5, 1);
    expect(shareOf(10, 'red')).toBeLessThan(0.2);
  });
});

test.each([
  [30, 3],
  [30, 4],
  [40, 4],
  [57, 7],
  [70, 8],
])('at %i by %i it keeps to its size, and has the name, the gallons and the miles', (columns, rows) => {
  const lines = linesOf({}, { columns, rows, score: 350, struck: true });
  expect(lines).toHaveLength(rows);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
  expect(lines[0]).toMatch(/ Ann .* HIT! · 350 points/);
  expect(lines.join('\n')).toMatch(/15 gal.*2 *5 *0 +mi/s);
});

test('it says who is on turn, a level and the range', () => {
  const lines = linesOf({}, { onTurn: true, level: 'hard' });
  expect(lines[0]).toContain('▶ Ann (hard)');
  expect(lines[3]).toContain('20 mpg · range 300 miles');
});

test.each([
  ['park', '[P] R  F', 1],
  ['reverse', 'P [R] F', 3],
  ['forward', 'P  R [F]', 5],
])('%s is marked on the shifter and on the lever', (gear, shifter, row) => {
  expect(linesOf({ gear })[2]).toContain(shifter);
  const line = frameOf({ gear }, LARGE).split('\n')[row];
  const word = stripVTControlCharacters(line).indexOf(gear.toUpperCase());
  expect(columnsPainted(line, { park: 'yellow', reverse: 'orange', forward: 'green' }[gear])).toContain(
    word - 2,
  );
});

test('a figure too long for the drums is still shown whole', () => {
  expect(linesOf({ miles: -1272108.75 }, { columns: 57, rows: 7 }).join('\n')).toMatch(
    /- *1 *2 *7 *2 *1 *0 *8 *\. *7 *5/,
  );
  expect(linesOf({ miles: -272108.75 }, { columns: 30 })[2]).toContain('[-272108.75]');
});
