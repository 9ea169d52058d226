import { type Game, LEVELS, type Level } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { round } from '../../../engine/text.ts';
import { combined, type RecordedGame } from '../../../room/player-stats.ts';

export interface WinsAndLosses {
  /** A win that k shared counts 1/k. */
  readonly won: number;
  readonly lost: number;
  /** How many of those games are marked. */
  readonly marked: number;
}

/** The player's record at one game. */
export interface GameStats extends WinsAndLosses {
  readonly title: string;
  readonly opponents: readonly (WinsAndLosses & { readonly label: string })[];
  readonly feats: readonly { readonly label: string; readonly figure: number; readonly marked: boolean }[];
  /** The strongest level that was beaten without help. */
  readonly beaten?: Level;
  /** Oldest first. */
  readonly games: readonly RecordedGame[];
}

function scoreOf(games: readonly RecordedGame[]): WinsAndLosses {
  const won = round(sum(games.map(({ won, sharedBy = 1 }) => (won ? 1 / sharedBy : 0))), 1);
  return {
    won,
    lost: round(games.length - won, 1),
    marked: games.filter(({ marks }) => marks.length > 0).length,
  };
}

export function tallyOf(
  { id, title, strategies, feats = [] }: Game,
  stats: readonly RecordedGame[],
): GameStats {
  const games = stats.filter(({ game }) => game === id);
  const unaided = games.filter(({ marks }) => marks.length === 0);
  return {
    ...scoreOf(games),
    title,
    games,
    opponents: strategies
      ? LEVELS.map((label) => ({ label, ...scoreOf(games.filter(({ level }) => level === label)) }))
      : [{ label: 'computer', ...scoreOf(games) }],
    feats: feats.map((feat) => {
      const [figure, alone] = [games, unaided].map((some) =>
        combined(
          feat,
          some.map((game) => game.feats[feat.name] ?? 0),
        ),
      );
      return { label: feat.label, figure, marked: figure > alone };
    }),
    beaten: LEVELS.findLast((each) => unaided.some(({ won, level }) => won && level === each)),
  };
}
