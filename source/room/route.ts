import type { Session } from '../engine/session.ts';
import type { Study } from '../lab/simulate.ts';
import type { TournamentState } from '../tournament/tournament.ts';
import type { Plan } from './plan.ts';
import type { Watchable } from './store.ts';

/** Where a command or a key leads, on the full screen or in plain output. */
export type Route =
  | { readonly to: 'menu' | 'help' | 'settings' | 'past' }
  /** With all its players named, a plan goes straight to its game, unless it is only `remembered`. */
  | { readonly to: 'setup'; readonly plan: Plan; readonly remembered?: boolean }
  | { readonly to: 'newTable'; readonly plan: Plan }
  | { readonly to: 'game'; readonly session: Session }
  | { readonly to: 'tournament'; readonly tournament: Watchable<TournamentState> }
  | { readonly to: 'labSetup'; readonly study?: Study }
  | { readonly to: 'lab'; readonly study: Study; readonly skipsSetup?: boolean };
