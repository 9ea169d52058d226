import { InputError } from '../engine/errors.ts';
import { createStore, type Store, type Watchable } from '../room/store.ts';
import { checkTeacher, type Hold, type Member, type Place } from './member.ts';

const REASONS: Readonly<Record<Hold | 'locked', string>> = {
  locked: 'The teacher has locked the room, and can see that you are waiting.',
  unlisted: 'You are not on the class list, so the teacher is asked to let you in.',
  taken: 'Somebody has already come under that name, so the teacher must let you in.',
};

interface JoinQueueState {
  readonly locked: boolean;
  /** Connected, but not yet in the class. The longest there comes first. */
  readonly waiting: readonly Member[];
}

interface JoinQueueParts {
  readonly admit: (member: Member) => void;
  readonly holdOn: (member: Member) => Hold | undefined;
  readonly log: (event: string) => void;
}

export function awaitsApproval({ place }: Member): boolean {
  return place.get().waitsFor === 'teacher';
}

/** What somebody who awaits approval is told. */
export function whyWaiting({ place }: Member): string {
  return REASONS[place.get().hold ?? 'locked'];
}

/** The way into the class. People wait here to give a name, or for the teacher. */
export class JoinQueue implements Watchable<JoinQueueState> {
  readonly #parts: JoinQueueParts;
  readonly #state: Store<JoinQueueState> = createStore<JoinQueueState>({ locked: false, waiting: [] });

  readonly get: Watchable<JoinQueueState>['get'] = this.#state.get;
  readonly subscribe: Watchable<JoinQueueState>['subscribe'] = this.#state.subscribe;

  constructor(parts: JoinQueueParts) {
    this.#parts = parts;
  }

  /** Unlocking lets in everybody whom only the lock kept out. */
  lock(teacher: Member, locked: boolean): void {
    checkTeacher(teacher);
    this.#state.set({ ...this.get(), locked });
    this.#parts.log(`the room is ${locked ? 'locked' : 'open'}`);
    if (!locked) for (const member of this.get().waiting.filter(awaitsApproval)) this.arrive(member, false);
  }

  letIn(teacher: Member, member: Member): void {
    this.#checkAwaitsApproval(teacher, member);
    this.pass(member);
  }

  turnAway(teacher: Member, member: Member): void {
    this.#checkAwaitsApproval(teacher, member);
    this.drop(member);
    member.dismiss(`The ${this.get().locked ? 'room is locked, and the ' : ''}teacher has not let you in.`);
  }

  /** For the classroom, after a restart. */
  resume(locked: boolean): void {
    this.#state.set({ ...this.get(), locked });
  }

  /** For the classroom: somebody has come, or has now given their name. */
  arrive(member: Member, needsName: boolean): void {
    const hold = this.#parts.holdOn(member);
    if (needsName) this.#keep(member, { waitsFor: 'name' });
    else if (hold || this.get().locked) this.#keep(member, { waitsFor: 'teacher', hold });
    else this.pass(member);
  }

  /** For the classroom: somebody needs no leave, since they have a rejoin code or are the teacher. */
  pass(member: Member): void {
    this.drop(member);
    this.#parts.admit(member);
  }

  /** For the classroom: somebody no longer waits. */
  drop(member: Member): void {
    const { locked, waiting } = this.get();
    if (waiting.includes(member))
      this.#state.set({ locked, waiting: waiting.filter((each) => each !== member) });
  }

  #keep(member: Member, place: Place): void {
    member.place.set({ ...place, claim: member.place.get().claim });
    this.#state.set({ ...this.get(), waiting: [...new Set(this.get().waiting).add(member)] });
  }

  #checkAwaitsApproval(teacher: Member, member: Member): void {
    checkTeacher(teacher);
    if (!this.get().waiting.includes(member) || !awaitsApproval(member))
      throw new InputError('that person is not at the door.');
  }
}
