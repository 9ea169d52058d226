import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { range, sum } from '../engine/lists.ts';
import { type Match, nextAfter, type Turn, traitsOf, turnsUpTo } from '../engine/match.ts';
import { type Chosen, type Judgement, type Position, viewedChoice } from '../lab/judge.ts';
import type { Workers } from '../lab/simulate.ts';

/** `chances` are those after the turn. Only a choice has the fields of a verdict. */
export interface ReviewedTurn extends Judgement {
  readonly turn: number;
  readonly seat: Seat;
}

/** What was luck in a game, and what was play. Lists of numbers are by side, and chances run from 0 to 1. */
export interface Review {
  readonly game: string;
  readonly exact: boolean;
  readonly isFinal: boolean;
  readonly start: readonly number[];
  /** After the deal, in a game that has one. */
  readonly dealt?: readonly number[];
  /** The share of the win, or the chance where the record ends. */
  readonly end: readonly number[];
  /** From turn 1. */
  readonly turns: readonly ReviewedTurn[];
  readonly lost: readonly number[];
  readonly luck: readonly number[];
}

/** The first sketch takes a quick look at about this many positions, however long the game. */
const SKETCH_POINTS: number = 40;
const SKETCH_EFFORT: number = 0.08;
/** A longer game gets no more work in all than one of this many turns. */
const LONG_GAME: number = 1000;
const SMALLEST_JOB: number = 6;
const MOST_JOBS: number = 200;

/** Why a game cannot be reviewed as it stands, if it cannot. */
export function whyNoReview(match: Match, last: Turn): string | undefined {
  const { analysis, title } = match.game;
  if (!analysis?.exact && !analysis?.outlook) return `${title} has no review`;
  return traitsOf(match).secrets && nextAfter(match, last).kind !== 'result'
    ? 'this game is not over, and a review would give away hidden cards. Finish it with "milepost resume"'
    : undefined;
}

export function checkReviewable(match: Match, last: Turn): void {
  const refusal = whyNoReview(match, last);
  if (refusal) throw new InputError(`${refusal}.`);
}

function choiceIn(match: Match, { previous, steps }: Turn): Chosen | undefined {
  const next = previous && nextAfter(match, previous);
  if (!previous || next?.kind !== 'choice') return undefined;
  return { ...viewedChoice(match, previous, next), made: steps[0] };
}

/** What one side loses by its choices, the others gain in equal parts. The rest is luck. */
function reckon(
  played: readonly Turn[],
  judged: readonly Judgement[],
): Omit<Review, 'game' | 'exact' | 'isFinal'> {
  const [opening, end] = [judged[0].chances, judged[judged.length - 1].chances];
  const sides = opening.length;
  // A deal is luck, like any draw, and before it all sides are alike.
  const dealt = played[0].steps.length > 0 ? opening : undefined;
  const start = dealt?.map(() => 1 / sides) ?? opening;
  const turns = played
    .slice(1)
    .map(({ number, seat }): ReviewedTurn => ({ turn: number, seat: seat as Seat, ...judged[number] }));
  const lost = range(sides).map((side) =>
    sum(turns.map(({ seat, loss = 0 }) => (seat % sides === side ? loss : 0))),
  );
  const luck = lost.map((own, side) => end[side] - start[side] + own - (sum(lost) - own) / (sides - 1));
  return { start, dealt, end, turns, lost, luck };
}

/** Yields a sketch, and then sharpens it turn by turn. The last review is final, and always the same for a record. */
export async function* reviewOf(match: Match, last: Turn, workers: Workers): AsyncGenerator<Review> {
  checkReviewable(match, last);
  const game = match.game.id;
  const exact = match.game.analysis?.exact !== undefined;
  const sides = match.game.sides(match.players.length);
  const played = turnsUpTo(last);
  const positionOf = ({ number, state }: Turn): Position => ({ turn: number, state });

  const stride = Math.ceil(played.length / SKETCH_POINTS);
  const points = [...played.filter(({ number }) => number % stride === 0), last].map(positionOf);
  const sketch = await workers.judge({ game, sides, positions: points, effort: SKETCH_EFFORT });
  const judged = played.map(
    (turn) => sketch[turn === last ? sketch.length - 1 : Math.floor(turn.number / stride)],
  );
  const review = (isFinal: boolean): Review => ({ game, exact, isFinal, ...reckon(played, judged) });
  if (exact && stride === 1 && !traitsOf(match).choices) return yield review(true);
  yield review(false);

  const effort = Math.min(1, LONG_GAME / played.length);
  const size = Math.max(SMALLEST_JOB, Math.ceil(played.length / MOST_JOBS));
  const jobs: Promise<Judgement[]>[] = [];
  const count = Math.ceil(played.length / size);
  for (const job of range(count)) {
    // Only a few are asked for ahead, so a review that is left soon stops costing anything.
    while (jobs.length < Math.min(count, job + workers.threads + 1)) {
      const positions = played
        .slice(jobs.length * size, (jobs.length + 1) * size)
        .map((turn) => ({ ...positionOf(turn), choice: choiceIn(match, turn) }));
      const asked = workers.judge({ game, sides, positions, effort });
      // A failure is met when its turn comes, if it ever does.
      asked.catch(() => {});
      jobs.push(asked);
    }
    judged.splice(job * size, size, ...(await jobs[job]));
    yield review(job === count - 1);
  }
}
