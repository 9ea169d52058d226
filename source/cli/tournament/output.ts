import { grouped, round } from '../../engine/text.ts';
import { gameNamed } from '../../games/index.ts';
import { csvCell } from '../../lab/csv-cell.ts';
import { percent } from '../../lab/formats.ts';
import { leftIn, rightIn, widest } from '../../presentation/fit.ts';
import { lines } from '../../text/formats/format.ts';
import type { LeaderboardRow } from '../../tournament/results.ts';
import type { TournamentState } from '../../tournament/tournament.ts';
import { gamesText, intervalText, isOver, placeText, verdictOf } from '../../tournament/words.ts';

const DECIMALS: number = 6;

export const CSV_HEADS: string = 'name,games,wins,win,low,high,forfeits,best_place,worst_place,dropped';

function figuresOf(row: LeaderboardRow): Record<string, string | number> {
  const { name, games, wins, win, low, high, forfeits } = row;
  const [share, least, most] = [win, low, high].map((each) => round(each, DECIMALS));
  return { name, games, wins, win: share, low: least, high: most, forfeits };
}

export function asJson({ terms, games, standings }: TournamentState): string {
  return `${JSON.stringify({ game: terms.game, seed: terms.seed, games, standings: standings.map(figuresOf) })}\n`;
}

/** Places have two columns, since a spreadsheet would read "2-4" as a date. */
export function asCsv({ standings }: TournamentState): string {
  const row = (each: LeaderboardRow): string =>
    [...Object.values(figuresOf(each)), ...each.places, each.dropped].map(csvCell).join(',');
  return lines([CSV_HEADS, ...standings.map(row)]);
}

function tableOf(standings: readonly LeaderboardRow[]): string[] {
  const rows = [
    ['Place', 'Name', 'Games', 'Wins', 'Win', '95% interval', 'Forfeits'],
    ...standings.map((each) => [
      placeText(each),
      each.name,
      grouped(each.games),
      String(each.wins),
      percent(each.win),
      intervalText(each),
      grouped(each.forfeits),
    ]),
  ];
  const widths = rows[0].map((_, column) => widest(rows.map((row) => row[column])));
  return rows.map((row) =>
    row.map((cell, column) => (column === 1 ? leftIn : rightIn)(cell, widths[column])).join('  '),
  );
}

export function titleOf({ terms, games }: TournamentState): string {
  return `${gameNamed(terms.game).title} tournament: ${grouped(games)} games a pair, seed ${terms.seed}`;
}

export function asText(progress: TournamentState): string {
  const { standings } = progress;
  const unsure = standings.find(({ places }) => places[0] < places[1]);
  return lines([
    titleOf(progress),
    '',
    ...tableOf(standings),
    '',
    isOver(progress)
      ? `${verdictOf(progress)}.`
      : `The standings so far, after ${gamesText(progress)}. Entries may have met different opponents.`,
    ...(unsure
      ? [`A place such as ${placeText(unsure)} means that these games cannot tell which it is.`]
      : []),
  ]);
}
