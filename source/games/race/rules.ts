import { pick, type Random } from '../../engine/chance.ts';
import type { Change, Next, Refusal, Result, Rules, Seat, Setup, Viewer } from '../../engine/game.ts';
import { range, replaced } from '../../engine/lists.ts';
import { applyCard, type Car, figure, whyNothing } from './car.ts';
import { type Card, type Course, courseOf, type RaceOptions } from './course.ts';
import { type Earnings, earn, NO_EARNINGS, scoresOf } from './score.ts';

const MOST_TURNS: number = 100_000;
export const HAND_SIZE: number = 6;

export interface Race {
  readonly course: Course;
  /** Turns taken so far. */
  readonly turn: number;
  readonly seat: Seat;
  /** Cards drawn so far. */
  readonly drawn: number;
  readonly cars: readonly Car[];
  readonly hands: readonly (readonly Card[])[];
  readonly earnings: readonly Earnings[];
}

export interface RaceView extends Omit<Race, 'hands'> {
  readonly viewer: Viewer;
  readonly hand: readonly Card[];
  readonly handSizes: readonly number[];
}

export interface Move {
  readonly action: 'play' | 'discard';
  readonly card: Card;
}

export interface Played {
  /** `draw` is the classic turn, in which the card drawn is played at once. */
  readonly type: 'draw' | Move['action'];
  readonly turn: number;
  readonly seat: Seat;
  readonly card: Card;
  /** Whose car the card is for. */
  readonly owner: Seat;
  readonly before: Car;
  readonly after: Car;
}

interface Dealt {
  readonly type: 'deal';
  readonly seat: Seat;
  readonly card?: Card;
}

export interface RaceKinds {
  options: RaceOptions;
  state: Race;
  step: Card | Move;
  event: Played | Dealt;
  view: RaceView;
}

function start({ first, options }: Setup<RaceOptions>): Race {
  const course = courseOf(options);
  const cars = [course.newCar, course.newCar];
  const earnings = [NO_EARNINGS, NO_EARNINGS];
  return { course, turn: 0, seat: first, drawn: 0, cars, hands: [[], []], earnings };
}

export function ownerOf(card: Card, seat: Seat): Seat {
  return card.target === 'self' ? seat : 1 - seat;
}

/** The seat whose car is over the line, or -1. Exactly on the line is not over it. */
export function winnerOf({ cars, course }: Pick<Race, 'cars' | 'course'>): Seat {
  return cars[0].miles > course.goal ? 0 : cars[1].miles > course.goal ? 1 : -1;
}

function isOver(race: Race): boolean {
  return winnerOf(race) >= 0 || race.turn >= MOST_TURNS;
}

function mustChoose(race: Race): boolean {
  return race.course.hand && race.hands[race.seat].length > HAND_SIZE;
}

/** Why the seat cannot play a card from its hand, if it cannot. */
export function whyNot(
  { cars, course }: Pick<Race, 'cars' | 'course'>,
  seat: Seat,
  card: Card,
): string | undefined {
  const car = cars[ownerOf(card, seat)];
  if (applyCard(car, card, course) !== car) return undefined;
  return whyNothing(car, card, card.target === 'self' ? 'your' : 'their');
}

function movesOf(race: Race): Move[] {
  const hand = race.hands[race.seat];
  const cards = hand.filter((card, place) => hand.findIndex(({ id }) => id === card.id) === place);
  const plays = cards
    .filter((card) => !whyNot(race, race.seat, card))
    .map((card): Move => ({ action: 'play', card }));
  return plays.concat(cards.map((card): Move => ({ action: 'discard', card })));
}

function resultOf(race: Race): Result {
  const winner = winnerOf(race);
  const scores = race.course.score ? scoresOf(race, winner) : race.cars.map((car) => figure(car.miles));
  return { kind: 'result', winners: winner < 0 ? [] : [winner], scores, turns: race.turn };
}

function next(race: Race): Next<Card | Move> {
  const { course, seat } = race;
  if (isOver(race)) return resultOf(race);
  if (mustChoose(race)) return { kind: 'choice', seat, moves: movesOf(race) };
  return { kind: 'chance', seat, odds: course.odds, index: race.drawn, pause: course.hand ? 'none' : 'turn' };
}

function playCard(race: Race, type: Played['type'], card: Card, hands: Race['hands']): Change<RaceKinds> {
  const { course, seat, cars } = race;
  const turn = race.turn + 1;
  const owner = ownerOf(card, seat);
  const before = cars[owner];
  const after = type === 'discard' ? before : applyCard(before, card, course);
  const played = { type, turn, seat, card, owner, before, after };
  return {
    state: {
      course,
      turn,
      seat: 1 - seat,
      drawn: type === 'draw' ? race.drawn + 1 : race.drawn,
      cars: after === before ? cars : owner === 0 ? [after, cars[1]] : [cars[0], after],
      hands,
      earnings: course.score ? earn(race.earnings, played) : race.earnings,
    },
    events: [played],
  };
}

function deal(race: Race, card: Card): Change<RaceKinds> {
  // The deal goes round the seats; after it, only the player on turn draws.
  const seat = race.drawn < 2 * HAND_SIZE ? (race.seat + race.drawn) % 2 : race.seat;
  const hands = replaced(race.hands, seat, [...race.hands[seat], card]);
  return { state: { ...race, drawn: race.drawn + 1, hands }, events: [{ type: 'deal', seat, card }] };
}

function drawCard(race: Race, card: Card): Change<RaceKinds> | Refusal {
  if (mustChoose(race)) return { refusal: 'play or discard a card first' };
  if (race.course.cards[card.id]?.name !== card.name) return { refusal: 'that card is not in the deck' };
  return race.course.hand ? deal(race, card) : playCard(race, 'draw', card, race.hands);
}

function choose(race: Race, { action, card }: Move): Change<RaceKinds> | Refusal {
  if (!mustChoose(race)) return { refusal: 'draw a card first' };
  const hand = race.hands[race.seat];
  const place = hand.findIndex(({ id }) => id === card.id);
  if (place < 0) return { refusal: 'that card is not in your hand' };
  const refusal = action === 'play' && whyNot(race, race.seat, card);
  if (refusal) return { refusal };
  return playCard(race, action, hand[place], replaced(race.hands, race.seat, hand.toSpliced(place, 1)));
}

function apply(race: Race, step: Card | Move): Change<RaceKinds> | Refusal {
  if (isOver(race)) return { refusal: 'the race is over' };
  return 'action' in step ? choose(race, step) : drawCard(race, step);
}

function view({ course, turn, seat, drawn, cars, hands, earnings }: Race, viewer: Viewer): RaceView {
  const hand = viewer === null ? [] : hands[viewer];
  const handSizes = hands.map((each) => each.length);
  return { course, turn, seat, drawn, cars, earnings, viewer, hand, handSizes };
}

function imagine({ course, turn, seat, drawn, cars, earnings, ...own }: RaceView, random: Random): Race {
  const hands = own.handSizes.map((size, holder) =>
    holder === own.viewer ? own.hand : range(size).map(() => pick(course.odds, random())),
  );
  return { course, turn, seat, drawn, cars, hands, earnings };
}

export const rules: Rules<RaceKinds> = {
  start,
  next,
  apply,
  view,
  reveal: (event, viewer) =>
    event.type === 'deal' && event.seat !== viewer ? { type: 'deal', seat: event.seat } : event,
  imagine,
};
