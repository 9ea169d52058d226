import { InputError } from './errors.ts';
import type { Game } from './game.ts';

interface Named {
  /** Its key among the game's options. In lower case with hyphens, it is its flag. */
  readonly name: string;
  /** For its row on the set-up screen. */
  readonly label: string;
  readonly about: string;
}

export interface SwitchOption extends Named {
  readonly kind: 'switch';
}

/** A whole number. */
export interface NumberOption extends Named {
  readonly kind: 'number';
  readonly low: number;
  readonly high: number;
}

export interface ChoiceOption extends Named {
  readonly kind: 'choice';
  readonly values: readonly string[];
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
  /** It rejects with an InputError that names the file. */
  read(text: string, file: string, options: Options): Promise<unknown>;
  write(options: Options): string;
  readonly weights?: Weights<Options>;
}

export type GameOption<Options = unknown> = SwitchOption | NumberOption | ChoiceOption | FileOption<Options>;

export function flagOf({ name }: Pick<Named, 'name'>): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function optionIn(options: unknown, { name }: Pick<Named, 'name'>): unknown {
  return (options as Record<string, unknown>)[name];
}

export function withOption(options: unknown, { name }: Pick<Named, 'name'>, value: unknown): unknown {
  return { ...(options as object), [name]: value };
}

export function fileOptionOf(game: Game): FileOption | undefined {
  return game.options.find((option) => option.kind === 'file');
}

/** The options that do not have their usual values. */
export function changedOptions(game: Game, options: unknown): GameOption[] {
  const written = (all: unknown, option: GameOption): string => JSON.stringify(optionIn(all, option));
  return game.options.filter((option) => written(options, option) !== written(game.usualOptions, option));
}

/** For a header: "extra cards", "own deck", "goal 50". */
export function describeOption(option: GameOption, options: unknown): string {
  const label = option.label.toLowerCase();
  return option.kind === 'switch' || option.kind === 'file' ? label : `${label} ${optionIn(options, option)}`;
}

function accepts(option: GameOption, value: unknown): boolean {
  if (option.kind === 'number')
    return Number.isInteger(value) && Number(value) >= option.low && Number(value) <= option.high;
  if (option.kind === 'choice') return option.values.includes(value as string);
  return option.kind === 'file' || typeof value === 'boolean';
}

/** The options that a record holds. One that it lacks has its usual value, so older records open. */
export async function readOptions(game: Game, raw: unknown): Promise<unknown> {
  if (game.readOptions) return game.readOptions(raw);
  return game.options.reduce((options, option) => {
    const value = optionIn(Object(raw), option) ?? optionIn(options, option);
    if (!accepts(option, value)) throw new InputError(`its option "${option.name}" is wrong`);
    return withOption(options, option, value);
  }, game.usualOptions);
}
