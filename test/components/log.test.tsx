import { expect, test } from 'vitest';
import { GAMES } from '../../source/games/index.ts';
import { Area } from '../../source/ui/components/text.tsx';
import { Log } from '../../source/ui/screens/play/log.tsx';
import { matchOf, played } from '../support/matches.ts';
import { linesOf } from '../support/rendered.tsx';

function logOf(columns, rows, settings) {
  const dice = GAMES.find(({ id }) => id === 'dice');
  const { match, history } = played(
    matchOf(dice, { seats: 2, script: '1 1 1 1 1\n2 2 2 2 2\n3 3 3 3 3' }),
    3,
  );
  const source = { match, turn: history.now, viewer: null, names: ['Ann', 'Robert'] };
  return linesOf(
    <Area columns={columns} rows={rows}>
      <Log source={source} />
    </Area>,
    settings,
  );
}

test('it has the latest turns that fit, in columns', () => {
  expect(logOf(80, 2)).toEqual([
    '   2 Robert  2 2 2 2 2        6 points, 0 → 6',
    '   3 Ann     3 3 3 3 3        9 points, 3 → 12',
  ]);
});

test('a result that does not fit takes the next row', () => {
  expect(logOf(32, 2).map((line) => line.trim())).toEqual(['3 Ann     3 3 3 3 3', '9 points, 3 → 12']);
});

test('an arrow is spelt out in ASCII', () => {
  expect(logOf(60, 1, { ascii: true })[0]).toContain('3 -> 12');
});
