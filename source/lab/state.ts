import { grouped } from '../engine/text.ts';
import { gameNamed } from '../games/index.ts';
import { percent, seatLabel, verdictOf } from './formats.ts';
import type { Report } from './report.ts';

/** All that the lab shows, as plain data. While exact values are hidden, it holds none. */
export interface LabState {
  readonly report: Report;
  /** In words. */
  readonly rules: string;
  /** How many games were asked for. */
  readonly games: number;
  readonly running: boolean;
}

export function labTitle({ report }: LabState): string {
  return `Odds of ${gameNamed(report.game).title}`;
}

/** For a plain client. It changes many times a second while `running`. */
export function labText(state: LabState): string[] {
  const { report, rules } = state;
  return [
    `${labTitle(state)}, ${rules}: ${grouped(report.games)} games`,
    ...report.seats.map(({ win }, side) => `${seatLabel(report, side)} ${percent(win)}`),
    verdictOf(report),
  ];
}
