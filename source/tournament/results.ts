import { type Seat, shareOf } from '../engine/game.ts';
import type { ForfeitNote, GameReport } from './play.ts';
import type { Pair } from './schedule.ts';
import { type Rate, Score } from './score.ts';

/** An entry that has got through no game is dropped after so many forfeits. Late ones cost far more time. */
const MOST_FORFEITS = { late: 3, any: 20 } as const;

export interface PlayedGame extends GameReport {
  readonly pair: Pair;
  readonly deal: number;
}

/** How an entry has done against one other. */
export interface Meeting {
  readonly games: number;
  readonly wins: number;
  /** A game to replay: the first that it won, or failing that the first that it played. */
  readonly sample?: PlayedGame;
}

export interface LeaderboardRow extends Rate {
  readonly entry: number;
  readonly name: string;
  readonly forfeits: number;
  /** Whether it has made a legal move. Until then it has won nothing, though others may have forfeited to it. */
  readonly moved: boolean;
  readonly firstForfeit?: ForfeitNote;
  /** Why it was dropped. */
  readonly dropped?: string;
  /** The best and the worst place that the intervals allow. */
  readonly places: readonly [number, number];
  /** By the other entry's number. */
  readonly meetings: readonly Meeting[];
}

interface EntryStats {
  readonly name: string;
  readonly score: Score;
  readonly meetings: Meeting[];
  forfeits: number;
  late: number;
  moved: boolean;
  proven: boolean;
  firstForfeit?: ForfeitNote;
  dropped?: string;
}

/** The lowest is the best to show. No two games of a pair are level, so the order of arrival does not matter. */
function rankAsSample({ pair, deal, winners, forfeit }: PlayedGame, entry: number): number {
  const seat = pair.indexOf(entry);
  const kind = (winners.includes(seat) ? 0 : 2) + (forfeit ? 1 : 0);
  return kind * 2 ** 32 + 2 * deal + seat;
}

function withPlaces(all: readonly Omit<LeaderboardRow, 'places'>[]): LeaderboardRow[] {
  return all.map((each) => {
    const above = all.filter(({ low }) => low > each.high).length;
    const below = all.filter(({ high }) => high < each.low).length;
    return { ...each, places: [above + 1, all.length - below] };
  });
}

/** All that is kept of a tournament's games. Its size depends only on the number of entries. */
export class Results {
  readonly #entries: readonly EntryStats[];

  constructor(names: readonly string[]) {
    this.#entries = names.map((name) => ({
      name,
      score: new Score(),
      meetings: names.map(() => ({ games: 0, wins: 0 })),
      forfeits: 0,
      late: 0,
      moved: false,
      proven: false,
    }));
  }

  isDropped(entry: number): boolean {
    return this.#entries[entry].dropped !== undefined;
  }

  hasMoved(entry: number): boolean {
    return this.#entries[entry].moved;
  }

  /** Whether it has played a game to the end, after which it is never dropped. */
  isProven(entry: number): boolean {
    return this.#entries[entry].proven;
  }

  add(played: PlayedGame): void {
    played.pair.forEach((entry, seat) => {
      const stats = this.#entries[entry];
      const other = played.pair[1 - seat];
      const { sample } = stats.meetings[other];
      const better = !sample || rankAsSample(played, entry) < rankAsSample(sample, entry);
      this.#count(stats, other, played.deal, shareOf(played, seat), better ? played : sample);
      this.#noteConduct(stats, played, seat);
      if (!played.forfeit && stats.moved) stats.proven = true;
    });
  }

  /** A game that one of the pair or both forfeit by having been dropped. In a `trial`, the other may forfeit too. */
  addWalkover(pair: Pair, deal: number, trial?: GameReport): void {
    pair.forEach((entry, seat) => {
      const stats = this.#entries[entry];
      const share = stats.dropped || trial?.forfeit?.seat === seat ? 0 : 1;
      if (stats.dropped) stats.forfeits++;
      else if (trial) this.#noteConduct(stats, trial, seat);
      this.#count(stats, pair[1 - seat], deal, share);
    });
  }

  /** Best first. */
  standings(): LeaderboardRow[] {
    const all = this.#entries.map(
      ({ name, score, meetings, moved, forfeits, firstForfeit, dropped }, entry) => ({
        entry,
        name,
        ...score.rate(moved),
        moved,
        forfeits,
        firstForfeit,
        dropped,
        meetings: meetings.map((meeting) => (moved ? meeting : { ...meeting, wins: 0 })),
      }),
    );
    return withPlaces(all.sort((a, b) => b.win - a.win || a.forfeits - b.forfeits));
  }

  #count(stats: EntryStats, other: number, deal: number, share: number, newSample?: PlayedGame): void {
    const { games, wins, sample } = stats.meetings[other];
    stats.score.add(deal, share);
    stats.meetings[other] = { games: games + 1, wins: wins + share, sample: newSample ?? sample };
  }

  #noteConduct(stats: EntryStats, { moved, forfeit }: GameReport, seat: Seat): void {
    if (moved.includes(seat)) stats.moved = true;
    if (forfeit?.seat !== seat) return;
    stats.forfeits++;
    if (forfeit.late) stats.late++;
    stats.firstForfeit ??= forfeit;
    const hopeless = stats.late >= MOST_FORFEITS.late || stats.forfeits >= MOST_FORFEITS.any;
    if (hopeless && !stats.proven) stats.dropped = `it forfeited ${stats.forfeits} games and finished none`;
  }
}
