import { LONGEST_NAME } from '../engine/players.ts';
import { fold, graphemes } from '../engine/text.ts';

export const TEACHER: string = 'Teacher';
/** For somebody whose own name cannot be used. */
export const GUEST: string = 'Guest';
export const REMOVED: string = 'Somebody';

/** What is not seen, though `printable` lets it through because emoji and some scripts need it. */
const INVISIBLE: RegExp = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Each letter of "teacher", with its doubles in Cyrillic, Greek and small capitals. */
const LIKE_TEACHER: RegExp = /^[tтτᴛ][eеεᴇ][aаαᴀ][cсϲςσᴄ][hнһηʜ][eеεᴇ][rгʀ]$/;

/** Logins that a machine or a school gives to everybody, and words copied from an example. */
const GENERIC: RegExp =
  /^(root|students?|pupil|users?|admin|administrator|guest|pi|ubuntu|debian|kali|chronos|mobile|default|owner|lab|pc|test|(your)?name|nobody|u0a|)[\d/.]*$/;

/** Names with one key look the same on a screen, and so are one name. */
export function keyOf(name: string): string {
  return fold(name.replace(INVISIBLE, ''));
}

export function isTeachersName(name: string): boolean {
  return LIKE_TEACHER.test(keyOf(name).normalize('NFD').replace(/\P{L}/gu, ''));
}

/** Whether a name says nothing of who has it. */
export function isGenericName(name: string): boolean {
  return GENERIC.test(keyOf(name));
}

/** "sam 2", no longer than a name may be. */
export function numbered(name: string, number: number): string {
  if (number === 1) return name;
  const end = ` ${number}`;
  return (
    graphemes(name)
      .slice(0, LONGEST_NAME - end.length)
      .join('') + end
  );
}

export function newsOfReturn(name: string): string {
  return `${name} is back`;
}
