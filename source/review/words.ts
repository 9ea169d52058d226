import { applyLegal } from '../engine/game.ts';
import { type Match, nextAfter, offerOf, type Turn } from '../engine/match.ts';
import { sideNames } from '../engine/players.ts';
import { count, listed, round } from '../engine/text.ts';
import type { Review, ReviewedTurn } from './review.ts';

const MOST_SWINGS: number = 5;
const MOST_DRAWS: number = 2;
const MOST_MISTAKES: number = 10;

const points = (chance: number): number => Math.round(Math.abs(chance) * 100);

/** Only what is certain is 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && points(chance) === 0) return 'under 1%';
  return chance < 1 && points(chance) === 100 ? 'over 99%' : `${points(chance)}%`;
}

export function chancesBefore({ start, dealt, turns }: Review, turn: number): readonly number[] {
  return turns[turn - 2]?.chances ?? dealt ?? start;
}

export function describeDeal({ dealt }: Review, names: readonly string[]): string | undefined {
  const chances =
    dealt && sideNames(names, dealt.length).map((name, side) => `${name} ${percent(dealt[side])}`);
  return chances && `The deal left the chances at ${listed(chances, 'and')}.`;
}

/** The one sentence, for a side. `names` are by seat. */
export function summaryOf({ luck, lost, turns }: Review, names: readonly string[], side: number): string {
  const name = sideNames(names, luck.length)[side];
  const isLucky = luck[side] >= 0;
  const byLuck = `Luck ${isLucky ? 'gave' : 'cost'} ${name} ${count(points(luck[side]), 'point')} of chance`;
  if (turns.every(({ loss }) => loss === undefined)) return `${byLuck}.`;
  return `${byLuck}, and choices cost ${points(lost[side]) || 'nothing'}.`;
}

/** The turns that moved the chances most, and the worst mistakes, in the order of play. */
export function mainTurns(review: Review): ReviewedTurn[] {
  const swingOf = ({ turn, chances }: ReviewedTurn): number =>
    Math.max(...chancesBefore(review, turn).map((before, side) => Math.abs(chances[side] - before)));
  const top = (sizeOf: (turn: ReviewedTurn) => number, most: number): ReviewedTurn[] =>
    review.turns
      .filter((turn) => sizeOf(turn) > 0)
      .sort((a, b) => sizeOf(b) - sizeOf(a))
      .slice(0, most);
  const mistakes = top(({ mistake, loss = 0 }) => (mistake ? loss : 0), MOST_MISTAKES);
  return [...new Set([...top(swingOf, MOST_SWINGS), ...mistakes])].sort((a, b) => a.turn - b.turn);
}

/** A move as it was offered before a turn: "play Roll". */
export function moveLabel(match: Match, { previous }: Turn, move: unknown): string {
  const { write } = match.game.notation;
  const choice = previous && nextAfter(match, previous);
  if (!previous || choice?.kind !== 'choice') return write(move);
  return offerOf(match, previous, choice).options[choice.moves.map(write).indexOf(write(move))];
}

/** A turn ends with the next player's draw, which often explains its swing. A whole deal is too long to tell. */
function drawsIn({ game }: Match, { previous, steps }: Turn, names: readonly string[]): string {
  const [move, ...draws] = steps;
  if (!previous || draws.length === 0 || draws.length > MOST_DRAWS) return '';
  const next = game.rules.next(applyLegal(game.rules, previous.state, move).state);
  if (next.kind !== 'chance') return '';
  return ` Then ${names[next.seat]} drew ${listed(
    draws.map((card) => `"${game.notation.write(card)}"`),
    'and',
  )}.`;
}

/** A mistake's cost and its margin, in words: "4.1 points" and ", give or take 3.5". */
export function costOf({ loss = 0, margin = 0 }: ReviewedTurn): [cost: string, margin: string] {
  return [count(round(100 * loss, 1), 'point'), `, give or take ${round(100 * margin, 1)}`];
}

/** What happened in a turn after the opening, what it did to its side's chance, and what was better. */
export function describeTurn(match: Match, review: Review, turn: Turn, names: readonly string[]): string {
  const judged = review.turns[turn.number - 1];
  const { seat, chances, loss, best, mistake } = judged;
  const side = seat % chances.length;
  const lines = turn.events.flatMap((event) => match.game.words.log(event, names) ?? []);
  const told = lines.map(
    ({ seat: who, what, effect }) =>
      `${who === null || who === seat ? '' : `${names[who]}: `}${what} (${effect})`,
  );
  const [before, after] = [chancesBefore(review, turn.number), chances].map((each) => percent(each[side]));
  const change = before === after ? `stayed at ${after}` : `went from ${before} to ${after}`;
  const text = `${names[seat]}: ${told.join(', ')}.${drawsIn(match, turn, names)} ${names[seat]}'s chance ${change}.`;
  if (!mistake || loss === undefined) return text;
  const cost = costOf(judged).join('');
  return `${text} A mistake: from what ${names[seat]} could see, it was better to ${moveLabel(match, turn, best)}, by ${cost}.`;
}
