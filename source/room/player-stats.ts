import { type Feat, LEVELS, type Level } from '../engine/game.ts';
import { sum } from '../engine/lists.ts';
import { type Match, nextAfter, peopleOf, traitsOf, turnsUpTo } from '../engine/match.ts';
import type { Saved } from '../engine/record.ts';

/** The kinds of help that mark a game in the player's record. */
export const MARKS = ['back', 'forced', 'hint', 'house'] as const;
export type Mark = (typeof MARKS)[number];

/** How a game against computers ended for the people in it. */
export interface Outcome {
  readonly game: string;
  /** The strongest of the opponents. */
  readonly level: Level;
  readonly won: boolean;
  /** Nobody had a choice to make, so the level means nothing. */
  readonly byChance?: boolean;
  /** How many shared the win, if they were several. */
  readonly sharedBy?: number;
  /** By the names of the game's feats. */
  readonly feats: Readonly<Record<string, number>>;
}

export type Progress = Pick<Outcome, 'game' | 'level' | 'feats'>;

/** A game that was left before its end. Its feats count all the same. */
export interface LeftGame extends Progress {
  readonly marks: readonly Mark[];
}

export interface RecordedGame extends Outcome {
  /** As an ISO date and time. */
  readonly ended: string;
  readonly marks: readonly Mark[];
}

/** The side that has all the people, if one has. Only such a game is anybody's own to win or lose. */
export function ownSideOf(match: Match): number | undefined {
  const sides = match.game.sides(match.players.length);
  const [side, ...others] = new Set(peopleOf(match).map((seat) => seat % sides));
  return others.length === 0 && sides > 1 ? side : undefined;
}

export function combined({ kept }: Pick<Feat, 'kept'>, figures: readonly number[]): number {
  return kept === 'total' ? sum(figures) : figures.reduce((best, each) => Math.max(best, each), 0);
}

/** What is known before the end. Undefined for a game that is not against computers, or has a program in it. */
export function progressIn({ match, history }: Saved): Progress | undefined {
  const { game, players } = match;
  const [side, sides] = [ownSideOf(match), game.sides(players.length)];
  if (side === undefined || players.some(({ program }) => program)) return undefined;
  const opponents = players.filter((_, seat) => seat % sides !== side);
  const level = LEVELS.findLast((each) => opponents.some(({ bot }) => bot === each));
  const events = turnsUpTo(history.last).flatMap((turn) => turn.events);
  const figureOf = (feat: Feat): number =>
    combined(
      feat,
      events.map((event) => feat.figureOf(event, side, sides)),
    );
  const feats = Object.fromEntries((game.feats ?? []).map((feat) => [feat.name, figureOf(feat)]));
  return level && { game: game.id, level, feats };
}

/** Undefined also for a game that is unfinished, or was called off. */
export function outcomeIn(saved: Saved): Outcome | undefined {
  const { match, history } = saved;
  const [side, end] = [ownSideOf(match), nextAfter(match, history.last)];
  if (side === undefined || end.kind !== 'result' || end.winners.length === 0) return undefined;
  const progress = progressIn(saved);
  if (!progress) return undefined;
  const won = end.winners.includes(side);
  const sharedBy = won && end.winners.length > 1 ? end.winners.length : undefined;
  return { ...progress, won, sharedBy, byChance: traitsOf(match).choices ? undefined : true };
}
