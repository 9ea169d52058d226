import { round } from '../../../engine/text.ts';
import type { Car } from '../../../games/race/car.ts';
import type { Course } from '../../../games/race/course.ts';
import { type Played, type RaceKinds, winnerOf } from '../../../games/race/rules.ts';
import { scoresOf } from '../../../games/race/score.ts';
import { type BoardProps, between, within } from '../board.ts';
import type { CarState, RoadCar } from '../road/car.ts';

/** The point in an animation at which the card has landed, and the one at which its effect is complete. */
export const LANDED: number = 0.3;
const SETTLED: number = 0.9;

/** One seat at a point in a turn's animation. */
export interface Driver {
  readonly seat: number;
  readonly name: string;
  readonly car: Car;
  readonly level?: string;
  readonly onTurn: boolean;
  readonly score?: number;
  /** Whether this turn's card has hit the car. */
  readonly struck: boolean;
}

export function playedIn(events: readonly RaceKinds['event'][]): Played[] {
  return events.filter((event) => event.type !== 'deal');
}

function carAt(before: Car, after: Car, effect: number): Car {
  if (effect === 0 || effect === 1) return effect ? after : before;
  const moving = (key: 'gas' | 'miles', decimals: number): number =>
    before[key] === after[key] ? after[key] : round(between(before[key], after[key], effect), decimals);
  return { ...after, gas: moving('gas', 1), miles: moving('miles', 0) };
}

function stateOf({ gas, gear, mpg }: Car, { newCar }: Course): CarState {
  if (gas === 0) return 'outOfGas';
  if (gear !== 'forward') return gear === 'park' ? 'parked' : 'reversing';
  return mpg < newCar.mpg ? 'flat' : 'rolling';
}

function cures({ before, after }: Played): boolean {
  const setsOff = after.gear === 'forward' && before.gear !== 'forward';
  return setsOff || after.gas > before.gas || after.mpg > before.mpg || after.tank > before.tank;
}

export function seatsAt(props: BoardProps<RaceKinds>): { driver: Driver; onRoad: RoadCar }[] {
  const { view, before, events, names, levels, progress } = props;
  const [played] = playedIn(events);
  const effect = within(progress, LANDED, SETTLED);
  const settled = progress < 1 ? before : view;
  const winner = winnerOf(settled);
  const scores = view.course.score ? scoresOf(settled, winner) : [];
  return view.cars.map((after, seat) => {
    const car = carAt(before.cars[seat], after, effect);
    const changed = played?.owner === seat && played.after !== played.before && effect > 0;
    const struck = changed && played.seat !== seat;
    const state = stateOf(car, view.course);
    const onRoad: RoadCar = {
      name: names[seat],
      seat,
      miles: car.miles,
      state,
      word: state === 'flat' ? 'SOFT TIRES' : undefined,
      driving: changed && played.card.drive ? effect : 0,
      hit: struck ? effect : 0,
      cure: changed && !struck && cures(played) ? effect : 0,
    };
    const onTurn = winner < 0 && settled.seat === seat;
    const driver = { seat, name: names[seat], car, level: levels[seat], onTurn, score: scores[seat], struck };
    return { driver, onRoad };
  });
}
