/** Which programs choose alike. Each plays the same test games, for as long as another has kept in step with it. */

import type { Entrant } from '../agents/entrant.ts';
import { privateStream } from '../engine/chance.ts';
import type { Level } from '../engine/game.ts';
import { range, sum } from '../engine/lists.ts';
import { matchAt, OWN_ADVISER, playGame, type Terms } from './play.ts';

/** The games of each round. Most programs part in the first, so only those that are alike play them all. */
const ROUNDS: readonly number[] = [2, 18, 180];
export const TEST_GAMES: number = sum(ROUNDS);
/** Against these, a program is sometimes far ahead and sometimes behind. */
const OPPONENTS: readonly Level[] = ['normal', 'easy'];
/** The same in every tournament, so that its own seed does not decide who is alike. */
const SEED: number = 7_041_954_700_100;
const STARTER: number = -1;

/** Entries that made the same choices, by their numbers. One is enough if they were the starter's. */
export interface Alike {
  readonly entries: readonly number[];
  readonly isStarter: boolean;
}

interface Candidate {
  readonly entry: number;
  readonly file: string;
}

interface Test {
  readonly file: string;
  readonly deals: readonly number[];
}

/** All of a program's choices. There are none to compare if it answers late, or finishes no game. */
type Choices = string | undefined;

/** The opponents and the deals are fixed, so the same choices lead through the same positions. */
export async function playTests(
  terms: Terms,
  deals: readonly number[],
  program: Entrant,
  onGame: () => void,
): Promise<Choices> {
  const games: string[] = [];
  let hasFinished = false;
  try {
    for (const deal of deals) {
      const opponent = OPPONENTS[(deal >> 1) % 2];
      const players = deal % 2 === 0 ? [program, opponent] : [opponent, program];
      const names = players.map((player) => (typeof player === 'string' ? player : player.name));
      const match = matchAt({ ...terms, seed: SEED }, deal, names);
      const { choices, forfeit } = await playGame(match, players, OWN_ADVISER);
      onGame();
      if (forfeit?.late) return undefined;
      hasFinished ||= !forfeit;
      games.push(`${deal}:${choices.join()}`);
    }
    return hasFinished ? games.sort().join(' ') : undefined;
  } finally {
    await program.stop();
  }
}

/** Each has an order of its own, which parts programs that draw random numbers from the same fixed seed. */
function testOf({ entry, file }: Candidate, deals: readonly number[]): Test {
  const random = privateStream(entry - STARTER);
  const places = new Map(deals.map((deal) => [deal, random()]));
  return { file, deals: [...places].sort((a, b) => a[1] - b[1]).map(([deal]) => deal) };
}

export async function findAlike(
  programs: readonly Candidate[],
  starter: string,
  play: (tests: readonly Test[]) => Promise<Choices[]>,
): Promise<Alike[]> {
  let groups = programs.length > 0 ? [[...programs, { entry: STARTER, file: starter }]] : [];
  for (const [round, games] of ROUNDS.entries()) {
    const deals = range(games).map((deal) => sum(ROUNDS.slice(0, round)) + deal);
    const all = groups.flat();
    const choices = await play(all.map((candidate) => testOf(candidate, deals)));
    const madeBy = (candidate: Candidate): Choices => choices[all.indexOf(candidate)];
    groups = groups.flatMap((group) =>
      [...new Set(group.map(madeBy))]
        .filter((made) => made !== undefined)
        .map((made) => group.filter((candidate) => madeBy(candidate) === made))
        .filter(({ length }) => length > 1),
    );
  }
  return groups.map((group) => ({
    entries: group.map(({ entry }) => entry).filter((entry) => entry !== STARTER),
    isStarter: group.some(({ entry }) => entry === STARTER),
  }));
}
