import { nextAfter } from '../../engine/match.ts';
import { cleanName, type Player } from '../../engine/players.ts';
import { fieldsIn } from '../../engine/record-json.ts';
import { gameNamed } from '../../games/index.ts';
import type { SavedGame } from '../../room/files.ts';
import { readText } from '../../system/files.ts';
import { type FolderEntry, MINUTE } from '../entries.ts';
import { LARGEST_RECORD_MB } from '../write.ts';
import type { StatsFolder } from './stats-folder.ts';

/** A score takes playing the game again, which for more turns than this would hold up the menu. */
const MOST_TURNS_PLAYED: number = 5000;

type Details = Pick<SavedGame, 'standing' | 'winners' | 'marks'>;

async function detailsOf(fields: Record<string, unknown>, stats: StatsFolder): Promise<Details> {
  if (Object(fields.turns).length > MOST_TURNS_PLAYED) return {};
  const { readRecordFields } = await import('../../engine/record-reader.ts');
  const game = gameNamed(String(fields.game));
  const { match, history } = await readRecordFields(fields, [game]);
  const end = nextAfter(match, history.last);
  const { state } = end.kind === 'result' ? history.last : history.now;
  const sides = game.sides(match.players.length);
  const winners = end.kind === 'result' ? end.winners : [];
  return {
    standing: game.standing?.(game.rules.view(state, null)),
    winners: match.players.flatMap(({ name }, seat) => (winners.includes(seat % sides) ? [name] : [])),
    marks: stats.marksOf(match),
  };
}

/** What a menu says of a saved game. What is wrong with a record is told when it is opened. */
export async function summaryOf({ path, changed }: FolderEntry, stats: StatsFolder): Promise<SavedGame> {
  const minutesAgo = (Date.now() - changed) / MINUTE;
  try {
    const fields = fieldsIn(readText(path, LARGEST_RECORD_MB)) ?? {};
    const { game, players, cursor } = fields as { game: string; players: Player[]; cursor: number };
    const { title, seatCounts } = gameNamed(game);
    const names = players.slice(0, Math.max(...seatCounts)).map(({ name }) => cleanName(name));
    const details = await detailsOf(fields, stats).catch(() => ({}));
    return { path, minutesAgo, title, names, turn: Number(cursor), ...details };
  } catch {
    return { path, minutesAgo, title: 'Damaged game', names: [], turn: 0 };
  }
}
