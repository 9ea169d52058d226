import { privateRandom } from '../../source/engine/chance.ts';
import { range } from '../../source/engine/lists.ts';
import { rules } from '../../source/games/dice/rules.ts';
import { words } from '../../source/games/dice/words.ts';

/** Given a fair die, each of these makes a function that rolls five dice for a turn. */
export const fairRolls = (die) => () => range(5).map(die);

export function dieOf(seed) {
  const random = privateRandom(seed, 0);
  return () => 1 + Math.floor(random() * 6);
}

/** What a solution of the dice exercise prints. */
export function linesOf(names, seed, rolls = fairRolls) {
  const roll = rolls(dieOf(seed));
  let state = rules.start({ seats: names.length, first: 0, options: {} });
  const lines = words.narrate([], state, names);
  while (rules.next(state).kind !== 'result') {
    const change = rules.apply(state, roll(state.turn));
    state = change.state;
    lines.push(...words.narrate(change.events, state, names));
  }
  return [...lines, `The winner is ${names[rules.next(state).winners[0]]}`];
}
