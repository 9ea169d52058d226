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

/** What became of a program itself, if it did not simply end. */
export interface Breakdown {
  readonly status: Extract<Status, 'crashed' | 'endless' | 'no-compile'>;
  readonly message: string;
}

export interface RunMarking extends Marking {
  /** What chance gave. It is the same for runs that had the same seed. */
  readonly outcomes: string;
}

/** Judges one program's runs in turn. Chance is judged over all of them so far, and the rest in each alone. */
export type RunChecker = (output: string, breakdown?: Breakdown) => RunMarking;

export interface Input {
  readonly text: string;
  /** What to say of a program that needs this input, unless it is the exercise's own. */
  readonly remark?: string;
}

export interface Cost {
  /** A kind of mistake, or a status that is none. */
  readonly kind: string;
  /** For a teacher: "wrong points". */
  readonly title: string;
  /** Of the points for a right program. */
  readonly percent: number;
}

/** A game as it is set for homework. */
export interface Exercise {
  readonly check: Checker;
  /** What is typed into a program: first what the exercise says, then what programs ask for besides. */
  readonly inputs: readonly Input[];
  /** What a student is told of the first. */
  readonly aboutInput: string;
  /** So many runs all but surely show every case of `unshown`. */
  readonly mostRuns: number;
  readonly costs: readonly Cost[];
  newRunChecker(): RunChecker;
}

export function unchecked(summary: string): Marking {
  return { status: 'unchecked', rolls: 0, names: [], mistakes: [], wording: [], unshown: [], summary };
}
