import { MAX_SEED, pick, type Random, randomList } from '../../../engine/chance.ts';
import type { Outlook, Prospect } from '../../../engine/game.ts';
import type { Race, RaceKinds } from '../rules.ts';
import { evaluatorFor } from './evaluator.ts';
import { playOn, winChance } from './index.ts';

/** Nearly every race ends sooner, but a deck of one's own may crawl. */
const HORIZON: number = 1000;
/** A turn with no choice is this share of the work of one with. */
const DRAW_WORK: number = 0.1;

function playOut(from: Race, random: Random): Prospect {
  const { course } = from;
  const evaluator = evaluatorFor(course);
  const numbers = randomList(Math.floor(random() * MAX_SEED), 'table');
  const state = playOn(from, from.turn + HORIZON, (turn) => pick(course.odds, numbers(turn)), evaluator);
  return {
    chances: state.cars.map((_, seat) => winChance(state, seat, evaluator)),
    turns: 1 + (state.turn - from.turn) * (course.hand ? 1 : DRAW_WORK),
  };
}

export const outlook: Outlook<RaceKinds> = { playOut };
