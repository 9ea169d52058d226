import { execFileSync } from 'node:child_process';
import { randomList } from '../../source/engine/chance.ts';
import { range } from '../../source/engine/lists.ts';
import { gameNamed } from '../../source/games/index.ts';
import { createStore } from '../../source/room/store.ts';
import { playLevels, withChoices } from '../../source/tournament/play.ts';
import { Results } from '../../source/tournament/results.ts';
import { scheduleOf } from '../../source/tournament/schedule.ts';

export function termsFor(id, seed = 7) {
  const game = gameNamed(id);
  return { game: id, options: withChoices(game, game.usualOptions), seed };
}

/** A deck file for races of a few turns, where entries that choose alike would play all the test games. */
export const SHORT_RACE = '[race]\ngoal = 100\n';

export const LATE = { cause: 'it gave no answer within 1 s', late: true, errors: [] };

/** A real game of each kind, for every pair's replay. */
const CHOICES = {};
for (const id of ['race', 'mille'])
  CHOICES[id] = (await playLevels({ terms: termsFor(id), deal: 0, levels: ['normal', 'easy'] })).choices;

/** The route to a tournament of made-up results, in which earlier names are stronger and `broken` is always late. */
export function madeUpTournament(names, { id = 'mille', share = 1, broken = -1, slope = 4, ...more } = {}) {
  const [games, results, random] = [100, new Results(names), randomList(1, 'games')];
  const total = ((names.length * (names.length - 1)) / 2) * games;
  let done = 0;
  for (const { pair, deals } of scheduleOf(names.length, games)) {
    for (const deal of deals) {
      if (done >= share * total) break;
      const seat = pair.indexOf(broken);
      const chance = 1 / (1 + Math.exp((slope * (pair[0] - pair[1])) / names.length));
      const winner = seat >= 0 ? 1 - seat : Number(random(done) > chance);
      const forfeit = seat >= 0 ? { ...LATE, seat } : undefined;
      if (seat >= 0 && results.isDropped(broken)) results.addWalkover(pair, deal);
      else
        results.add({
          pair,
          deal,
          winners: [winner],
          moved: range(seat >= 0 ? seat : 2),
          choices: CHOICES[id],
          forfeit,
        });
      done++;
    }
  }
  const standings = results.standings();
  const progress = {
    terms: termsFor(id),
    names,
    games,
    standings,
    done,
    total,
    secondsLeft: done ? 200 : undefined,
    ...more,
  };
  return { to: 'tournament', tournament: createStore(progress) };
}

/** A report's command, as a shell reads it. */
export const wordsOf = (line) =>
  execFileSync('bash', ['-c', `printf '%s\\0' ${line}`], { encoding: 'utf8' })
    .split('\0')
    .slice(0, -1);
