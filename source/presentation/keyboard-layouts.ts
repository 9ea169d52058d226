import { quote } from '../engine/text.ts';

/** What the digit row gives without Shift on French, Belgian, Czech and Slovak keyboards. */
const UNDER_DIGITS: ReadonlySet<string> = new Set('&é"\'(-è_çà§ěščřžýáíľť');

/** Why a letter of another alphabet does nothing: it may have been meant as any command. */
export function alphabetAdvice(typed: string): string | undefined {
  // Made here, since its tables would slow every start.
  const otherAlphabet = /^(?![\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}])[\p{L}\p{M}]/u;
  return otherAlphabet.test(typed)
    ? `${quote(typed)} does nothing here. Switch the keyboard to Latin letters.`
    : undefined;
}

/** For a key that may have been meant as a digit. */
export function digitAdvice(typed: string, arrowsWork: boolean = false): string | undefined {
  return UNDER_DIGITS.has(typed)
    ? `For a digit, hold Shift${arrowsWork ? ', or choose with the arrows' : ''}.`
    : undefined;
}
