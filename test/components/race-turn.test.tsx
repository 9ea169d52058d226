import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_CARDS } from '../../source/games/race/cards.ts';
import { DrawnCard } from '../../source/ui/boards/race/cards.tsx';
import { linesFor, Sentences } from '../../source/ui/boards/race/sentences.tsx';
import { ThemeContext, themeOf } from '../../source/ui/theme/theme.ts';

const CAR = { gas: 15, tank: 20, mpg: 20, miles: 800, gear: 'forward' };
const DRIVEN = { ...CAR, gas: 5, miles: 1000 };
const card = BUILT_IN_CARDS.find(({ drive }) => drive === 200);
const DRIVE = { type: 'draw', turn: 1, seat: 0, owner: 0, card, before: CAR, after: DRIVEN };
const POSITION = { view: { cars: [DRIVEN, CAR], course: { goal: 1000 } }, names: ['Ann', 'Bob'] };

function textOf(element) {
  const theme = themeOf({ theme: 'dark', color: false, ascii: false }, 'none');
  const { lastFrame, unmount } = render(<ThemeContext value={theme}>{element}</ThemeContext>);
  const text = stripVTControlCharacters(lastFrame());
  unmount();
  return text;
}

describe('the drawn card', () => {
  const shown = (played) => textOf(<DrawnCard columns={18} rows={11} played={played} />);

  test('shows its name, and has a dashed edge only if it was discarded', () => {
    expect(shown(DRIVE)).toContain('move 200 miles');
    expect(shown(DRIVE)).not.toContain('╌');
    expect(shown({ ...DRIVE, type: 'discard' })).toContain('╌');
  });

  test('leaves its place empty until there is one', () => {
    expect(shown(undefined).trim()).toBe('');
  });
});

describe('the sentences', () => {
  const said = (played, rows) =>
    textOf(<Sentences columns={80} lines={linesFor({ columns: 80, rows }, POSITION, played)} />).split('\n');

  test('give the goal before the first card', () => {
    expect(said(undefined, 3)[0]).toBe('The first car over 1000 miles wins.');
  });

  test('tell the card, its effect and a remark, and drop the last where rows are short', () => {
    const all = said(DRIVE, 3);
    expect(all).toEqual([
      'Ann draws "move 200 miles"',
      'Ann drives 200 miles forward and burns 10 gallons.',
      expect.stringContaining('Ann is exactly on the line'),
    ]);
    expect(said(DRIVE, 2)).toEqual(all.slice(0, 2));
  });
});
