export type Status =
  'right' | 'format' | 'partial' | 'wrong' | 'crashed' | 'endless' | 'no-compile' | 'unchecked';

/** Whether the game has no mistake. */
export const isOk = (status: Status): boolean => ['right', 'format', 'partial'].includes(status);

export interface Finding {
  /** Where it first shows, from 1. */
  readonly line: number;
  readonly count: number;
  /** What is wrong on that line. */
  readonly message: string;
}

export interface Mistake extends Finding {
  readonly kind: string;
  /** How often, and probably why. */
  readonly remark?: string;
}

/** A case that never came up, so that a mistake in it could not show. */
export interface Unshown {
  readonly id: string;
  /** "a win with exactly 100" */
  readonly what: string;
}

export interface Marking {
  readonly status: Status;
  readonly rolls: number;
  /** The first game's players, in order of play. */
  readonly names: readonly string[];
  /** In the order of their lines. */
  readonly mistakes: readonly Mistake[];
  /** Where the wording is not the exercise's. */
  readonly wording: readonly Finding[];
  /** Several runs have shown all that they can when no id is in all of their lists. */
  readonly unshown: readonly Unshown[];
  /** For a game with no mistake: "33 rolls, and John wins." For an unchecked file, the reason. */
  readonly summary: string;
  /** Something suspect that the transcript is too short to prove. */
  readonly warning?: string;
}

/** Judges what a student's program printed. `isCut` says that the program printed more than this. */
export type Checker = (transcript: string, isCut?: boolean) => Marking;

export function unchecked(summary: string): Marking {
  return { status: 'unchecked', rolls: 0, names: [], mistakes: [], wording: [], unshown: [], summary };
}
