import { Box, renderToString, Text, Transform } from 'ink';
import { describe, expect, test, vi } from 'vitest';
import { INK_PARTS } from '../../scripts/ink-parts.js';

vi.mock('../../source/terminal/ink/measure-text.ts', { spy: true });
vi.mock('../../source/terminal/ink/output.ts', { spy: true });
vi.mock('../../source/terminal/ink/sanitize-ansi.ts', { spy: true });
vi.mock('../../source/terminal/ink/widest-line.ts', { spy: true });
vi.mock('../../source/terminal/ink/wrap-text.ts', { spy: true });

// Ink calls `utils` only as it loads. The build checks that swap.
const TEXT_PARTS = Object.keys(INK_PARTS).filter((name) => name !== 'utils');

test.each(TEXT_PARTS)('the tests run Ink with our %s', async (name) => {
  const { default: ours } = await import(`../../../source/host/terminal/ink/${name}.ts`);
  ours.mockClear();
  expect(renderToString(<Text>too long to fit</Text>, { columns: 8 })).toBe('too lon…');
  expect(ours).toHaveBeenCalled();
});

describe('hidden overflow', () => {
  const block = (text, place = {}) => (
    <Box flexShrink={0} width={6} height={3} {...place}>
      <Text>{text}</Text>
    </Box>
  );
  const LETTERS = 'abcdef\nghijkl\nmnopqr';

  /** The lines that a box of 4 by 2 shows, in a space of 3 rows. */
  function shown(props, content, beside = null) {
    const screen = (
      <Box height={props.borderStyle ? undefined : 3}>
        <Box width={4} height={2} {...props}>
          {content}
        </Box>
        {beside}
      </Box>
    );
    return renderToString(screen).split('\n');
  }

  test.each([
    ['overflow', ['abcd', 'ghij', '']],
    ['overflowX', ['abcd', 'ghij', 'mnop']],
    ['overflowY', ['abcdef', 'ghijkl', '']],
  ])('is cut by %s', (prop, lines) => expect(shown({ [prop]: 'hidden' }, block(LETTERS))).toEqual(lines));

  test('is cut at the left and the top, and leaves its neighbour in place', () => {
    const moved = block(LETTERS, { marginLeft: -1, marginTop: -1 });
    expect(shown({ overflow: 'hidden' }, moved, <Text>{'1\n2\n3'}</Text>)).toEqual([
      'hijk1',
      'nopq2',
      '    3',
    ]);
  });

  test('that is wholly outside takes no room', () => {
    const outside = block(LETTERS, { marginLeft: 6 });
    expect(shown({ overflow: 'hidden' }, outside, <Text>1</Text>)).toEqual(['    1', '', '']);
  });

  test('stays inside a border', () => {
    const lines = shown({ overflow: 'hidden', borderStyle: 'single', height: 3 }, block(LETTERS));
    expect(lines).toEqual(['┌──┐', '│ab│', '└──┘']);
  });

  test('is cut by every box around it', () => {
    const inner = (
      <Box overflow="hidden" flexShrink={0} width={5} height={1}>
        {block(LETTERS)}
      </Box>
    );
    expect(shown({ overflow: 'hidden' }, inner)).toEqual(['abcd', '', '']);
  });

  test('keeps its styles, and shows half a wide character as a space', () => {
    const bold = (text) => `\x1b[1m${text}\x1b[22m`;
    const wide = block(<Transform transform={bold}>日本語</Transform>, { marginLeft: -1 });
    expect(shown({ overflow: 'hidden' }, wide, <Text>1</Text>)[0]).toBe(`${bold(' 本 ')}1`);
  });
});
