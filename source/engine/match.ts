import { pick, randomList } from './chance.ts';
import {
  applyLegal,
  type Chance,
  type Change,
  type Choice,
  type Game,
  isRefusal,
  type Kinds,
  type Next,
  type Offer,
  type Refusal,
  type Seat,
  type Setup,
  type Traits,
  type Viewer,
} from './game.ts';
import { type Player, sideNames } from './players.ts';

interface Ahead {
  readonly turn: Turn;
  readonly rest?: Ahead;
}

/** A list of turns and a cursor. It is linked outwards from the cursor, so no move costs more in a long game. */
export interface History {
  readonly now: Turn;
  readonly ahead?: Ahead;
  readonly last: Turn;
}

/** A history that ends at this turn. */
export function endingAt(turn: Turn): History {
  return { now: turn, last: turn };
}

export function back(history: History): History {
  const { now, ahead, last } = history;
  return now.previous ? { now: now.previous, ahead: { turn: now, rest: ahead }, last } : history;
}

export function forward(history: History): History {
  const { ahead, last } = history;
  return ahead ? { now: ahead.turn, ahead: ahead.rest, last } : history;
}

export function jump(history: History, number: number): History {
  let moved = history;
  while (moved.now.number > number && moved.now.previous) moved = back(moved);
  while (moved.now.number < number && moved.ahead) moved = forward(moved);
  return moved;
}

/** The turns that lead to this one, oldest first. `most` keeps only the latest. */
export function turnsUpTo(turn: Turn, most: number = Infinity): Turn[] {
  const turns: Turn[] = [];
  for (let each: Turn | undefined = turn; each && turns.length < most; each = each.previous) turns.push(each);
  return turns.reverse();
}

/** Everything that is settled before the first turn. */
export interface Match<K extends Kinds = Kinds> {
  readonly game: Game<K>;
  readonly options: K['options'];
  readonly players: readonly Player[];
  readonly first: Seat;
  readonly seed: number;
  readonly script: readonly K['step'][];
}

/** One step that waited for a key or a choice, and the dealing that followed it. Turn 0 is the opening. */
export interface Turn<K extends Kinds = Kinds> extends Change<K> {
  readonly number: number;
  readonly previous?: Turn<K>;
  readonly seat: Viewer;
  readonly steps: readonly K['step'][];
  readonly forced: boolean;
}

/** What is said of a game that was called off. */
export const NO_WINNER: string = 'The turn limit is reached: nobody wins';

/** What is said of a turn that was forced. */
export const FORCED: string = 'What if? This one was chosen, not left to chance.';

export function setupOf<K extends Kinds>(
  match: Pick<Match<K>, 'players' | 'first' | 'options'>,
): Setup<K['options']> {
  return { seats: match.players.length, first: match.first, options: match.options };
}

export function namesOf(match: Match): string[] {
  return match.players.map((player) => player.name);
}

export function sideNamesOf(match: Match): string[] {
  return sideNames(namesOf(match), match.game.sides(match.players.length));
}

/** The seats that people play. */
export function peopleOf(match: Match): Seat[] {
  return match.players.flatMap((player, seat) => (player.bot ? [] : [seat]));
}

export function traitsOf({ game, options }: Pick<Match, 'game' | 'options'>): Traits {
  return game.traits(options);
}

export function nextAfter<K extends Kinds>(match: Match<K>, turn: Turn<K>): Next<K['step']> {
  return match.game.rules.next(turn.state);
}

/** What the viewer may know of a turn's events. */
export function eventsOf({ game }: Match, turn: Turn, viewer: Viewer): unknown[] {
  return turn.events.map((event) => game.rules.reveal(event, viewer));
}

/** What the script, or else the seed, makes of a chance. */
export function outcomeOf<K extends Kinds>(match: Match<K>, { index, odds }: Chance<K['step']>): K['step'] {
  return match.script[index] ?? pick(odds, randomList(match.seed, 'table')(index));
}

/** Runs on to the next step that waits for somebody. */
function dealOn<K extends Kinds>(match: Match<K>, turn: Turn<K>): Turn<K> {
  const next = nextAfter(match, turn);
  if (next.kind !== 'chance' || next.pause !== 'none') return turn;
  const step = outcomeOf(match, next);
  const { state, events } = applyLegal(match.game.rules, turn.state, step);
  return dealOn(match, { ...turn, state, steps: [...turn.steps, step], events: [...turn.events, ...events] });
}

export function opening<K extends Kinds>(match: Match<K>): Turn<K> {
  const state = match.game.rules.start(setupOf(match));
  return dealOn(match, { number: 0, seat: null, steps: [], events: [], state, forced: false });
}

export function takeTurn<K extends Kinds>(
  match: Match<K>,
  previous: Turn<K>,
  step: K['step'],
  forced: boolean = false,
): Turn<K> | Refusal {
  const next = nextAfter(match, previous);
  if (next.kind === 'result') return { refusal: 'the game is over' };
  const change = match.game.rules.apply(previous.state, step);
  if (isRefusal(change)) return change;
  const number = previous.number + 1;
  return dealOn(match, { ...change, number, previous, seat: next.seat, steps: [step], forced });
}

/** The same players again, with a new seed and the next seat to start. */
export function rematch(match: Match, seed: number): Match {
  return { ...match, seed, script: [], first: (match.first + 1) % match.players.length };
}

/** The words for a choice. A game that has none of its own gets its notation. */
export function offerOf(match: Match, turn: Turn, { seat, moves }: Choice<unknown>): Offer {
  const { rules, words, notation } = match.game;
  const offer = words.offer?.(rules.view(turn.state, seat), moves, namesOf(match));
  return offer ?? { lines: [], options: moves.map(notation.write) };
}
