import { graphemes, printable } from '../engine/text.ts';
import { isTap } from '../presentation/buttons.ts';
import { KEYS } from '../presentation/keys.ts';

/** What Ink is given for Esc: unlike the bare byte, it needs no waiting to see what follows. */
export const ESCAPE: string = '\x1b[27u';

/** The keypad in application mode, whose sequences end in the letters from j to y. */
const KEYPAD: ReadonlyMap<string, string> = new Map([
  ...[...'*+,-./0123456789'].map((key, index) => [`\x1bO${'jklmnopqrstuvwxy'[index]}`, key] as const),
  ['\x1bOX', '='],
  ['\x1bOM', '\r'],
]);

/** Each key in the one form that Ink reads rightly, with the forms that terminals send. */
const FORMS: Readonly<Record<string, readonly string[]>> = {
  '\r': ['\r', '\n', '\r\n'],
  '\b': ['\b', '\x7f'],
  '\t': ['\t'],
  '\x15': ['\x15'],
  '\x17': ['\x17'],
  [ESCAPE]: ['\x1b'],
  '\x1b[A': ['\x1b[A', '\x1bOA'],
  '\x1b[B': ['\x1b[B', '\x1bOB'],
  '\x1b[C': ['\x1b[C', '\x1bOC'],
  '\x1b[D': ['\x1b[D', '\x1bOD'],
  '\x1b[H': ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~', '\x01'],
  '\x1b[F': ['\x1b[F', '\x1bOF', '\x1b[4~', '\x1b[8~', '\x05'],
  '\x1b[Z': ['\x1b[Z'],
  '\x1b[3~': ['\x1b[3~'],
  '\x1b[5~': ['\x1b[5~'],
  '\x1b[6~': ['\x1b[6~'],
};

const KNOWN: ReadonlyMap<string, string> = new Map([
  ...KEYPAD,
  ...Object.entries(FORMS).flatMap(([key, forms]) => forms.map((form) => [form, key] as const)),
  ...[KEYS.interrupt, KEYS.suspend, KEYS.redraw].map(({ keys }) => [keys[0], keys[0]] as const),
]);

/** An escape sequence of any kind, a control character, or a run of text. Esc joined to a letter is Alt. */
const TOKEN: RegExp =
  /\x1b\[M[^\x1b]{3}|\x1b\[\[.|\x1b\[[0-?]*[ -/]*[@-~]?|\x1bO[\d;]*[@-~]?|\x1b[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1b[^\x00-\x20]|\r\n|[\x00-\x1f\x7f]|[^\x00-\x1f\x7f]{1,256}/gu;

/** The keys in some input. Unknown sequences and control characters are dropped. */
export function splitKeys(input: string): string[] {
  return (input.match(TOKEN) ?? []).flatMap(
    (token) =>
      KNOWN.get(token) ?? (isTap(token) ? token : token[0] === '\x1b' ? [] : graphemes(printable(token))),
  );
}

/** Input with the keypad's keys as characters, and no other escape sequence. */
export function withoutSequences(input: string): string {
  return input.replace(TOKEN, (token) => KEYPAD.get(token) ?? (token[0] === '\x1b' ? '' : token));
}
