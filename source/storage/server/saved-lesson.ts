import { gameIdOf } from '../../classroom/finished.ts';
import type { SavedLesson, SavedTable } from '../../classroom/saved.ts';
import type { Game } from '../../engine/game.ts';
import { readOptions } from '../../engine/options.ts';
import { readRecord } from '../../engine/record-reader.ts';
import { openSession } from '../../engine/session.ts';
import { GAMES, gameNamed } from '../../games/index.ts';
import type { LessonRecord } from './lesson-record.ts';

async function withGame<Stored extends { readonly game: string; readonly options: unknown }>(
  stored: Stored,
): Promise<Omit<Stored, 'game'> & { game: Game }> {
  const game = gameNamed(stored.game);
  return { ...stored, game, options: await readOptions(game, stored.options) };
}

/** The lesson as its journal left it. */
export async function savedLessonOf({
  students,
  seatCodes,
  polls,
  games,
  state,
}: LessonRecord): Promise<SavedLesson> {
  const poll = polls.at(-1);
  const rules = await Promise.all(state?.rules.map(withGame) ?? []);
  return {
    students: [...students.values()],
    seatCodes,
    voters: polls.flatMap(({ votes }) => [...votes.keys()]),
    question: poll && { text: poll.text, answers: poll.answers },
    votes: poll?.votes ?? new Map(),
    counts: poll?.counts,
    games: await Promise.all(games.map(withGame)),
    rules: new Map(rules.map(({ game, options }) => [game, options])),
    round: state?.round && (await withGame(state.round)),
    oddsHidden: state?.oddsHidden === true,
    locked: state?.locked === true,
    shown: state?.shown,
    console: {
      step: state?.step ?? 'join',
      isInLab: state?.isInLab,
      namesHidden: state?.namesHidden,
      proposal: state?.proposal && { ...(await withGame(state.proposal)), players: [] },
    },
  };
}

/** The tables that have files, each at its game's number, and those of the round that stood at a result. */
export async function tablesOfLesson(
  { lastGames, seats, state }: LessonRecord,
  unfinished: readonly SavedTable[],
): Promise<SavedTable[]> {
  const tables = unfinished.map((table): SavedTable => {
    const last = lastGames.get(table.code);
    const isNext = last?.id !== gameIdOf(table.code, table.session.match);
    return { ...table, gameNumber: last && last.gameNumber + Number(isNext) };
  });
  for (const code of state?.round?.tables ?? []) {
    const last = lastGames.get(code);
    if (!last || tables.some((table) => table.code === code)) continue;
    const { match, history } = await readRecord(last.record, GAMES);
    const { gameNumber, changed } = last;
    tables.push({
      code,
      session: openSession(match, history),
      rejoins: [],
      marks: { changed, counted: true },
      gameNumber,
    });
  }
  // The journal is ahead of any table's file.
  return tables.map((table) => {
    const latest = table.session.match.players.map((_, seat) => seats.get(table.code)?.get(seat));
    const rejoins = latest.map((entry, seat) => (entry ? entry.code : table.rejoins[seat]));
    return { ...table, rejoins, lenders: latest.map((entry) => entry?.lender) };
  });
}
