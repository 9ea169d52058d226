import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Claim, KeptSeat } from './claims.ts';
import { type Member, type Student, takesPart } from './member.ts';
import type { People } from './people.ts';
import type { Places } from './places.ts';
import type { Rounds } from './round.ts';
import type { SeatRight, Table } from './table.ts';

/** What somebody gets who comes back: by a code, or on another's word. */
export class Returns {
  readonly #people: People;
  readonly #places: Places;
  readonly #rounds: Rounds;

  constructor(people: People, places: Places, rounds: Rounds) {
    this.#people = people;
    this.#places = places;
    this.#rounds = rounds;
  }

  /** `tableCode` is there if the code is a seat's. */
  rejoin(member: Member, code: string, tableCode: string | undefined): void {
    const holder = this.#people.register.holderOf(code);
    if (!takesPart(member)) throw new InputError('a rejoin code is for its student.');
    if (!holder && tableCode) this.#toEarlierLessonsSeat(member, code, this.#places.tableFor(tableCode));
    else if (
      !holder ||
      this.#people.register.current(holder).isRemoved ||
      (holder.sameAs && !holder.isClaimed)
    )
      throw new InputError('nobody in this lesson has that rejoin code. Check it, or come in without one.');
    else if (holder.isClaimed) this.#dispute(member, holder);
    else {
      if (member.student && member.student !== holder) this.#places.toLobby(member);
      this.#people.identify(member, holder);
      this.#toOwnSeat(member, this.#places.find(tableCode));
    }
  }

  grant(asker: Member, { member, name, student, kept }: Claim): void {
    if (student?.isClaimed) this.#people.revoke(asker, student);
    else if (student) {
      this.#people.grant(member, student);
      this.#toOwnSeat(member, kept?.table);
    } else if (kept) this.#seat(member, name, kept, 'lent');
  }

  /** They have the code of a student whose name the teacher has given away, and so the teacher is asked again. */
  #dispute(member: Member, student: Student): void {
    if (member.student === this.#people.register.current(student))
      throw new InputError('that code has been replaced. Your new one is at the top of your screen.');
    member.earlierSelf = student;
    const { rollCall, register, joinQueue } = this.#people;
    if (!member.student && rollCall) {
      const { name, listedAs } = student;
      Object.assign(member, { name, wanted: name, listedAs, unlisted: listedAs ? undefined : name });
      joinQueue.arrive(member, false);
      return;
    }
    if (!member.student) this.#people.rename(member, register.allowed(student.name), member);
    this.#places.toLobby(member, `The teacher has given the name ${student.name} to somebody else.`);
  }

  #toEarlierLessonsSeat(member: Member, code: string, table: Table): void {
    const seat = table.seatWhere(({ rejoin }) => rejoin === code);
    if (seat === undefined)
      throw new InputError(
        `that rejoin code is not one of table ${table.code}'s. The teacher can give you your seat.`,
      );
    const name = this.#people.register.allowed(table.get().occupants[seat].player?.name ?? member.name);
    const { rollCall } = this.#people;
    if (rollCall && !member.student) {
      if (rollCall.holdOn(member)) rollCall.greet(member, name);
      if (rollCall.holdOn(member))
        throw new InputError(
          'that code is from an earlier lesson. Come in under your name, and then give it.',
        );
    } else if (!rollCall && member.student && !member.student.isNamedByTeacher)
      this.#people.rename(member, name, member);
    this.#seat(member, name, { table, seat }, 'own');
  }

  /** Somebody in the join queue comes in under the seat's name. */
  #seat(member: Member, name: string, { table, seat }: KeptSeat, right: SeatRight): void {
    if (!member.student) {
      member.wanted = name;
      this.#people.joinQueue.pass(member);
    }
    this.#places.seat(member, table, seat, right);
  }

  /** At the table that is asked for, or else in the round, or else at the newest. Without one, they are a latecomer. */
  #toOwnSeat(member: Member, asked: Table | undefined): void {
    const newestFirst = this.#places.get().tables.toReversed();
    const inRound = newestFirst.filter((table) => table.get().games);
    const others = inRound.length > 0 ? [] : newestFirst;
    const seatAt = (table: Table): Seat | undefined =>
      table.ownSeatOf(member) ?? table.seatWhere(({ lender }) => lender === member.student);
    const table = [asked, ...inRound, ...others].find((each) => each && seatAt(each) !== undefined);
    const seat = table && seatAt(table);
    if (table && seat !== undefined)
      this.#places.seat(member, table, seat, table.ownSeatOf(member) === seat ? 'own' : 'given');
    else this.#places.moveMany(() => this.#rounds.seatLatecomer(member));
  }
}
