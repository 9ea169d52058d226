import { range } from '../engine/lists.ts';
import type { GameReport, Terms } from './play.ts';
import { type LeaderboardRow, type PlayedGame, Results } from './results.ts';
import { type Pair, type Stint, scheduleOf } from './schedule.ts';

export interface Draw {
  readonly terms: Terms;
  readonly names: readonly string[];
  /** For each pair. It is even. */
  readonly games: number;
}

/** Two entries, seated for one stint. */
export interface SeatedPair {
  play(deal: number): Promise<GameReport>;
  close(): Promise<void>;
}

export interface Runner {
  /** How many tables play at once. */
  readonly tables: number;
  seat(pair: Pair): SeatedPair;
  /** In milliseconds. */
  now(): number;
  onPlayed?(played: PlayedGame): void;
}

/** A tournament at one moment. */
export interface TournamentState extends Draw {
  readonly standings: readonly LeaderboardRow[];
  readonly done: number;
  readonly total: number;
  readonly secondsLeft?: number;
}

export class Tournament {
  readonly #draw: Draw;
  readonly #venue: Runner;
  readonly #results: Results;
  readonly #listeners: Set<() => void> = new Set();
  /** The stints that tables have taken and not finished, in the schedule's order. */
  readonly #taken: Stint[] = [];
  #progress?: TournamentState;
  #start: number = 0;
  #done: number = 0;
  #stopped: boolean = false;

  constructor(draw: Draw, venue: Runner) {
    this.#draw = draw;
    this.#venue = venue;
    this.#results = new Results(draw.names);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly get = (): TournamentState => {
    this.#progress ??= this.#measure();
    return this.#progress;
  };

  async run(): Promise<void> {
    const schedule = scheduleOf(this.#draw.names.length, this.#draw.games);
    const playOn = async (): Promise<void> => {
      for (const stint of schedule) {
        if (this.#stopped) return;
        await this.#play(stint);
      }
    };
    this.#start = this.#venue.now();
    await Promise.all(range(this.#venue.tables).map(playOn));
  }

  /** Games that are under way do not count. */
  stop(): void {
    this.#stopped = true;
    this.#changed();
  }

  async #play(stint: Stint): Promise<void> {
    const { pair, deals } = stint;
    this.#taken.push(stint);
    await this.#until(() => this.#stopped || this.#mayStart(stint));
    let table: SeatedPair | undefined;
    try {
      for (const deal of deals) {
        if (this.#stopped) return;
        const isWalkover = pair.some((entry) => this.#results.isDropped(entry));
        if (isWalkover && !this.#needsTrial(pair[0])) this.#walkOver(pair, deal);
        else {
          table ??= this.#venue.seat(pair);
          this.#count({ ...(await table.play(deal)), pair, deal }, isWalkover);
        }
      }
    } finally {
      this.#taken.splice(this.#taken.indexOf(stint), 1);
      this.#changed();
      await table?.close();
    }
  }

  /** An entry whose opponents were dropped before it was ever asked must still show that it can move. */
  #needsTrial(entry: number): boolean {
    return !this.#results.hasMoved(entry) && !this.#results.isDropped(entry);
  }

  /** Until it is proven or dropped, an entry plays its games in order. So the number of tables decides nothing. */
  #mayStart(stint: Stint): boolean {
    const earlier = this.#taken.slice(0, this.#taken.indexOf(stint));
    return stint.pair.every(
      (entry) =>
        this.#results.isProven(entry) ||
        this.#results.isDropped(entry) ||
        !earlier.some(({ pair }) => pair.includes(entry)),
    );
  }

  #until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (!holds()) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(look);
      look();
    });
  }

  #count(played: PlayedGame, isTrial: boolean): void {
    if (this.#stopped) return;
    if (isTrial) this.#results.addWalkover(played.pair, played.deal, played);
    else this.#results.add(played);
    this.#done++;
    this.#changed();
    this.#venue.onPlayed?.(played);
  }

  #walkOver(pair: Pair, deal: number): void {
    this.#results.addWalkover(pair, deal);
    this.#done++;
  }

  #changed(): void {
    this.#progress = undefined;
    for (const listener of [...this.#listeners]) listener();
  }

  #measure(): TournamentState {
    const { names, games } = this.#draw;
    const total = ((names.length * (names.length - 1)) / 2) * games;
    const seconds = (this.#venue.now() - this.#start) / 1000;
    const done = this.#done;
    const secondsLeft = done > 0 ? (seconds * (total - done)) / done : undefined;
    return { ...this.#draw, standings: this.#results.standings(), done, total, secondsLeft };
  }
}
