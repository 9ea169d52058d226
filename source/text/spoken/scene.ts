import type { Viewer } from '../../engine/game.ts';
import { type Match, namesOf, nextAfter, offerOf, type Turn } from '../../engine/match.ts';
import type { HeldCard, SpokenMove } from '../../engine/speech.ts';
import { distinct } from './names.ts';

/** What one listener may know at one turn. */
export interface Scene {
  readonly match: Match;
  readonly turn: Turn;
  readonly viewer: Viewer;
  readonly view: unknown;
  readonly names: readonly string[];
  /** Every card of the game. */
  readonly cards: readonly string[];
  readonly held: readonly HeldCard[];
  /** In the order of the choice. Empty unless it is the viewer's. */
  readonly moves: readonly SpokenMove[];
}

export function sceneAt(match: Match, turn: Turn, viewer: Viewer): Scene {
  const view = match.game.rules.view(turn.state, viewer);
  const cards = match.game.speech?.cards;
  const next = nextAfter(match, turn);
  const moves =
    next.kind !== 'choice' || next.seat !== viewer
      ? []
      : cards
        ? next.moves.map((move) => cards.move(move, view))
        : offerOf(match, turn, next).options.map((action) => ({ action }));
  const names = distinct(namesOf(match));
  return {
    match,
    turn,
    viewer,
    view,
    names,
    cards: cards?.all(view) ?? [],
    held: cards?.held(view) ?? [],
    moves,
  };
}
