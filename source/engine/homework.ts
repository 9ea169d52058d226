export interface Mistake {
  readonly kind: string;
  /** Where it first shows, from 1. */
  readonly line: number;
  readonly count: number;
  /** What is wrong on that line. */
  readonly message: string;
  /** How often, and probably why. */
  readonly remark?: string;
}

export interface Marking {
  readonly rolls: number;
  /** In the order of their lines. */
  readonly mistakes: readonly Mistake[];
  /** For a right transcript: "33 rolls, and John wins." */
  readonly summary: string;
  /** Something suspect that the transcript is too short to prove. */
  readonly doubt?: string;
}

/** Judges what a student's program printed. It throws an InputError for a text that holds no game. */
export type Checker = (transcript: string) => Marking;
