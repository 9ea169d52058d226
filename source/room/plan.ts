import type { Warn } from '../engine/errors.ts';
import type { Game, Setup } from '../engine/game.ts';
import type { ClassMarks } from '../engine/marks.ts';
import { setupOf } from '../engine/match.ts';
import type { Player } from '../engine/players.ts';
import { openSession, type Session } from '../engine/session.ts';
import type { Study } from '../lab/simulate.ts';
import type { TournamentState } from '../tournament/tournament.ts';
import type { Watchable } from './store.ts';

/** What is known of a game before all its players are. */
export interface Plan {
  readonly game: Game;
  readonly options: unknown;
  readonly seats: number;
  /** The first few players, or all of them. */
  readonly players: readonly Player[];
  readonly seed?: number;
  readonly autoplay?: boolean;
  readonly openHands?: boolean;
  /** Reads the script, whose meaning depends on the set-up. It throws an InputError. */
  readonly script?: (setup: Setup<unknown>, warn?: Warn) => readonly unknown[];
  /** About the files that the options came from. */
  readonly warnings?: readonly string[];
}

/** Makes up a seed: one that is easy to type again, or for hidden cards one that cannot be guessed. */
export type NewSeed = (secret: boolean) => number;

/** `warn` gets all that there is to say about the plan's files, as one line for the board. */
export function sessionOf(plan: Plan, newSeed: NewSeed, warn?: Warn): Session {
  const { game, options, players, autoplay = false, openHands } = plan;
  const table = { game, options, players, first: 0 };
  const seed = plan.seed ?? newSeed(game.traits(options).secrets);
  const warnings = [...(plan.warnings ?? [])];
  const script = plan.script?.(setupOf(table), (text) => warnings.push(text)) ?? [];
  if (warnings.length > 0) warn?.(warnings.join(' '));
  return { ...openSession({ ...table, seed, script }), autoplay, openHands };
}

/** Where a command or a key leads, on the full screen or in plain output. */
export type Route =
  | { readonly to: 'menu' | 'help' | 'settings' }
  /** `replayed` is the path of the game to select. */
  | { readonly to: 'past'; readonly replayed?: string }
  /** With all its players named, a plan goes straight to its game, unless it is only `remembered`. */
  | { readonly to: 'setup'; readonly plan: Plan; readonly remembered?: boolean }
  | { readonly to: 'newTable'; readonly plan: Plan }
  | { readonly to: 'review'; readonly session: Session }
  /** Leaving it leads to where it came `from`, or else to the menu. One that comes from a review is a copy. */
  | { readonly to: 'game'; readonly session: Session; readonly from?: Route }
  | { readonly to: 'tournament'; readonly tournament: Watchable<TournamentState> }
  | { readonly to: 'marks'; readonly marks: Watchable<ClassMarks> }
  | { readonly to: 'labSetup'; readonly study?: Study }
  | { readonly to: 'lab'; readonly study: Study; readonly skipsSetup?: boolean };
