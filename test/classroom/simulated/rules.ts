import { TAKEOVER_MS } from '../../../source/classroom/idle.ts';
import { KEPT_EMPTY } from '../../../source/classroom/places.ts';
import { nextOf } from '../../../source/engine/session.ts';

const MARKED_CARD = /z\d+x\d+z/g;
const REJOIN_CODE = /[A-Z]{4}-[A-Z]{6}/g;
/** In milliseconds: an animation and a score sheet, with some to spare. */
const LONGEST_REST = 12_000;

export class Broken extends Error {}

export function must(holds, what) {
  if (!holds) throw new Broken(what());
}

const isOver = (table) => table.get().room?.session.phase === 'over';
const hidesCards = ({ game, options }) => game.id === 'mille' || options.hand === true;

/** What must always hold in a class. It works out seats and rights for itself, and never asks the classroom. */
export class ClassRules {
  /** How often each check had something to check. */
  seen = { cards: 0, codes: 0, hands: 0, actions: 0, refusals: 0, closed: 0, expired: 0, finished: 0 };
  broken = [];
  /** The tables that the teacher is closing in this step. */
  closing = new Set();
  #classroom;
  #clock;
  #known = new WeakMap();
  #public = new Set();
  #tables = new Map();

  attach({ classroom, clock }) {
    this.#classroom = classroom;
    this.#clock = clock;
    this.#tables = new Map();
    this.#note();
    classroom.subscribe(() => this.#classroom === classroom && this.#note());
  }

  /** The cards, rejoin codes and hands that a member has had a right to. */
  knownTo(member) {
    if (!this.#known.has(member)) this.#known.set(member, new Set());
    return this.#known.get(member);
  }

  #seatOf(member, table) {
    const seat = table
      .get()
      .occupants.findIndex((occupant) => occupant.owner === member.id && !occupant.goneSince);
    return seat >= 0 && member.place.get().table === table ? seat : undefined;
  }

  /** Runs at every change, so that no moment escapes it. */
  #note() {
    const { tables, members, shown } = this.#classroom.get();
    for (const [table, { emptySince }] of this.#tables) {
      if (tables.includes(table)) continue;
      this.#tables.delete(table);
      if (!table.get().room || isOver(table)) this.seen.finished += Number(isOver(table));
      else if (this.closing.has(table)) this.seen.closed++;
      else if (this.#clock.now() - emptySince >= KEPT_EMPTY) this.seen.expired++;
      else this.broken.push(`the unfinished game at ${table.code} is gone`);
    }
    for (const table of tables) {
      const watch = this.#tables.get(table) ?? {};
      this.#tables.set(table, watch);
      const attended = table === shown?.table || members.some(({ place }) => place.get().table === table);
      watch.emptySince = attended ? undefined : (watch.emptySince ?? this.#clock.now());
      const { room } = table.get();
      if (room && watch.room !== room) {
        watch.room = room;
        room.subscribe(() => this.#noteCards(table));
      }
      if (attended) this.#noteCards(table);
    }
  }

  #noteCards(table) {
    const { room, occupants } = table.get();
    const turn = room?.session.history.now;
    for (const { type, card } of turn?.events ?? [])
      if (type !== 'deal' && card?.name) this.#public.add(card.name);
    for (const member of this.#classroom.get().members) {
      const seat = this.#seatOf(member, table);
      if (seat === undefined) continue;
      const hand = turn?.state.hands?.[seat] ?? [];
      const known = this.knownTo(member).add(occupants[seat].rejoin);
      for (const card of hand) known.add(card.name);
      if (table.plan.game.id === 'mille') known.add(hand.join());
    }
  }

  checkSecrets(member, text) {
    const known = this.knownTo(member);
    for (const [card] of text.matchAll(MARKED_CARD)) {
      this.seen.cards++;
      must(
        known.has(card) || this.#public.has(card),
        () => `${member.name} was shown the card ${card}:\n${text}`,
      );
    }
    for (const [code] of text.matchAll(REJOIN_CODE)) {
      this.seen.codes++;
      must(known.has(code), () => `${member.name} was shown the code ${code}:\n${text}`);
    }
    for (const [, cards] of text.matchAll(/ holds: ([^z\n]+)\n/g)) {
      this.seen.hands++;
      const hand = cards.replaceAll(' miles', '').replaceAll(', ', ',');
      must(known.has(hand), () => `${member.name} was shown the hand ${hand}:\n${text}`);
    }
  }

  #hasRight(member, table, { type }) {
    const { session } = table.get().room;
    const { shown } = this.#classroom.get();
    const next = nextOf(session);
    const computers = session.match.players[next.seat]?.bot !== undefined;
    const onTurn = next.kind !== 'result' && !computers && this.#seatOf(member, table) === next.seat;
    const teaches = member.role === 'teacher' && !hidesCards(table.plan);
    if (shown && shown.table !== table) return false;
    if (type === 'move') return onTurn;
    if (type === 'continue' || type === 'settle') return onTurn || (teaches && computers);
    return teaches && type !== 'seat';
  }

  /** Runs an action of a member's, which may change the game only by right. */
  watchAction(member, table, action, run) {
    const { room } = table.get();
    const [before, allowed] = [room.session, this.#hasRight(member, table, action)];
    const refusal = run();
    this.seen[allowed ? 'actions' : 'refusals']++;
    if (!allowed && room.session !== before)
      this.broken.push(`${member.name} did ${action.type} at ${table.code} without the right`);
    const dropped = before.history.last.number - room.session.history.last.number;
    if (dropped >= before.match.players.length && !action.sure)
      this.broken.push(`${member.name} dropped ${dropped} turns unasked`);
    return refusal;
  }

  /** Whether the game waits only for the clock, and if so for how long it may. */
  #longestWait(table, people) {
    const { room, occupants } = table.get();
    const { session } = room;
    const next = nextOf(session);
    const teacher = people.find(({ role }) => role === 'teacher');
    if (session.history.ahead && teacher) return Infinity;
    if (session.match.players[next.seat].bot) return LONGEST_REST;
    const seats = people.map((member) => this.#seatOf(member, table));
    const others = seats.some(
      (seat) => seat !== undefined && seat !== next.seat && !occupants[seat].player.bot,
    );
    const teacherPlays = teacher && this.#seatOf(teacher, table) !== undefined;
    return others && !teacherPlays ? TAKEOVER_MS + LONGEST_REST : Infinity;
  }

  checkTables(teacher) {
    must(this.broken.length === 0, () => this.broken.join('\n'));
    const { tables, members, shown } = this.#classroom.get();
    for (const { name, place } of members) {
      const { table } = place.get();
      must(!table || tables.includes(table), () => `${name} is at a table that is closed`);
    }
    for (const table of tables) {
      const { room, occupants } = table.get();
      const people = members.filter(({ place }) => place.get().table === table);
      const there = occupants.filter(({ owner, goneSince }) => owner && !goneSince).map(({ owner }) => owner);
      const ids = people.map(({ id }) => id);
      must(
        new Set(there).size === there.length && there.every((id) => ids.includes(id)),
        () => `a seat at ${table.code} is held twice, or from elsewhere`,
      );
      const watch = this.#tables.get(table);
      const runs = room && !isOver(table) && (shown ? shown.table === table : people.length > 0);
      const wait = runs ? this.#longestWait(table, people) : Infinity;
      const stand = [room?.session.history, room?.session.match, wait];
      if (stand.some((part, index) => part !== watch.stand?.[index]))
        Object.assign(watch, { stand, since: this.#clock.now() });
      must(
        this.#clock.now() - watch.since <= wait,
        () => `${table.code} has stood still for over ${wait} ms: ${JSON.stringify(occupants)}`,
      );
      if (!runs) continue;
      const next = nextOf(room.session);
      const player = people.find((member) => this.#seatOf(member, table) === next.seat);
      const right = next.kind === 'choice' ? 'move' : 'continue';
      must(
        occupants[next.seat].player.bot ||
          (player ? table.accessFor(player).may(right) : table.seatsToGive(teacher).includes(next.seat)),
        () => `nobody can take the turn at ${table.code}`,
      );
    }
  }
}
