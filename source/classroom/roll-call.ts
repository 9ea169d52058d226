import { InputError } from '../engine/errors.ts';
import { readPlayer } from '../engine/players.ts';
import type { ClassList } from './class-list.ts';
import type { Hold, Member, Student } from './member.ts';
import { GUEST, keyOf } from './names.ts';
import type { Register } from './register.ts';

export const ASK_LISTED: string = 'Type your full name, or your login.';
/** For somebody whose login, or what they put in a form, was nobody's. */
export const ASK_AGAIN: string =
  'Not found on the class list. Type your full name or login. The same name again asks the teacher.';
const UNLISTED: string = 'that name is not on the class list';
const AMBIGUOUS: string = 'that could be several students. Type your whole name, login or e-mail';

/** Who may have which name, in a class that has a list. No answer tells of any name but the one that was typed. */
export class RollCall {
  readonly #register: Register;

  readonly list: ClassList;

  constructor(list: ClassList, register: Register) {
    this.list = list;
    this.#register = register;
  }

  /** The name on the list that a text stands for. Of namesakes it is a student's `own`, or else the first that is free. */
  nameFor(typed: string, own?: Student): string | undefined {
    const names = this.list.find(typed);
    if (own?.listedAs && names.includes(own.listedAs)) return own.listedAs;
    if (!this.list.areAlike(names)) return undefined;
    return names.find((name) => !this.#register.isTaken(name)) ?? names.at(0);
  }

  /** Somebody has connected. Until they are found, they have a name that is fit for the projector. */
  greet(member: Member, typed: string): void {
    const listedAs = member.skipsLesson ? undefined : this.nameFor(typed);
    const name = listedAs ?? `${GUEST} ${member.id}`;
    Object.assign(member, { name, wanted: name, listedAs, unlisted: undefined, cameAs: typed });
  }

  /** Somebody at the door gives a name. It throws if they must try again. The same name twice is put to the teacher. */
  hear(member: Member, typed: string, isFromTeacher: boolean): void {
    if (this.nameFor(typed)) {
      this.greet(member, typed);
      return;
    }
    const isAmbiguous = this.list.find(typed).length > 0;
    // Somebody who could be several students must first be told so.
    const last = member.unlisted ?? (isAmbiguous ? undefined : member.cameAs);
    const isRepeated = last !== undefined && keyOf(last) === keyOf(typed);
    const { name, bot } = readPlayer(typed, 0);
    if (bot) throw new InputError('that name is kept for computers');
    this.#register.checkName(name, isFromTeacher);
    this.greet(member, '');
    member.unlisted = name;
    if (isRepeated || isFromTeacher) return;
    throw new InputError(
      isAmbiguous ? AMBIGUOUS : `${UNLISTED}. Check it, or enter it again to ask the teacher`,
    );
  }

  /** The name that a student may change to. It throws if there is none. */
  change(student: Student, typed: string): string {
    const name = this.nameFor(typed, student);
    if (!name) throw new InputError(this.list.find(typed).length > 0 ? AMBIGUOUS : UNLISTED);
    if (this.#register.isTaken(name, student))
      throw new InputError('somebody has already taken that name. Ask the teacher');
    return name;
  }

  /** Why only the teacher can let somebody in, if that is so. */
  holdOn({ listedAs, skipsLesson }: Member): Hold | undefined {
    if (skipsLesson) return undefined;
    if (listedAs === undefined) return 'unlisted';
    return this.#register.isTaken(listedAs) ? 'taken' : undefined;
  }
}
