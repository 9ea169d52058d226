import fc from 'fast-check';
import { Box, renderToString, Text } from 'ink';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import measureText from '../../source/terminal/ink/measure-text.ts';
import squashTextNodes from '../../source/terminal/ink/squash-text-nodes.ts';
import wrapText from '../../source/terminal/ink/wrap-text.ts';
import { Surface } from '../../source/terminal/surface.tsx';
import { At, Span } from '../../source/ui/components/text.tsx';
import { pixelArt } from '../../source/ui/graphics/drawing.tsx';
import { rowText } from '../../source/ui/graphics/escapes.ts';
import { BORDERS } from '../../source/ui/theme/theme.ts';
import { Emulator } from '../support/emulator.ts';

vi.mock('../../source/terminal/ink/measure-text.ts', { spy: true });
vi.mock('../../source/terminal/ink/squash-text-nodes.ts', { spy: true });
vi.mock('../../source/terminal/ink/wrap-text.ts', { spy: true });

const SIZE = { columns: 120, rows: 80 };

function shown(text) {
  const screen = new Emulator(SIZE.columns, SIZE.rows);
  screen.write(text.replaceAll('\n', '\r\n'));
  return screen;
}

function composed(element) {
  const onFrame = vi.fn();
  new Surface(SIZE, {
    draw: () => element,
    backdrop: () => undefined,
    onFrame,
    fail: expect.unreachable,
  }).close();
  const [grid] = onFrame.mock.lastCall;
  return shown(
    range(grid.rows)
      .map((row) => rowText(grid, row, true))
      .join('\n'),
  );
}

const linesOf = (element, rows) => composed(element).lines.slice(0, rows);

/** Each character that shows, with its place and its look. */
function looksOf(screen) {
  return screen.lines.flatMap((line, row) =>
    range(line ? SIZE.columns : 0).flatMap((column) => {
      const cell = screen.cell(row, column);
      const look = [cell.getFgColor(), ...[cell.isBold(), cell.isInverse()].map(Boolean)];
      return cell.getChars().trim() ? [[row, column, cell.getChars(), ...look].join()] : [];
    }),
  );
}

test("boxes and texts look as they do in Ink's own output", () => {
  const text = fc
    .tuple(
      fc.string({ unit: fc.constantFrom(...'ab █─', '王'), minLength: 1, maxLength: 4 }),
      fc.record({ color: fc.constantFrom(undefined, 'ansi256(214)'), bold: fc.boolean() }),
      fc.boolean(),
    )
    .map(([word, style, nests]) => (
      <Text key="" {...style}>
        {word}
        {nests && <Text>x</Text>}
      </Text>
    ));
  const style = fc.record({
    flexDirection: fc.constantFrom('row', 'column'),
    borderStyle: fc.constantFrom(undefined, BORDERS.round, { ...BORDERS.round, bottom: '▀', right: '┃' }),
    borderLeft: fc.boolean(),
    paddingLeft: fc.nat(2),
    gap: fc.nat(1),
  });
  const boxOf = (child) =>
    fc.tuple(style, child, child).map(([props, first, second]) => (
      <Box key="" flexShrink={0} {...props}>
        {first}
        {second}
      </Box>
    ));
  fc.assert(
    fc.property(boxOf(fc.oneof(text, boxOf(fc.oneof(text, boxOf(text))))), (element) => {
      expect(looksOf(composed(element))).toEqual(looksOf(shown(renderToString(element, SIZE))));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('Ink runs with our text modules, which cut a line that is too long', () => {
  const narrow = (
    <Box width={8}>
      <Text>too long to fit</Text>
    </Box>
  );
  expect(linesOf(narrow, 2)).toEqual(['too lon…', '']);
  expect(renderToString(narrow)).toBe('too lon…');
  for (const ours of [measureText, squashTextNodes, wrapText]) expect(ours).toHaveBeenCalled();
});

test("a text within a text has both texts' styles", () => {
  const nested = (
    <Text color="ansi256(214)" bold>
      a<Text inverse>b</Text>
      <Text color="ansi256(33)">c</Text>
    </Text>
  );
  expect(looksOf(composed(nested))).toEqual([
    '0,0,a,214,true,false',
    '0,1,b,214,true,true',
    '0,2,c,33,true,false',
  ]);
});

test('text carries no control character to the terminal', () => {
  expect(linesOf(<Text>{'a\x1b[2J\x07\x9b\r\tb'}</Text>, 1)).toEqual(['a[2Jb']);
});

describe('a picture', () => {
  const draw = vi.fn((canvas, { paint }) => canvas.pixels(1, 0, 2, 2, paint));
  const Patch = pixelArt(draw);
  const patch = (paint) => <Patch columns={4} rows={1} paint={paint} />;

  test('covers only what it paints', () => {
    const over = (
      <Box>
        <Span>abcd</Span>
        <At>{patch('red')}</At>
      </Box>
    );
    expect(linesOf(over, 1)).toEqual(['a  d']);
  });

  test('shows behind text', () => {
    const screen = composed(
      <Box>
        {patch('red')}
        <At>
          <Span>abcd</Span>
        </At>
      </Box>,
    );
    expect(screen.lines[0]).toBe('abcd');
    expect(range(4).map((column) => screen.cell(0, column).isBgDefault())).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test('is drawn once for the same props, on whatever screen', () => {
    draw.mockClear();
    for (const paint of ['white', 'white', 'black']) composed(patch(paint));
    expect(draw).toHaveBeenCalledTimes(2);
  });
});

describe('hidden overflow', () => {
  const block = (text, place = {}) => (
    <Box flexShrink={0} width={6} height={3} {...place}>
      <Text>{text}</Text>
    </Box>
  );
  const LETTERS = 'abcdef\nghijkl\nmnopqr';

  /** The lines that a box of 4 by 2 shows, in a space of 3 rows. */
  const clipped = (content, props = {}, beside = null) =>
    linesOf(
      <Box height={3}>
        <Box width={4} height={2} overflow="hidden" {...props}>
          {content}
        </Box>
        {beside}
      </Box>,
      3,
    );

  test('is cut on every side, and leaves its neighbour in place', () => {
    const moved = block(LETTERS, { marginLeft: -1, marginTop: -1 });
    expect(clipped(moved, {}, <Text>{'1\n2\n3'}</Text>)).toEqual(['hijk1', 'nopq2', '    3']);
  });

  test('stays inside a border', () => {
    expect(clipped(block(LETTERS), { borderStyle: BORDERS.round, height: 3 })).toEqual([
      '╭──╮',
      '│ab│',
      '╰──╯',
    ]);
  });

  test('is cut by every box around it', () => {
    const inner = (
      <Box overflow="hidden" flexShrink={0} width={5} height={1}>
        {block(LETTERS)}
      </Box>
    );
    expect(clipped(inner)).toEqual(['abcd', '', '']);
  });

  test('shows half a wide character as a space', () => {
    expect(clipped(block('日本語', { marginLeft: -1 }), {}, <Text>1</Text>)[0]).toBe(' 本 1');
  });
});
