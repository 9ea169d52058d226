import type { Change, LogLine, Offer, Words } from '../../engine/game.ts';
import { type HeldCard, handLines } from '../../engine/speech.ts';
import { count, listed, round } from '../../engine/text.ts';
import { narrateSheet } from '../sheet.ts';
import { type Car, whyNothing } from './car.ts';
import type { Card, Course } from './course.ts';
import { displayDistanceGraph } from './graph.ts';
import { publicCar } from './notation.ts';
import { reasonFor } from './reasons.ts';
import { type Move, type Played, type RaceKinds, type RaceView, whyNot, winnerOf } from './rules.ts';
import { scoresOf, sheetOf } from './score.ts';

export function headline({ type, seat, card }: Played, names: readonly string[]): string {
  return `${names[seat]} ${type}s "${card.name}"`;
}

function tellDrive({ card, before, after }: Played, name: string): string {
  const burnt = before.gas - after.gas;
  const driven = round(burnt * before.mpg);
  const moved = round(Math.abs(after.miles - before.miles));
  if (after.miles === 0 && moved < driven)
    return `${name} reverses ${count(moved, 'mile')}, is held at the start line and burns ${count(burnt, 'gallon')}.`;
  const way = after.gear === 'forward' ? 'forward' : 'in reverse';
  const ending = driven < round(card.drive ?? 0) ? 'runs out of gas' : `burns ${count(burnt, 'gallon')}`;
  return `${name} drives ${count(driven, 'mile')} ${way} and ${ending}.`;
}

/** What became of the car, as it follows "the car". */
export function changesOf({ before, after }: Played): string {
  const gas = after.gas - before.gas;
  const miles = after.miles - before.miles;
  const level = after.gas === 0 ? 'empty' : after.gas === after.tank ? 'full' : `at ${round(after.gas)}`;
  const changes = [
    after.gear !== before.gear && `is now in ${after.gear}`,
    miles !== 0 && `moves ${count(Math.abs(miles), 'mile')} ${miles > 0 ? 'ahead' : 'back'}`,
    after.mpg !== before.mpg && `now gets ${round(after.mpg)} mpg`,
    after.tank !== before.tank && `now has room for ${count(after.tank, 'gallon')}`,
    gas !== 0 && `${gas > 0 ? 'gains' : 'loses'} ${count(Math.abs(gas), 'gallon')}: the tank is ${level}`,
  ];
  const made = changes.filter((change) => change !== false);
  return listed(made, 'and');
}

/** What the card did, or why it did nothing. */
export function tell(played: Played, names: readonly string[]): string {
  const { type, card, owner, before, after } = played;
  if (type === 'discard') return 'The card is thrown away.';
  if (after === before) return `Nothing happens: ${whyNothing(before, card, `${names[owner]}'s`)}.`;
  return card.drive && !card.set && !card.add
    ? tellDrive(played, names[owner])
    : `${names[owner]}'s car ${changesOf(played)}.`;
}

/** A full bar with no win, and an empty bar that stays empty, look like bugs unless something says why. */
export function remark({ miles }: Car, { goal }: Course, name: string): string | undefined {
  if (miles === goal) return `${name} is exactly on the line: it takes more than ${goal} miles to win.`;
  return miles < 0 ? `${name} is ${count(-miles, 'mile')} behind the start line.` : undefined;
}

export function warning(view: RaceView, card: Card): string | undefined {
  const backwards =
    card.drive &&
    card.target === 'self' &&
    (card.set?.gear ?? view.cars[view.viewer ?? view.seat].gear) === 'reverse';
  return backwards ? 'you are in reverse, so this drives backwards' : undefined;
}

function dashboard({ gas, miles, gear, mpg, tank }: Car, { newCar }: Course, owner: string): string {
  const tuning =
    mpg === newCar.mpg && tank === newCar.tank ? '' : `, ${round(mpg)} mpg, tank ${round(tank)} gal`;
  return `${owner}: gas ${round(gas)} gal, distance ${round(miles)} miles, gear ${gear}${tuning}`;
}

function tellScore(view: RaceView, names: readonly string[]): string[] {
  if (!view.course.score) return [];
  const winner = winnerOf(view);
  if (winner >= 0) return narrateSheet(sheetOf(view, winner), names);
  const scores = scoresOf(view, winner).map((score, seat) => `${names[seat]} ${score}`);
  return [`Score: ${scores.join(', ')}`];
}

function narrate(events: readonly RaceKinds['event'][], view: RaceView, names: readonly string[]): string[] {
  const { cars, course } = view;
  return events.flatMap((event) => {
    if (event.type === 'deal') return [];
    const note = event.after.miles !== event.before.miles && remark(event.after, course, names[event.owner]);
    return [
      `Turn ${event.turn}: ${headline(event, names)}`,
      note ? `${tell(event, names)} ${note}` : tell(event, names),
      ...cars.map((car, seat) => dashboard(car, course, names[seat])),
      ...cars.flatMap((car, seat) => [names[seat], ...displayDistanceGraph(car, course.goal)]),
      ...tellScore(view, names),
      '',
    ];
  });
}

function log(event: RaceKinds['event'], names: readonly string[]): LogLine | undefined {
  if (event.type === 'deal') return undefined;
  const { type, seat, owner, card, before, after } = event;
  const line = (effect: string): LogLine => ({
    seat,
    what: card.name,
    effect,
    quiet: type === 'discard' || after === before,
  });
  if (type === 'discard') return line('discarded');
  if (after === before) return line(whyNothing(before, card, owner === seat ? 'the' : `${names[owner]}'s`));
  const change = (key: 'miles' | 'gas' | 'mpg' | 'tank', unit: string): string | false =>
    before[key] !== after[key] && `${round(before[key])} → ${round(after[key])} ${unit}`;
  const changes = [
    before.gear !== after.gear && `${before.gear} → ${after.gear}`,
    change('miles', 'miles') || change('gas', 'gal'),
    change('mpg', 'mpg'),
    change('tank', 'gal tank'),
  ];
  return line(`${owner === seat ? '' : `${names[owner]}: `}${changes.filter(Boolean).join(', ')}`);
}

function report({ events, state }: Change<RaceKinds>): object[] {
  const cars = state.cars.map(publicCar);
  return events.map((event) => {
    if (event.type === 'deal') return { type: 'draw', seat: event.seat, card: event.card?.name };
    return {
      type: 'turn',
      turn: event.turn,
      seat: event.seat,
      action: event.type === 'draw' ? undefined : event.type,
      card: event.card.name,
      cars,
      scores: state.course.score ? scoresOf(state, winnerOf(state)) : undefined,
    };
  });
}

export function held(view: RaceView): HeldCard[] {
  return view.hand.map((card) => ({ name: card.name, whyNot: whyNot(view, view.viewer ?? view.seat, card) }));
}

function offer(view: RaceView, moves: readonly Move[], names: readonly string[]): Offer {
  return {
    lines: handLines(names[view.seat], held(view)),
    options: moves.map(({ action, card }) => {
      const caution = action === 'play' && warning(view, card);
      return `${action} ${card.name}${caution ? ` (${caution})` : ''}`;
    }),
  };
}

export const words: Words<RaceKinds> = {
  log,
  narrate,
  report,
  offer,
  reason: reasonFor,
  prompt: (name) => `${name} draws`,
};
