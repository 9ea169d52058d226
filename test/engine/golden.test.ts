import { expect, it } from 'vitest';
import { requestAt } from '../../source/agents/agent.ts';
import { advise, jobFor } from '../../source/agents/levels.ts';
import { MAX_SEED } from '../../source/engine/chance.ts';
import { turnsUpTo } from '../../source/engine/match.ts';
import { entryOf } from '../../source/engine/record.ts';
import { nextOf, openSession, reduce } from '../../source/engine/session.ts';
import { fixtureText, matchOf, SETUPS } from '../support/matches.ts';

// Seeds are a promise to users. If one of these fails, mend the code: never write the fixtures again.
const GOLDEN = {
  race: 'race for 2',
  'race-variants': 'race --hand --extras --score for 2',
  dice: 'dice for 4',
  'mille-2': 'mille for 2',
  'mille-4': 'mille for 4',
};

/** A whole game on one line. `easy` makes the choices, since it alone never changes. */
function gameFrom(setup, seed) {
  const match = matchOf(setup.game, { ...setup, seed });
  let session = openSession(match);
  for (let next = nextOf(session); next.kind !== 'result'; next = nextOf(session)) {
    const step =
      next.moves && advise(jobFor(match, 'easy', requestAt(match, session.history.now, next))).move;
    session = reduce(session, step ? { type: 'move', step } : { type: 'continue' });
  }
  const turns = turnsUpTo(session.history.last).map((turn) => entryOf(match, turn).join(', '));
  return `seed ${seed}, scores ${nextOf(session).scores.join(' ')}: ${turns.join('; ')}\n`;
}

it.each(Object.entries(GOLDEN))('plays the golden games of %s', (name, title) => {
  const setup = SETUPS.find((each) => each.title === title);
  const games = [0, 7, MAX_SEED].map((seed) => gameFrom(setup, seed)).join('');
  expect(games).toBe(fixtureText(`golden/${name}.txt`));
});
