import { isAtSheet, type Session } from '../engine/session.ts';

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

/** In milliseconds. */
export interface Pace {
  readonly animation: number;
  /** The time to read a turn before a computer or autoplay takes the next. */
  readonly rest: number;
  /** The same for a score sheet. */
  readonly sheet: number;
}

const PACES: Readonly<Record<Speed, Pace>> = {
  slow: { animation: 1500, rest: 1200, sheet: 15_000 },
  normal: { animation: 900, rest: 500, sheet: 10_000 },
  fast: { animation: 260, rest: 60, sheet: 2000 },
};

/** Nothing happens until somebody asks for it. */
export const BY_HAND: Pace = { animation: 0, rest: Infinity, sheet: Infinity };

/** A highlight stays for so many rests. */
const HIGHLIGHT_RESTS: number = 4;

/** How long the latest turn stays, once it has been shown. */
export function restAfter(session: Session, { rest, sheet }: Pace): number {
  if (isAtSheet(session)) return sheet;
  const { match, history } = session;
  return history.now.events.some((event) => match.game.isHighlight?.(event)) ? HIGHLIGHT_RESTS * rest : rest;
}

export function paceOf({ speed, animation }: { speed: Speed; animation: boolean }): Pace {
  const pace = PACES[speed];
  return animation ? pace : { ...pace, animation: 0, rest: pace.rest + pace.animation / 2 };
}
