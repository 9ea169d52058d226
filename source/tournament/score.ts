import { sum } from '../engine/lists.ts';
import { cautiousInterval } from '../lab/statistics.ts';

/** Deals are counted in so many groups, so that memory does not grow with their number. */
const GROUPS: number = 50;

export interface Rate {
  readonly games: number;
  /** Each of two winners has half. */
  readonly wins: number;
  readonly win: number;
  /** The 95% interval of `win`. */
  readonly low: number;
  readonly high: number;
}

/** One entry's games and wins. */
export class Score {
  readonly #games: number[] = Array(GROUPS).fill(0);
  readonly #wins: number[] = Array(GROUPS).fill(0);
  #deals: number = 0;

  add(deal: number, share: number): void {
    this.#deals = Math.max(this.#deals, deal + 1);
    this.#games[deal % GROUPS]++;
    this.#wins[deal % GROUPS] += share;
  }

  /** Unless the wins count, it is the rate of the same games, all lost. */
  rate(winsCount: boolean = true): Rate {
    const [games, wins] = [sum(this.#games), winsCount ? sum(this.#wins) : 0];
    const win = games && wins / games;
    const trials = Math.min(games, Math.max(this.#deals, this.#independentGames(games, win)));
    return { games, wins, win, ...cautiousInterval(win * trials, trials) };
  }

  /**
   * A deal that suits an entry suits it against everybody, so its games are worth fewer independent ones.
   * The spread between deals says how many. A few deals may be alike by chance, so it also counts one more that
   * is all won and one that is all lost. At the least, a deal is worth one game.
   */
  #independentGames(games: number, win: number): number {
    const groups = this.#games.filter(Boolean).length;
    if (groups < 2) return 0;
    const squares = sum(this.#wins.map((wins, group) => (wins - win * this.#games[group]) ** 2));
    const variance = ((squares / games ** 2) * groups) / (groups - 1);
    const unseen = (win ** 2 + (1 - win) ** 2) / this.#deals ** 2;
    return (win * (1 - win)) / (variance + unseen);
  }
}
