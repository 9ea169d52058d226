/** A wrong call or a bad file: the user can mend it, and the message says how. */
export class InputError extends Error {}

/** Tells the user of something that stops nothing. */
export type Warn = (warning: string) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Says where an InputError happened: "deck.toml, line 3: …". */
export function locate(place: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
}
