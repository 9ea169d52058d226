import { printable } from '../engine/text.ts';
import { PASTED } from '../presentation/keys.ts';

const ESC: string = '\x1b';
const PASTE_START: string = '\x1b[200~';
const PASTE_END: string = '\x1b[201~';
const LONGEST_PASTE: number = 1024;

/** In milliseconds: how long an Esc waits to see whether it begins a sequence. */
export const ESCAPE_WAIT: number = 100;
/** In milliseconds: a sequence or a paste is given up after a silence of the one, or a trickle of the other. */
const LONGEST_SILENCE: number = 1000;
const LONGEST_TRICKLE: number = 3000;
/** A read no longer than this may be somebody trying the keys. */
const LONGEST_KEY: number = 3;

/** The start of a sequence whose end may come in the next read. */
const UNFINISHED: RegExp =
  /\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[0-?]{0,256}[ -/]?|O[\d;]{0,8}|[\]P_^X][^\x07\x1b]{0,4096}\x1b?)?$/;
/** What may follow the Esc of a sequence. */
const INTRODUCER: RegExp = /^[[\]OP_^X]/;
/** An arrow, a paste or a terminal's reply, as nobody would type it. */
const NEVER_TYPED: RegExp = /^\x1b(?:\[[0-?A-D]|O[A-D]|\]\d|P[>!\d])/;

export interface Piece {
  /** Text and whole sequences; or, for a paste, PASTED and its first line. */
  readonly text: string;
  readonly pasted?: boolean;
}

function pasteOf(text: string): Piece {
  const [line] = text.replace(/^[\r\n]+/, '').split(/[\r\n]/, 1);
  return { text: PASTED + printable(line.replaceAll('\t', ' ')), pasted: true };
}

/** Puts together the escape sequences and the pastes that a terminal's reads have cut apart. */
export class InputJoiner {
  #unfinished: string = '';
  #givenUp: string = '';
  #paste?: string;
  #lastRead: number = 0;
  #trickleSince: number = 0;

  /** When to give up on what is held back, if anything is. */
  get deadline(): number | undefined {
    if (this.#holdsEscape) return this.#lastRead + ESCAPE_WAIT;
    if (!this.#unfinished && this.#paste === undefined) return undefined;
    return Math.min(this.#lastRead + LONGEST_SILENCE, this.#trickleSince + LONGEST_TRICKLE);
  }

  get #holdsEscape(): boolean {
    return this.#unfinished === ESC && this.#paste === undefined;
  }

  take(input: string, now: number): Piece[] {
    const isOver = now > (this.deadline ?? now) || (this.#holdsEscape && !INTRODUCER.test(input));
    const pieces = isOver ? this.giveUp() : [];
    if (this.deadline === undefined || input.length > LONGEST_KEY) this.#trickleSince = now;
    this.#lastRead = now;
    const isLateEnd = input.length > 1 && NEVER_TYPED.test(this.#givenUp + input);
    const text = (isLateEnd ? this.#givenUp : '') + this.#unfinished + input;
    const cut = text.search(UNFINISHED);
    this.#givenUp = '';
    this.#unfinished = cut < 0 ? '' : text.slice(cut);
    return pieces.concat(this.#piecesOf(cut < 0 ? text : text.slice(0, cut)));
  }

  /** An Esc was a key after all, and a paste ends here. Half a sequence is nothing. */
  giveUp(): Piece[] {
    const pieces = this.#holdsEscape ? [{ text: ESC }] : this.#endPaste();
    this.#givenUp = this.#unfinished;
    this.#unfinished = '';
    return pieces;
  }

  #piecesOf(text: string): Piece[] {
    return text.split(PASTE_END).flatMap((part, index, parts) => {
      const ends = index < parts.length - 1;
      const start = this.#paste === undefined ? part.indexOf(PASTE_START) : 0;
      // An end with no start closes a paste that was given up.
      if (start < 0) return ends || !part ? [] : [{ text: part }];
      const pasted = this.#paste === undefined ? part.slice(start + PASTE_START.length) : this.#paste + part;
      this.#paste = pasted.slice(0, LONGEST_PASTE);
      return [...(start > 0 ? [{ text: part.slice(0, start) }] : []), ...(ends ? this.#endPaste() : [])];
    });
  }

  #endPaste(): Piece[] {
    const paste = this.#paste;
    this.#paste = undefined;
    return paste === undefined ? [] : [pasteOf(paste)];
  }
}
