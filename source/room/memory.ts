import type { Game } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import type { SavedGame } from './files.ts';
import type { Plan } from './plan.ts';
import type { RecordedGame } from './player-stats.ts';

export interface Past {
  /** The finished games that can still be replayed, newest first. */
  readonly games: readonly SavedGame[];
  /** The player's record, oldest first. */
  readonly stats: readonly RecordedGame[];
}

/** What the menu knows of the person at this machine's own keyboard. */
export interface Memory {
  /** The last set-up of a game. A person whose name was left blank has an empty one. */
  planFor(game: Game): Plan;
  remember(plan: Plan): void;
  past(): Promise<Past>;
  replay(path: string): Promise<Session>;
}
