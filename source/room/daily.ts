import { InputError } from '../engine/errors.ts';
import type { Level } from '../engine/game.ts';
import { type Match, nextAfter, type Turn } from '../engine/match.ts';
import { computer, type Player, readPlayer } from '../engine/players.ts';
import { canonical, type Saved } from '../engine/record.ts';
import { quote } from '../engine/text.ts';
import { DAILY_GAME } from '../games/index.ts';
import type { ParOf } from './par.ts';
import type { Mark } from './player-stats.ts';

const RIVAL: Level = 'normal';
const DAY_MS: number = 86_400_000;

/** How a day's game ended for the player. */
export interface Try {
  readonly points: number;
  readonly won: boolean;
  readonly marks: readonly Mark[];
}

/** What the player's record knows of a day. */
export interface DailyRecord {
  readonly first?: Try;
  /** Days in a row, up to this one, whose game was played on the day. */
  readonly streak: number;
}

export interface DailyResult {
  readonly date: string;
  readonly par: number;
  /** The try that counts. */
  readonly first: Try;
  /** The points of the try just ended. */
  readonly points: number;
  /** Absent where no record is kept. */
  readonly streak?: number;
}

function isDate(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function readDate(text: string): string {
  if (isDate(text)) return text;
  throw new InputError(`--date must be a day of the calendar as YYYY-MM-DD, not ${quote(text)}.`);
}

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);
}

/** Its seed is the date's digits, so a saved game needs nothing more to be known as that day's. */
export function dailyMatch(date: string, name: string): Match {
  const person: Player = readPlayer(name, 0);
  if (person.bot) throw new InputError("the daily hand is for a person. Its par is a computer's score.");
  const players = [person, computer(RIVAL, 1)];
  const seed = Number(date.replaceAll('-', ''));
  return { game: DAILY_GAME, options: DAILY_GAME.dailyOptions, players, first: 0, seed, script: [] };
}

/** The day whose game this is, if it is one. */
export function dailyDateOf({ game, options, players, first, seed, script }: Match): string | undefined {
  const date = String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const [person, rival, ...others] = players;
  const isSeated = !person.bot && !person.program && rival?.bot === RIVAL && others.length === 0;
  const isDealt = game === DAILY_GAME && canonical(options) === canonical(game.dailyOptions);
  return isSeated && isDealt && first === 0 && script.length === 0 && isDate(date) ? date : undefined;
}

/** Undefined until the game is over. */
export function endOfTry(match: Match, turn: Turn): Omit<Try, 'marks'> | undefined {
  const end = nextAfter(match, turn);
  return end.kind === 'result' ? { points: end.scores[0], won: end.winners.includes(0) } : undefined;
}

export interface DailyKeeper {
  dailyRecord(date: string): Promise<DailyRecord>;
}

/** Undefined for any game but a day's that is over. */
export async function dailyResultOf(
  { match, history }: Saved,
  { parOf, files }: { readonly parOf: ParOf; readonly files?: DailyKeeper },
  signal?: AbortSignal,
): Promise<DailyResult | undefined> {
  const [date, end] = [dailyDateOf(match), endOfTry(match, history.now)];
  if (!date || !end) return undefined;
  const par = await parOf(match, signal);
  const record = await files?.dailyRecord(date);
  return {
    date,
    par,
    first: record?.first ?? { ...end, marks: [] },
    points: end.points,
    streak: record?.streak,
  };
}
