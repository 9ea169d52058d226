import { type Match, namesOf, peopleOf, type Turn, turnsUpTo } from '../engine/match.ts';
import { isFinished, type Saved } from '../engine/record.ts';
import type { Workers } from '../lab/simulate.ts';
import { type Review, reviewOf } from '../review/review.ts';
import {
  describeDeal,
  describeMistake,
  describeSwing,
  mainTurns,
  summaryOf,
  withOwnMistakes,
} from '../review/words.ts';
import type { Console } from './console.ts';

function asJson({ game }: Match, { isFinal: _, ...review }: Review): string {
  const turns = review.turns.map((turn) =>
    turn.best === undefined ? turn : { ...turn, best: game.notation.write(turn.best) },
  );
  return `${JSON.stringify({ ...review, turns })}\n`;
}

function asText(match: Match, last: Turn, review: Review): string {
  const names = namesOf(match);
  const played = turnsUpTo(last);
  const summaries = review.luck.map((_, side) => summaryOf(review, names, side));
  const side = (peopleOf(match).at(0) ?? 0) % summaries.length;
  const turns = mainTurns(withOwnMistakes(match, review)).map(({ turn, mistake }) => {
    const describe = mistake ? describeMistake : describeSwing;
    return `Turn ${turn}. ${describe(match, review, played[turn], names, side)}`;
  });
  const deal = describeDeal(review, names);
  const basis = review.exact ? 'The figures are exact.' : 'The figures are estimates, from imagined games.';
  return `${[summaries, deal ? [deal, ...turns] : turns, [basis]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

/** Prints the final review of a game: one JSON object, or each side's sentence and the main turns. */
export async function printReview(
  saved: Saved,
  json: boolean,
  console: Console,
  workers: Workers,
): Promise<void> {
  const { match, history } = saved;
  for await (const review of reviewOf(match, history.last, workers)) {
    if (review.isFinal)
      await console.write(json ? asJson(match, review) : asText(match, history.last, review));
  }
  if (!isFinished(saved)) console.note('The record ends here, before the end of the game.');
}
