import type { DailyResult } from '../room/daily.ts';

/** It gives away no card, and fits 80 columns. */
export function shareLine({ date, par, first, streak = 0 }: DailyResult): string {
  const over = first.points - par;
  const facts = [
    `${first.points} points`,
    over === 0 ? 'level with par' : `${Math.abs(over)} ${over > 0 ? 'above' : 'below'} par`,
    streak > 1 && `streak ${streak}`,
    first.marks.length > 0 && 'with help',
  ];
  return `Milepost daily ${date}: ${facts.filter(Boolean).join(', ')}`;
}

export function parLine({ par }: DailyResult): string {
  return `Par is ${par}: what the hard computer scores from your seat.`;
}

/** The last is the one to share. */
export function dailyLines(result: DailyResult): string[] {
  const again = result.points === result.first.points ? [] : ['Only your first try counts:'];
  return [parLine(result), ...again, shareLine(result)];
}
