import { expect, test } from 'vitest';
import { isOk } from '../../../source/engine/homework.ts';
import { checkTranscript } from '../../../source/games/dice/check/index.ts';
import { fixtureText } from '../../support/matches.ts';

/** Models wrote and labelled these solutions. Each lies beside one transcript, so nothing is compiled. */
const LABELS = JSON.parse(fixtureText('homework/solutions/labels.json'));

test.each(LABELS)('$name is $game', ({ name, game, wording }) => {
  const { status, mistakes } = checkTranscript(
    fixtureText(`homework/solutions/${name}.txt`),
    game === 'endless',
  );
  expect(status).toBe(game === 'right' && wording === 'own' ? 'format' : game);
  expect(mistakes.length === 0).toBe(isOk(status));
});
