import { InputError, type Warn } from './errors.ts';
import type { Game } from './game.ts';
import { checkOf } from './record.ts';
import { count, grouped, quote } from './text.ts';

interface Named {
  /** Its key among the game's options. In lower case with hyphens, it is its flag. */
  readonly name: string;
  /** For its row on the set-up screen. */
  readonly label: string;
  readonly about: string;
  /** If it is given, the game's options leave this one out while it has this value, and so do records. */
  readonly usual?: unknown;
  /** The version of a record that holds it, if an earlier Milepost would overlook it and play another game. */
  readonly recordVersion?: number;
}

interface Limits {
  readonly low: number;
  readonly high: number;
}

interface SwitchOption extends Named {
  readonly kind: 'switch';
}

/** A whole number. */
export interface NumberOption extends Named, Limits {
  readonly kind: 'number';
  /** The few values that a set-up screen offers, in place of the whole range. */
  readonly offered?: readonly number[];
  /** A value in words that need no label: "3 hands". */
  write?(value: number): string;
}

/** A whole number for each seat, in order of play. Those left out are 0. */
export interface ListOption extends Named, Limits {
  readonly kind: 'list';
}

interface ChoiceOption extends Named {
  readonly kind: 'choice';
  readonly values: readonly string[];
  /** For the set-up screen, where a value's own name would say too little. */
  readonly labels?: Readonly<Record<string, string>>;
}

/** Weighted outcomes, which the lab can change. */
export interface Weights<Options> {
  readonly title: string;
  of(options: Options): readonly { readonly name: string; readonly weight: number }[];
  /** It throws an InputError for a weight that would spoil the game. */
  with(options: Options, name: string, weight: number): Options;
}

/** The content of a file. It also gives a command of the same name, which prints one to start from. */
export interface FileOption<Options = unknown> extends Named {
  readonly kind: 'file';
  readonly usualFile: string;
  /** It rejects with an InputError that names the file, and warns of what it may have misread. */
  read(text: string, file: string, options: Options, warn?: Warn): Promise<unknown>;
  write(options: Options): string;
  readonly weights?: Weights<Options>;
}

export type GameOption<Options = unknown> =
  SwitchOption | NumberOption | ListOption | ChoiceOption | FileOption<Options>;

type OptionKey = Pick<Named, 'name' | 'usual'>;

export function flagOf({ name }: Pick<Named, 'name'>): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function optionIn(options: unknown, { name }: Pick<Named, 'name'>): unknown {
  return (options as Record<string, unknown>)[name];
}

/** The value in force. */
export function valueIn(options: unknown, option: OptionKey): unknown {
  return optionIn(options, option) ?? option.usual;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The same rules come out as the same JSON, however they were chosen. */
export function withOption(options: unknown, { name, usual }: OptionKey, value: unknown): unknown {
  if (usual === undefined) return { ...(options as object), [name]: value };
  const shortest = Array.isArray(value) ? value.slice(0, value.findLastIndex(Boolean) + 1) : value;
  const entries = Object.entries(options as object).filter(([key]) => key !== name);
  if (!isSame(shortest, usual)) entries.push([name, shortest]);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function fileOptionOf(game: Game): FileOption | undefined {
  return game.options.find((option) => option.kind === 'file');
}

/** The options that do not have their usual values. */
export function changedOptions(game: Game, options: unknown): GameOption[] {
  return game.options.filter(
    (option) => !isSame(valueIn(options, option), valueIn(game.usualOptions, option)),
  );
}

/** Those of the changed options that a usual game does not hold at all. */
export function houseRulesIn(game: Game, options: unknown): GameOption[] {
  return changedOptions(game, options).filter(({ usual }) => usual !== undefined);
}

/** For a header: "extra cards", "own deck", "goal 50". */
export function describeOption(option: GameOption, options: unknown): string {
  if (option.kind === 'number' && option.write) return option.write(valueIn(options, option) as number);
  const label = option.label.toLowerCase();
  return option.kind === 'switch' || option.kind === 'file' ? label : `${label} ${valueIn(options, option)}`;
}

/** "--goal 50 --ending round", or nothing for the usual rules. A file with no name is told by its content. */
export function flagsOf(game: Game, options: unknown, fileName?: string): string {
  const written = (option: GameOption): string => {
    const value = valueIn(options, option);
    if (option.kind === 'switch') return flagOf(option);
    if (option.kind !== 'file') return `${flagOf(option)} ${value}`;
    return `${flagOf(option)} ${fileName ?? `own-${checkOf(Object(value), [])}`}`;
  };
  return changedOptions(game, options).map(written).join(' ');
}

function listsOf(game: Game): ListOption[] {
  return game.options.filter((option) => option.kind === 'list');
}

function listIn(options: unknown, option: ListOption): readonly number[] {
  return valueIn(options, option) as readonly number[];
}

/** The options without what they give to seats that a table does not have. */
export function fittedTo(game: Game, options: unknown, seats: number): unknown {
  return listsOf(game).reduce(
    (all, option) => withOption(all, option, listIn(all, option).slice(0, seats)),
    options,
  );
}

/** What is wrong, if a list has more numbers than there are seats. */
export function whyTooMany(game: Game, options: unknown, seats: number): string | undefined {
  const option = listsOf(game).find((each) => listIn(options, each).length > seats);
  if (!option) return undefined;
  return `there are ${count(listIn(options, option).length, option.label.toLowerCase())} for ${seats} players.`;
}

/** What is wrong, if the options do not go together or do not suit so many seats. */
export function faultIn(game: Game, options: unknown, seats: number): string | undefined {
  return whyTooMany(game, options, seats) ?? game.whyUnplayable?.(options, seats);
}

/** It throws that fault as an InputError. */
export function checkOptions(game: Game, options: unknown, seats: number): void {
  const fault = faultIn(game, options, seats);
  if (fault) throw new InputError(fault);
}

function isWithin(value: unknown, { low, high }: Limits): boolean {
  return Number.isInteger(value) && Number(value) >= low && Number(value) <= high;
}

/** Reads "1000" or "1,000". It throws an InputError that names `what`. */
export function readWhole(text: string, what: string, limits: Limits): number {
  const digits = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, '') : text.trim();
  if (/^\d+$/.test(digits) && isWithin(Number(digits), limits)) return Number(digits);
  throw new InputError(
    `${what} must be a whole number from ${limits.low} to ${grouped(limits.high)}, not ${quote(text)}.`,
  );
}

/** Reads "0,3,5" or "0 3 5". It throws an InputError that names `what`. */
export function readList(text: string, what: string, limits: Limits): number[] {
  return text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map((each) => readWhole(each, `each ${what}`, limits));
}

function accepts(option: GameOption, value: unknown): boolean {
  if (option.kind === 'number') return value === option.usual || isWithin(value, option);
  if (option.kind === 'list') return Array.isArray(value) && value.every((each) => isWithin(each, option));
  if (option.kind === 'choice') return option.values.includes(value as string);
  return option.kind === 'file' || typeof value === 'boolean';
}

/** The options that a record holds. One that it lacks has its usual value, so older records open. */
export async function readOptions(game: Game, raw: unknown): Promise<unknown> {
  if (game.readOptions) return game.readOptions(raw);
  return game.options.reduce((options, option) => {
    const value = optionIn(Object(raw), option) ?? valueIn(options, option);
    if (!accepts(option, value)) throw new InputError(`its option "${option.name}" is wrong`);
    return withOption(options, option, value);
  }, game.usualOptions);
}
