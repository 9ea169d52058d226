import { expect, test } from 'vitest';
import { writeRecord } from '../../source/engine/record.ts';
import { dice } from '../../source/games/dice/index.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { race } from '../../source/games/race/index.ts';
import { newHome } from '../support/command.ts';
import { matchOf, played } from '../support/matches.ts';

test.concurrent('a review is plain in a pipe, and says where a record ends early', async () => {
  const home = newHome();
  home.write('whole.json', writeRecord(played(matchOf(dice))));
  home.write('part.json', writeRecord(played(matchOf(dice), 3)));
  const whole = await home.run('review whole.json');
  expect(whole).toMatchObject({ status: 0, err: '' });
  expect(whole.out).toMatch(
    /^Ann's chance went from \d+% to \d+%: luck \w+ \d+ points\.\n.*\nTurn \d+\. .*\nThe figures are exact\.\n$/s,
  );
  const part = await home.run('review part.json --spoken');
  expect(part.err).toContain('The record ends here');
  expect(part.out).toMatch(/^Turn 3\. [^→(]*$/m);
});

test.concurrent('--json prints one object, with moves as a record writes them', async () => {
  const home = newHome();
  const { deck, ...usual } = race.usualOptions;
  const options = { ...usual, hand: true, deck: { ...deck, race: { ...deck.race, goal: 100 } } };
  const saved = played({ ...matchOf(race), options });
  home.write('hand.json', writeRecord(saved));
  const review = JSON.parse((await home.run('review hand.json --json')).out);
  expect(Object.keys(review)).toEqual(['game', 'exact', 'start', 'dealt', 'end', 'turns', 'lost', 'luck']);
  expect(review.turns).toHaveLength(saved.history.last.number);
  expect(Object.keys(review.turns[0])).toEqual([
    'turn',
    'seat',
    'chances',
    'loss',
    'margin',
    'best',
    'mistake',
  ]);
  expect(review.turns[0].best).toMatch(/^(play|discard) /);
}, 60_000);

test.concurrent.each([
  ['review', /no finished game to review/],
  ['review damaged.json', /damaged\.json: the record has been changed/],
  ['review secret.json --json', /not over, and a review would give away hidden cards.*milepost resume/],
])('"%s" is refused', async (line, message) => {
  const home = newHome();
  home.write('damaged.json', writeRecord(played(matchOf(dice))).replace('"Ann"', '"Amy"'));
  home.write('secret.json', writeRecord(played(matchOf(mille), 5)));
  expect(await home.run(line)).toMatchObject({ status: 2, out: '', err: expect.stringMatching(message) });
});
