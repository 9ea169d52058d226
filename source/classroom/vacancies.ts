import { distance } from 'fastest-levenshtein';
import type { Seat } from '../engine/game.ts';
import type { Member } from './member.ts';
import { keyOf } from './names.ts';
import type { Table } from './table.ts';

interface Vacancy {
  readonly table: Table;
  readonly seat: Seat;
  /** Whose it was, unless it is free. */
  readonly name?: string;
}

/** The share of a name that may be mistyped. */
const TYPING_ERRORS: number = 1 / 3;

/** Lower is likelier: their name, one like it, a seat at the table that they watch, anybody else's, a free one. */
function rankOf(member: Member, { table, name }: Vacancy): number {
  const isWatched = member.place.get().table === table;
  if (name === undefined) return isWatched ? 3 : 5;
  const [theirs, wanted] = [keyOf(name), keyOf(member.wanted)];
  if (theirs === keyOf(member.name)) return 0;
  const isAlike =
    theirs.startsWith(wanted) ||
    wanted.startsWith(theirs) ||
    distance(theirs, wanted) <= TYPING_ERRORS * theirs.length;
  return isAlike ? 1 : isWatched ? 2 : 4;
}

/** The seats that could be given to somebody, the likeliest to be theirs first, and then the last to be left. */
export function vacanciesFor(member: Member, tables: readonly Table[]): Vacancy[] {
  const ranked = tables.flatMap((table) =>
    table.vacancies().map((seat) => {
      const { player, goneSince = 0 } = table.get().occupants[seat];
      const vacancy = { table, seat, name: player?.name };
      return { vacancy, goneSince, rank: rankOf(member, vacancy) };
    }),
  );
  return ranked.sort((a, b) => a.rank - b.rank || b.goneSince - a.goneSince).map(({ vacancy }) => vacancy);
}
