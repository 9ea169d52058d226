import { count, grouped, listed, round } from '../engine/text.ts';
import { percent } from '../lab/formats.ts';
import { type Alike, TEST_GAMES } from './alike.ts';
import type { LeaderboardRow } from './results.ts';
import type { TournamentState } from './tournament.ts';

const MOST_NAMED: number = 3;

export function isOver({ done, total }: TournamentState): boolean {
  return done === total;
}

/** "1", or "2-4" where the games cannot tell. */
export function placeText({ places: [best, worst] }: LeaderboardRow): string {
  return best === worst ? `${best}` : `${best}-${worst}`;
}

export function intervalText({ low, high }: LeaderboardRow): string {
  return `${percent(low)} to ${percent(high)}`;
}

export function gamesText(progress: TournamentState): string {
  const { done, total } = progress;
  return `${isOver(progress) ? '' : `${grouped(done)} of `}${grouped(total)} games`;
}

export function timeLeftText({ secondsLeft }: TournamentState): string | undefined {
  if (secondsLeft === undefined) return undefined;
  if (secondsLeft < 55) return `about ${5 * Math.ceil(secondsLeft / 5)} s left`;
  const minutes = Math.round(secondsLeft / 60);
  return `about ${minutes < 100 ? `${minutes} min` : `${round(minutes / 60, 1)} hours`} left`;
}

/** Those who may be first. */
export function leadersOf({ standings }: TournamentState): LeaderboardRow[] {
  return standings.filter(({ places }) => places[0] === 1);
}

export function verdictOf(progress: TournamentState, shown: (name: string) => string = String): string {
  const leaders = leadersOf(progress);
  if (leaders.every(({ dropped, moved }) => dropped || !moved)) return 'Nobody finished a game';
  if (leaders.length === 1) return `${shown(leaders[0].name)} wins`;
  const names = leaders.map(({ name }) => shown(name));
  return `Too close to call between ${names.length > MOST_NAMED ? `${names.length} entries` : listed(names, 'and')}`;
}

/** What first went wrong with an entry, if anything did. */
export function troubleOf({ name, forfeits, firstForfeit, dropped }: LeaderboardRow): string | undefined {
  if (!firstForfeit) return undefined;
  const what = dropped ? 'was dropped' : `forfeited ${count(forfeits, 'game')}`;
  return `${name} ${what}: ${firstForfeit.cause}`;
}

export function alikeOf({ alike }: TournamentState, entry: number): Alike | undefined {
  return alike?.find(({ entries }) => entries.includes(entry));
}

/** A fact, with no word on how it came about: two people may well think of the same rule. */
export function alikeText(names: readonly string[], isStarter: boolean): string {
  return `${listed(names, 'and')} made the same choices ${isStarter ? 'as the starter ' : ''}in all ${TEST_GAMES} test games.`;
}

export function meetingText(one: LeaderboardRow, other: LeaderboardRow): string {
  const [won, lost] = [one.meetings[other.entry].wins, other.meetings[one.entry].wins];
  if (one.meetings[other.entry].games === 0) return `${one.name} and ${other.name} have yet to meet`;
  if (won + lost === 0) return `${one.name} and ${other.name} won no game against each other`;
  const verb = won > lost ? 'beats' : won < lost ? 'loses to' : 'is level with';
  return `${one.name} ${verb} ${other.name}, ${won}-${lost}`;
}
