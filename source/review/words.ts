import { applyLegal } from '../engine/game.ts';
import { range, sum } from '../engine/lists.ts';
import { type Match, nextAfter, offerOf, peopleOf, type Turn } from '../engine/match.ts';
import { sideNames } from '../engine/players.ts';
import { count, listed, round, sentence } from '../engine/text.ts';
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
    dealt && sideNames(names, dealt.length).map((name, side) => `${percent(dealt[side])} for ${name}`);
  return chances && `The deal left the chances at ${listed(chances, 'and')}.`;
}

/** The one sentence, for a side. `names` are by seat. */
export function summaryOf(
  { start, end, lost, turns }: Review,
  names: readonly string[],
  side: number,
): string {
  const rivals = lost.length - 1;
  const own = points(lost[side]);
  const given = points((sum(lost) - lost[side]) / rivals);
  // Luck takes up the rounding, so that the figures add up as they are shown.
  const luck = points(end[side]) - points(start[side]) + own - given;
  const parts = [
    `luck ${luck < 0 ? 'cost' : 'gave'} ${count(Math.abs(luck), 'point')}`,
    ...(turns.some(({ loss }) => loss !== undefined) ? [`own choices cost ${own || 'nothing'}`] : []),
    ...(given > 0 ? [`${rivals > 1 ? "rivals'" : "the rival's"} choices gave ${given}`] : []),
  ];
  const name = sideNames(names, lost.length)[side];
  return `${name}'s chance went from ${percent(start[side])} to ${percent(end[side])}: ${listed(parts, 'and')}.`;
}

/** Keeps the mistakes of one side, or of all. Where people are among them, a computer's are left out. */
export function withOwnMistakes(match: Match, review: Review, side?: number): Review {
  const seats = range(match.players.length).filter(
    (seat) => side === undefined || seat % review.lost.length === side,
  );
  const people = peopleOf(match).filter((seat) => seats.includes(seat));
  const kept = people.length > 0 ? people : seats;
  const turns = review.turns.map((turn) => (kept.includes(turn.seat) ? turn : { ...turn, mistake: false }));
  return { ...review, turns };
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

/** What a hint would have said for the best move of a turn, to follow "because". */
export function reasonFor(
  { game }: Match,
  { previous }: Turn,
  { seat, best }: ReviewedTurn,
  names: readonly string[],
): string | undefined {
  return previous && game.words.reason?.(game.rules.view(previous.state, seat), best, names);
}

/** A turn ends with the next player's draw. A whole deal is too long to tell. */
function drawIn(
  { game }: Match,
  { previous, steps, events }: Turn,
  names: readonly string[],
): string | undefined {
  const cards = events.flatMap((event) => game.speech?.cards?.drawn(event) ?? []).map((card) => `"${card}"`);
  if (!previous || cards.length === 0 || cards.length > MOST_DRAWS) return undefined;
  const next = game.rules.next(applyLegal(game.rules, previous.state, steps[0]).state);
  return next.kind === 'chance' ? `${names[next.seat]} drew ${listed(cards, 'and')}` : undefined;
}

/** A mistake's cost and its margin, in words: "4.1 points" and ", give or take 3.5". */
export function costOf({ loss = 0, margin = 0 }: ReviewedTurn): [cost: string, margin: string] {
  return [count(round(100 * loss, 1), 'point'), `, give or take ${round(100 * margin, 1)}`];
}

/** The move, its cost and the better one. The graph's chance knows every hand, so it would seem to disagree. */
export function describeMistake(match: Match, review: Review, turn: Turn, names: readonly string[]): string {
  const judged = review.turns[turn.number - 1];
  const reason = reasonFor(match, turn, judged, names);
  return [
    `${names[judged.seat]} chose to ${moveLabel(match, turn, turn.steps[0])}.`,
    `That mistake cost ${costOf(judged).join('')}.`,
    `A hint would have said: ${moveLabel(match, turn, judged.best)}${reason ? `, because ${reason}` : ''}.`,
  ].join(' ');
}

/** What happened in a turn, and what it did to one side's chance. */
export function describeSwing(
  match: Match,
  review: Review,
  turn: Turn,
  names: readonly string[],
  side: number,
): string {
  const { seat, chances } = review.turns[turn.number - 1];
  const lines = turn.events.flatMap((event) => match.game.words.log(event, names) ?? []);
  const told = lines.map(({ seat: who, what, effect }) =>
    who === null ? sentence(`${what}: ${effect}`) : `${names[who]}: ${what}; ${effect}.`,
  );
  // The chance before a turn already allows for the cards held, so a draw is the news, and it leads.
  const draw = drawIn(match, turn, names);
  const happened = draw
    ? [`${draw}, after ${names[seat]} chose to ${moveLabel(match, turn, turn.steps[0])}.`, ...told.slice(1)]
    : told;
  const [before, after] = [chancesBefore(review, turn.number), chances].map((each) => percent(each[side]));
  const change = before === after ? `stayed at ${after}` : `went from ${before} to ${after}`;
  return `${happened.join(' ')} ${sideNames(names, chances.length)[side]}'s chance ${change}.`;
}
