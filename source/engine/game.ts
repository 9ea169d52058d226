import type { Odds, Random } from './chance.ts';
import type { Counts } from './counts.ts';
import type { Exercise } from './homework.ts';
import type { GameOption } from './options.ts';
import type { ScriptForm } from './script-form.ts';
import type { Speech } from './speech.ts';

/** Seats and sides count from 0. Outside games in pairs, a seat is its own side. */
export type Seat = number;

/** A seat, or `null` for somebody who only watches. */
export type Viewer = Seat | null;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The types that a game brings with it. A step is an outcome of chance or a player's move. */
export interface Kinds {
  options: unknown;
  state: unknown;
  step: unknown;
  event: unknown;
  view: unknown;
}

export interface Setup<Options> {
  readonly seats: number;
  readonly first: Seat;
  readonly options: Options;
}

export interface Chance<Step> {
  readonly kind: 'chance';
  readonly seat: Seat;
  readonly odds: Odds<Step>;
  /** Which of the seed's numbers, or of a script's lines, decides it. */
  readonly index: number;
  /** What stands before it: nothing, as in dealing; a `turn` that a key begins; or a score `sheet` to read. */
  readonly pause: 'none' | 'turn' | 'sheet';
}

export interface Choice<Step> {
  readonly kind: 'choice';
  readonly seat: Seat;
  readonly moves: readonly Step[];
}

export interface Result {
  readonly kind: 'result';
  /** Sides. Empty when the game was called off. */
  readonly winners: readonly number[];
  readonly scores: readonly number[];
  readonly turns: number;
}

export type Next<Step> = Chance<Step> | Choice<Step> | Result;

export interface Change<K extends Kinds> {
  readonly state: K['state'];
  readonly events: readonly K['event'][];
}

export interface Refusal {
  readonly refusal: string;
}

/** Pure functions over plain data. Screens, plain output, replay, the lab and computers all run these. */
export interface Rules<K extends Kinds> {
  start(setup: Setup<K['options']>): K['state'];
  next(state: K['state']): Next<K['step']>;
  apply(state: K['state'], step: K['step']): Change<K> | Refusal;
  /** What the viewer may know of a state. */
  view(state: K['state'], viewer: Viewer): K['view'];
  /** What the viewer may know of an event. */
  reveal(event: K['event'], viewer: Viewer): K['event'];
  /** A state that could lie behind a view, with the hidden cards guessed at random. */
  imagine(view: K['view'], random: Random): K['state'];
}

export interface Notation<K extends Kinds> {
  /** A step as a record holds it. Two steps are the same when they are written the same. */
  write(step: K['step']): string;
  /** Makes a reader for the lines of one script. It throws an InputError for a line that cannot happen. */
  outcomeReader(setup: Setup<K['options']>): (line: string) => K['step'];
  /** How to find outcomes in a table. Without it, each line of a script is one. */
  scriptForm?(setup: Setup<K['options']>): ScriptForm;
}

export interface LogLine {
  readonly seat: Viewer;
  readonly what: string;
  readonly effect: string;
  /** Nothing came of it, as of a discard. */
  readonly quiet?: boolean;
}

export interface Words<K extends Kinds> {
  log(event: K['event'], names: readonly string[]): LogLine | undefined;
  /** Plain output for what just happened. A game opens with no events. */
  narrate(events: readonly K['event'][], view: K['view'], names: readonly string[]): string[];
  /** JSON Lines for what just happened. */
  report(change: Change<K>): object[];
  /** What the key does at a chance with a pause: "Ann draws". */
  prompt(name: string): string;
  /** Plain output for somebody who comes in the middle, where the last turn and the score tell too little. */
  position?(view: K['view'], names: readonly string[]): string[];
  /** Plain output before a choice, and a label for each move. */
  offer?(view: K['view'], moves: readonly K['step'][], names: readonly string[]): Offer;
  /** For a hint: a fact that speaks for a move, to follow "because". Without it, the computer gives its own reason. */
  reason?(view: K['view'], move: K['step'], names: readonly string[]): string;
}

export interface Offer {
  readonly lines: readonly string[];
  readonly options: readonly string[];
}

export interface Advice<Step> {
  readonly move: Step;
  readonly reason: string;
}

/** A computer player. It knows only what its seat can see. */
export interface Strategy<K extends Kinds> {
  choose(view: K['view'], moves: readonly K['step'][], random: Random): Advice<K['step']>;
}

/** A move as a program is offered it. */
export interface PublicMove {
  readonly action: string;
  readonly card?: string;
  readonly target?: number;
}

/** What a program in a seat is told. Students' code depends on these fields: add to them, and change none. */
export interface PublicFormat<K extends Kinds> {
  options(options: K['options']): object;
  view(view: K['view']): object;
  move(move: K['step'], seat: Seat): PublicMove;
}

export interface Topic {
  readonly heading: string;
  /** Paragraphs, or rows of a term and its meaning. */
  readonly text: readonly (string | readonly [term: string, meaning: string])[];
}

/** For the help: a command line, and what it does. */
export type Example = readonly [line: string, does: string];

/** A switch that changes a game so much that the menu offers it apart. */
export interface Variant {
  readonly option: string;
  readonly title: string;
  readonly pitch: string;
}

/** What kind of game it is, under some options. */
export interface Traits {
  /** Whether a player knows something that others must not. */
  readonly secrets: boolean;
  /** Whether players choose moves. Otherwise chance decides all. */
  readonly choices: boolean;
  /** Whether a simulated game takes so long that the lab should play fewer. */
  readonly costly: boolean;
}

/** Chances that are worked out, and not simulated. */
export interface Exact {
  /** By side. */
  readonly wins: readonly number[];
  /** By the number of turns in the whole game. */
  readonly lengths: Counts;
}

/** A figure that the lab counts, beside wins and lengths. */
export interface Histogram<K extends Kinds> {
  /** Its field in JSON, its table in CSV, and the unit under its bars. */
  readonly name: string;
  readonly title: string;
  /** A whole number, or undefined for an event that does not count. */
  figureOf(event: K['event']): number | undefined;
  exact?(options: K['options']): Counts;
}

/** Each side's chance to win after an imagined game, and how many turns' work it was: at least one. */
export interface Prospect {
  readonly chances: readonly number[];
  readonly turns: number;
}

/** How to judge positions and choices by imagined games. */
export interface Outlook<K extends Kinds = Kinds> {
  /** Plays on from any state. The same numbers should bring the same luck, from any turn and after any move. */
  playOut(state: K['state'], random: Random): Prospect;
  /** A source of states behind a view that are likelier than those of `imagine`. */
  guesser?(view: K['view'], random: Random): () => K['state'];
}

export interface Analysis<K extends Kinds> {
  exact?(view: K['view']): Exact;
  /** Gives a review to a game that has choices, or no exact figures. */
  readonly outlook?: Outlook<K>;
  readonly histograms?: readonly Histogram<K>[];
}

/** The copies of one card, and where the viewer knows them to be. */
export interface CardCount {
  /** The step of chance that draws it. */
  readonly outcome: unknown;
  readonly name: string;
  readonly copies: number;
  /** Played or discarded. */
  readonly gone: number;
  readonly held: number;
}

export interface CardGroup {
  readonly title: string;
  readonly cards: readonly CardCount[];
}

/** The score so far. */
export interface Standing {
  /** By side. */
  readonly figures: readonly number[];
  readonly unit: string;
  /** The figure that ends the game, if one does. */
  readonly goal?: number;
}

/** A figure that a player's record keeps, beside wins and losses. */
export interface Feat<K extends Kinds = Kinds> {
  /** Its key in the stored record, which must never change. */
  readonly name: string;
  readonly label: string;
  readonly kept: 'best' | 'total';
  /** What an event is worth to one of so many sides. */
  figureOf(event: K['event'], side: number, sides: number): number;
}

/** Something for a class to vote on. */
export interface Question {
  readonly text: string;
  readonly answers: readonly string[];
}

export interface Game<K extends Kinds = Kinds> {
  readonly id: string;
  readonly title: string;
  readonly pitch: string;
  readonly examples: readonly Example[];
  readonly seatCounts: readonly number[];
  readonly usualSeats: number;
  readonly usualOptions: K['options'];
  /** Flags, set-up rows and the lab all follow from these. */
  readonly options: readonly GameOption<K['options']>[];
  readonly variant?: Variant;
  /** Makes it the game of the day, for two, with these options. */
  readonly dailyOptions?: K['options'];
  readonly rules: Rules<K>;
  readonly notation: Notation<K>;
  readonly words: Words<K>;
  /** Without it, a listener gets the plain words. */
  readonly speech?: Speech<K>;
  readonly strategies?: Readonly<Record<Level, Strategy<K>>>;
  /** Without it, a program gets the game's own options and view, and each move's notation as its `action`. */
  readonly publicFormat?: PublicFormat<K>;
  readonly analysis?: Analysis<K>;
  readonly feats?: readonly Feat<K>[];
  /** Ready for a teacher to ask. */
  readonly questions?: readonly Question[];
  /** Loads the judge of what a student's program printed, for a game that is set as an exercise. */
  readonly exercise?: () => Promise<Exercise>;
  /** Whether an event is worth a longer look before a computer moves on. */
  isHighlight?(event: K['event']): boolean;
  /** For lists of saved games. */
  standing?(view: K['view']): Standing;
  sides(seats: number): number;
  traits(options: K['options']): Traits;
  /** The rules in force, for the help screens. */
  guide(setup: Omit<Setup<K['options']>, 'first'>): readonly Topic[];
  /** For a game whose deck runs down, so that cards are worth counting. */
  cardsSeen?(view: K['view']): readonly CardGroup[];
  /** What is wrong with options that are each in range, but do not go together at so many seats. */
  whyUnplayable?(options: K['options'], seats: number): string | undefined;
  /** Checks a record's options, in a game that has a file among them. */
  readOptions?(raw: unknown): Promise<K['options']>;
}

/** A side's part of the win: each of k winners has 1/k. */
export function shareOf({ winners }: Pick<Result, 'winners'>, side: number): number {
  return winners.includes(side) ? 1 / winners.length : 0;
}

export function isRefusal(value: object): value is Refusal {
  return 'refusal' in value;
}

/** Applies a step that the rules themselves offered. */
export function applyLegal<K extends Kinds>(rules: Rules<K>, state: K['state'], step: K['step']): Change<K> {
  const change = rules.apply(state, step);
  if (isRefusal(change)) throw new Error(`the rules refused a step that they offered: ${change.refusal}`);
  return change;
}
