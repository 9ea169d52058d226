import { expect, it } from 'vitest';
import { readPlayer, sideNames } from '../../source/engine/players.ts';

it.each([
  ['  ', { name: 'Player 2' }],
  [' Mary Ann ', { name: 'Mary Ann' }],
  ['\x1b[31mA\x07n\u202en', { name: 'Ann' }],
  ['botany', { name: 'botany' }],
  ['bot', { name: 'Sprocket', bot: 'normal' }],
  ['BOT:Hard', { name: 'Sprocket', bot: 'hard' }],
])('reads the name %j', (typed, player) => {
  expect(readPlayer(typed, 1)).toEqual(player);
});

it.each(['a', '漢', 'e\u0302\u0301', '👨‍👩‍👧‍👦'])('allows 64 of %s and no more', (character) => {
  expect(readPlayer(character.repeat(64), 0).name).toBe(character.repeat(64));
  expect(() => readPlayer(character.repeat(65), 0)).toThrow(/at most 64 characters/);
});

it('suggests a level for a misspelt one', () => {
  expect(() => readPlayer('bot:hrad', 0)).toThrow(/Did you mean "hard"/);
});

it('names partners together', () => {
  expect(sideNames(['A', 'B', 'C', 'D', 'E', 'F'], 3)).toEqual(['A and D', 'B and E', 'C and F']);
});
