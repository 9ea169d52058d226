import { sum } from '../../engine/lists.ts';
import { interval } from '../statistics.ts';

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

  add(deal: number, share: number): void {
    this.#games[deal % GROUPS]++;
    this.#wins[deal % GROUPS] += share;
  }

  rate(): Rate {
    const [games, wins] = [sum(this.#games), sum(this.#wins)];
    const win = games && wins / games;
    const trials = Math.min(games, this.#independentGames(games, win));
    return { games, wins, win, ...interval(win * trials, trials) };
  }

  /**
   * A deal that suits an entry suits it against everybody, so its games are worth fewer independent ones.
   * The spread between deals says how many.
   */
  #independentGames(games: number, win: number): number {
    const groups = this.#games.filter(Boolean).length;
    if (groups < 2) return 2;
    const squares = sum(this.#wins.map((wins, group) => (wins - win * this.#games[group]) ** 2));
    const variance = ((squares / games ** 2) * groups) / (groups - 1);
    return variance === 0 ? games : (win * (1 - win)) / variance;
  }
}
