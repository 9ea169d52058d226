import { range } from '../engine/lists.ts';
import type { Alike } from './alike.ts';
import type { GameReport, Terms } from './play.ts';
import { type LeaderboardRow, type PlayedGame, Results } from './results.ts';
import { type Pair, type Series, scheduleOf } from './schedule.ts';

/** Somebody whose submission gave no program to play. */
export interface LeftOut {
  readonly name: string;
  readonly cause: string;
  /** The compiler's first errors. */
  readonly errors: readonly string[];
}

export interface TournamentSetup {
  readonly terms: Terms;
  readonly names: readonly string[];
  /** For each pair. It is even. */
  readonly games: number;
  readonly leftOut?: readonly LeftOut[];
}

/** Two entries, seated for one series. */
export interface SeatedPair {
  play(deal: number): Promise<GameReport>;
  close(): Promise<void>;
}

export interface Runner {
  /** How many tables play at once. */
  readonly tables: number;
  seat(pair: Pair): SeatedPair;
  /** Finds the entries that choose alike, in test games that count for nothing. */
  compare?(onGame: () => void): Promise<readonly Alike[]>;
  /** In milliseconds. */
  now(): number;
  onPlayed?(played: PlayedGame): void;
}

/** A tournament at one moment. */
export interface TournamentState extends TournamentSetup {
  readonly standings: readonly LeaderboardRow[];
  readonly done: number;
  readonly total: number;
  readonly secondsLeft?: number;
  /** The test games so far, while the entries are being compared. */
  readonly tested?: number;
  readonly alike?: readonly Alike[];
}

export class Tournament {
  readonly #setup: TournamentSetup;
  readonly #runner: Runner;
  readonly #results: Results;
  readonly #listeners: Set<() => void> = new Set();
  /** The series that tables have taken and not finished, in the schedule's order. */
  readonly #taken: Series[] = [];
  #progress?: TournamentState;
  #tested?: number;
  #alike?: readonly Alike[];
  #start: number = 0;
  #done: number = 0;
  #stopped: boolean = false;

  constructor(setup: TournamentSetup, runner: Runner) {
    this.#setup = setup;
    this.#runner = runner;
    this.#results = new Results(setup.names);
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
    const schedule = scheduleOf(this.#setup.names.length, this.#setup.games);
    const playOn = async (): Promise<void> => {
      for (const series of schedule) {
        if (this.#stopped) return;
        await this.#play(series);
      }
    };
    if (this.#runner.compare) await this.#compare();
    this.#start = this.#runner.now();
    await Promise.all(range(this.#runner.tables).map(playOn));
  }

  /** Games that are under way do not count. */
  stop(): void {
    this.#stopped = true;
    this.#changed();
  }

  async #compare(): Promise<void> {
    this.#alike = await this.#runner.compare?.(() => {
      this.#tested = (this.#tested ?? 0) + 1;
      this.#changed();
    });
    this.#tested = undefined;
    this.#changed();
  }

  async #play(series: Series): Promise<void> {
    const { pair, deals } = series;
    this.#taken.push(series);
    await this.#waitFor(() => this.#stopped || this.#mayStart(series));
    let table: SeatedPair | undefined;
    try {
      for (const deal of deals) {
        if (this.#stopped) return;
        const isWalkover = pair.some((entry) => this.#results.isDropped(entry));
        if (isWalkover && !this.#needsTrial(pair[0])) {
          this.#results.addWalkover(pair, deal);
          this.#done++;
        } else {
          table ??= this.#runner.seat(pair);
          this.#count({ ...(await table.play(deal)), pair, deal }, isWalkover);
        }
      }
    } finally {
      this.#taken.splice(this.#taken.indexOf(series), 1);
      this.#changed();
      await table?.close();
    }
  }

  /** An entry whose opponents were dropped before it was ever asked must still show that it can move. */
  #needsTrial(entry: number): boolean {
    return !this.#results.hasMoved(entry) && !this.#results.isDropped(entry);
  }

  /** Until it is proven or dropped, an entry plays its games in order. So the number of tables decides nothing. */
  #mayStart(series: Series): boolean {
    const earlier = this.#taken.slice(0, this.#taken.indexOf(series));
    return series.pair.every(
      (entry) =>
        this.#results.isProven(entry) ||
        this.#results.isDropped(entry) ||
        !earlier.some(({ pair }) => pair.includes(entry)),
    );
  }

  #waitFor(holds: () => boolean): Promise<void> {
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
    this.#runner.onPlayed?.(played);
  }

  #changed(): void {
    this.#progress = undefined;
    for (const listener of [...this.#listeners]) listener();
  }

  #measure(): TournamentState {
    const { names, games } = this.#setup;
    const total = ((names.length * (names.length - 1)) / 2) * games;
    const seconds = (this.#runner.now() - this.#start) / 1000;
    const done = this.#done;
    const secondsLeft = done > 0 ? (seconds * (total - done)) / done : undefined;
    const standings = this.#results.standings();
    return { ...this.#setup, standings, done, total, secondsLeft, tested: this.#tested, alike: this.#alike };
  }
}
