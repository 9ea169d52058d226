import { type Adviser, levelWith } from '../agents/levels.ts';
import { type Headless, runMatch } from '../agents/runner.ts';
import { childSeed, privateRandom } from '../engine/chance.ts';
import { type Counts, countOne } from '../engine/counts.ts';
import type { Game, Level } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import type { Computer } from '../engine/players.ts';
import { gameNamed } from '../games/index.ts';
import type { Judgement, OpenChoice, Positions, Ranking } from './judge.ts';
import { addResult, type Tally, tallyFor } from './tally.ts';

export interface Experiment {
  readonly game: string;
  readonly seats: number;
  readonly options: unknown;
  readonly seed: number;
  /** A level or a program for each side; the sides then take turns to start. Without it, `normal` plays and seat 0 starts. */
  readonly bots?: readonly Computer[];
  /** Plays on from what somebody can see, and not from the start. */
  readonly view?: unknown;
}

export interface Study {
  readonly experiment: Experiment;
  readonly games: number;
}

/** Some of an experiment's games. Each has its own seed, so any thread can play any of them. */
export interface Batch extends Experiment {
  readonly from: number;
  readonly count: number;
}

export function hasPrograms({ bots }: Experiment): boolean {
  return bots?.some((bot) => typeof bot !== 'string') ?? false;
}

function levelOf(bot: Computer): Level {
  if (typeof bot !== 'string') throw new Error('a program cannot be started from here');
  return bot;
}

/** Counts a game's own figures as they come up. */
export function counterFor({ analysis }: Game, counts: readonly Counts[]): Headless['observe'] {
  const histograms = analysis?.histograms;
  if (!histograms) return undefined;
  return ({ events }) => {
    for (const event of events) {
      histograms.forEach(({ figureOf }, index) => {
        const figure = figureOf(event);
        if (figure !== undefined) countOne(counts[index], figure);
      });
    }
  };
}

export async function simulate(batch: Batch): Promise<Tally> {
  const { seats, options, seed, bots, view, from, count } = batch;
  const game = gameNamed(batch.game);
  const levels = bots?.map(levelOf);
  const starts = range(bots?.length ?? 1).map((first) => game.rules.start({ seats, first, options }));
  const tally = tallyFor(game);
  const observe = counterFor(game, tally.histograms);
  for (let number = from; number < from + count; number++) {
    const own = childSeed(seed, number);
    const state =
      view === undefined ? starts[number % starts.length] : game.rules.imagine(view, privateRandom(own, 1));
    const random = privateRandom(own, 0);
    const agentAt: Headless['agentAt'] = (seat) =>
      levelWith(game, levels?.[seat % levels.length] ?? 'normal', random);
    addResult(tally, await runMatch({ game, state, seed: own, agentAt, observe }));
  }
  return tally;
}

/** Does the slow work, away from the screen where the host has threads. A job whose signal aborts may reject. */
export interface Workers extends Adviser {
  readonly threads: number;
  simulate(batch: Batch, signal?: AbortSignal): Promise<Tally>;
  judge(positions: Positions, signal?: AbortSignal): Promise<Judgement[]>;
  rank(openChoice: OpenChoice, signal?: AbortSignal): Promise<Ranking>;
}
