import { expect, test } from 'vitest';
import { Verdict, WinnerBanner } from '../../source/ui/screens/play/winner-banner.tsx';
import { linesOf } from '../support/rendered.tsx';

const bannerOf = (titles, color) =>
  linesOf(<WinnerBanner titles={titles} note={['Order of play: Ann']} side={0} columns={40} rows={7} />, {
    color,
  });

test('the verdict is in the middle of a chequered row', () => {
  expect(linesOf(<Verdict text="Ann wins" side={0} columns={20} />, { color: false })).toEqual([
    '█░█░  Ann wins  █░█░',
  ]);
});

test.each([true, false])('the note is under the title, with colour %s', (color) => {
  const lines = bannerOf(['ANN'], color);
  expect(lines.map((line) => line.includes('Order of play: Ann')).indexOf(true)).toBe(6);
  expect(lines).not.toEqual(bannerOf(['BOB'], color));
});

test('a name that has no large letters gives way to words that cheer nobody', () => {
  expect(bannerOf(['李'], false)).toEqual(bannerOf(['THE END'], false));
});
