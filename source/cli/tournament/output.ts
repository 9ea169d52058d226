import { grouped, round } from '../../engine/text.ts';
import { gameNamed } from '../../games/index.ts';
import { csvCell } from '../../lab/csv-cell.ts';
import { percent } from '../../lab/formats.ts';
import { leftIn, rightIn, widest } from '../../presentation/fit.ts';
import { lines } from '../../text/formats/format.ts';
import type { LeaderboardRow } from '../../tournament/results.ts';
import type { TournamentState } from '../../tournament/tournament.ts';
import {
  alikeOf,
  alikeText,
  gamesText,
  intervalText,
  isOver,
  placeText,
  verdictOf,
} from '../../tournament/words.ts';

const DECIMALS: number = 6;

/** Every release has written these. */
export const CSV_HEADS: string = 'name,games,wins,win,low,high,forfeits,best_place,worst_place,dropped';

function figuresOf(row: LeaderboardRow): Record<string, string | number> {
  const { name, games, wins, win, low, high, forfeits } = row;
  const [share, least, most] = [win, low, high].map((each) => round(each, DECIMALS));
  return { name, games, wins, win: share, low: least, high: most, forfeits };
}

export function asJson({
  terms,
  games,
  standings,
  names,
  alike = [],
  leftOut = [],
}: TournamentState): string {
  const groups = alike.map(({ entries, isStarter }) => ({
    names: entries.map((entry) => names[entry]),
    starter: isStarter,
  }));
  return `${JSON.stringify({
    game: terms.game,
    seed: terms.seed,
    games,
    standings: standings.map(figuresOf),
    same_choices: groups,
    left_out: leftOut,
  })}\n`;
}

/** "starter", or a label that the group's rows share. */
function groupOf(progress: TournamentState, entry: number): string | undefined {
  const group = alikeOf(progress, entry);
  const others = progress.alike?.filter(({ isStarter }) => !isStarter) ?? [];
  return group && (group.isStarter ? 'starter' : `group ${others.indexOf(group) + 1}`);
}

/** Places have two columns, since a spreadsheet would read "2-4" as a date. */
export function asCsv(progress: TournamentState): string {
  const { standings, leftOut = [] } = progress;
  const rows = [
    ...standings.map((each) => [
      ...Object.values(figuresOf(each)),
      ...each.places,
      each.dropped,
      groupOf(progress, each.entry),
    ]),
    ...leftOut.map(({ name, cause }) => [name, 0, 0, '', '', '', 0, '', '', cause, '']),
  ];
  return lines([`${CSV_HEADS},same_choices`, ...rows.map((row) => row.map(csvCell).join(','))]);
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

function remarksOn({ names, alike = [], leftOut = [] }: TournamentState): string[] {
  const remarks = [
    ...alike.map(({ entries, isStarter }) =>
      alikeText(
        entries.map((entry) => names[entry]),
        isStarter,
      ),
    ),
    ...leftOut.map(({ name, cause }) => `${name} did not play: ${cause}.`),
  ];
  return remarks.length > 0 ? ['', ...remarks] : [];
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
    ...remarksOn(progress),
  ]);
}
